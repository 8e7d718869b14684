"""The screen that starts any game."""
