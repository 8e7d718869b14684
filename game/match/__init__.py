"""A game with its seats, while it is played and once it is over."""
