"""The table that keeps the score for real dice."""
