"""Measures the real game beside an empty Pyxel app. Only the command is public."""
