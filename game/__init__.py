"""Hi Roller. Of this package only `game.rules.HI_ROLLER.points` and `YAMS.points` are public."""

__version__ = "1.0.0"
