"""This package holds the screen that starts any game."""
