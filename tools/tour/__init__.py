"""The bots that measure the balance of the Tour. None of it is public."""
