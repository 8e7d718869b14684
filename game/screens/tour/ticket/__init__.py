"""The ticket on which a run ends, and the screens that show it."""
