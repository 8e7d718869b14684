"""Plays the built page in Chromium, for the tests and the benchmark."""
