"""Commands for building and measuring the game. Their modules are internal."""
