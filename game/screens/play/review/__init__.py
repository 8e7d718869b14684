"""Learning from finished games: the summary, each move, and the drill."""
