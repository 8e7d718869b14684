"""What stands, rolls and flies on the table."""
