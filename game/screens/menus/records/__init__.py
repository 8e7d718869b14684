"""What lies behind RECORDS: the top ten, the games, and all that follows from them."""
