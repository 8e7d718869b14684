"""A whole turn on one screen, with the pad beside the dice."""
