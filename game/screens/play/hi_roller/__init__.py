"""The 1992 flow: rolling, scoring and the alert between a box and its score."""
