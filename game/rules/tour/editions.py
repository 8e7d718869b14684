from game.rules.tour.first_edition import FIRST_EDITION

EDITIONS = {each.number: each for each in (FIRST_EDITION,)}
NEWEST = EDITIONS[max(EDITIONS)]
