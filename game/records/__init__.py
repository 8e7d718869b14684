"""Players, games, and all that follows from them. Nothing here reads a file or a clock."""
