"""This package holds the screens of the Tour."""
