class OvertakenError(Exception):
    """Another copy of the game has played on. The move was not made."""
