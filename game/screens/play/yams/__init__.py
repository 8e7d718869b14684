"""A whole turn on one screen, with a pad of several columns."""
