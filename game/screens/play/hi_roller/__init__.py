"""This package holds the 1992 flow: rolling, scoring and the alert between a box and its score."""
