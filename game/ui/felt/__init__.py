"""This package says what stands, rolls and flies on the table."""
