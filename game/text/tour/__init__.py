"""The words of the Tour."""
