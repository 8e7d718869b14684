"""Builds the game as a Pyxel app and as a web site."""
