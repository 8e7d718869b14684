"""Hi Roller. Only `points` of the rule sets in `game.rules` is public."""

__version__ = "1.3.0"
