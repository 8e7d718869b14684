"""The table with the dice in the middle and the pad beside them, for a pad of one column."""
