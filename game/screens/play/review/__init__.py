"""This package reviews finished games, and drills their mistakes."""
