"""This package holds a whole turn on one screen, with the pad beside the dice."""
