"""This package holds the screens away from the table."""
