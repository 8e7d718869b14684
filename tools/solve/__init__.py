"""Computes the coach's solutions. Only the command `python -m tools.solve` is public."""
