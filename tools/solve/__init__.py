"""Computes the coach's tables. Only the command `python -m tools.solve` is public."""
