"""The states of the game. Each turns input into moves and draws the result. Internal."""
