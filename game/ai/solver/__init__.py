"""What any position is worth, from the solution that `tools.solve` wrote for its game."""
