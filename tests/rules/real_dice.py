from game.rules import CLASSIC, notation
from game.rules.ruleset import Cell, Column
from game.rules.state import new_game, replay


def played(words, rules=CLASSIC, seats=1):
    """A game with real dice, after these moves in the words of a saved game."""
    start = new_game(rules, 1, seats)._replace(has_real_dice=True)
    return replay(start, [notation.read_word(word) for word in words.split()])


def free(box):
    return Cell(Column.FREE, box)
