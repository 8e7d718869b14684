from game.rules.tour.die import STAR, Die
from game.rules.tour.gift import Gift

HIGH = Die("high", price=4, sides=(4, 4, 5, 5, 6, 6), gift=Gift(points=6))
LOW = Die("low", price=4, sides=(1, 1, 2, 2, 3, 3), gift=Gift(points=10))
ODD = Die("odd", price=4, sides=(1, 1, 3, 3, 5, 5), gift=Gift(mult=1))
EVEN = Die("even", price=4, sides=(2, 2, 4, 4, 6, 6), gift=Gift(mult=1))
MIDDLE = Die("middle", price=4, sides=(3, 3, 3, 4, 4, 4), gift=Gift(points=6))
WILD = Die("wild", price=5, sides=(STAR, 2, 3, 4, 5, 6))
BRASS = Die("brass", price=5, gift=Gift(chips=1))
FIRE = Die("fire", price=6, gift=Gift(mult=2))
GLASS = Die("glass", price=8, gift=Gift(factor=2), breaks_at=2)
GHOST = Die("ghost", price=5, always_counts=True)

DICE = HIGH, LOW, ODD, EVEN, MIDDLE, WILD, BRASS, FIRE, GLASS, GHOST
