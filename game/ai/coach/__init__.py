"""This package holds hints during a game, and its review afterwards."""
