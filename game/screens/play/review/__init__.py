"""The review of a finished game, and the drill of its mistakes."""
