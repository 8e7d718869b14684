"""What every table shares, the result and the review."""
