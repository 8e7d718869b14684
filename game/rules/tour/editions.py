from game.rules.tour.first_edition import FIRST_EDITION
from game.rules.tour.second_edition import SECOND_EDITION

EDITIONS = {each.number: each for each in (FIRST_EDITION, SECOND_EDITION)}
NEWEST = EDITIONS[max(EDITIONS)]
