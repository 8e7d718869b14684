"""This package holds the end of a game."""
