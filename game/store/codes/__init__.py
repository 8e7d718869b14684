"""Games as codes that fit in a message. Their formats are released: see docs/challenges.md."""
