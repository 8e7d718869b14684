"""This package holds the table that keeps the score for real dice."""
