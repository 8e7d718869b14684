"""This package holds the computer players."""
