"""The tables where games are played, their shared parts, the result and the review."""
