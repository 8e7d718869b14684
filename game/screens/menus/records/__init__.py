"""This package says what lies behind SCORES: the top ten, the games, and all that follows from
them."""
