"""This package says what every table shares, the result and the review."""
