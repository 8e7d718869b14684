"""This package holds the bots that measure the balance of the Tour. None of it is public."""
