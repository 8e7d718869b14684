"""Names for the frames of the sprites that have two states."""

PLAIN_PLAQUE = 0
BRIGHT_PLAQUE = 1

BULB_OFF = 0
BULB_ON = 1
