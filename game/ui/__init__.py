"""Screens are made of these things: input, sprites, text, animation and sound."""
