"""Games from another profile. One that has gone two ways is kept both ways, in whichever order."""

import zlib
from itertools import takewhile
from operator import eq

from game.rules import notation
from game.store.archive import Archive
from game.store.past_game import PastGame
from game.store.saved_game import Save, SavedGame
from game.store.under_way import UnderWay


def add_past_games(under_way: UnderWay, archive: Archive, games: list[PastGame]) -> None:
    if not games:
        return
    archive.read_all()
    archive.add(games)
    ids = {past.id for past in games}
    overtaken = [save for save in under_way.saves() if save.saved.id in ids]
    for save in overtaken:
        add_save(under_way, archive, save)
    if under_way.flush() and archive.flush():
        for save in overtaken:
            under_way.remove(save.saved)


def add_save(under_way: UnderWay, archive: Archive, save: Save) -> None:
    saved, known, ended = save.saved, under_way.get(save.saved.id), archive.reopen(save.saved.id)
    if any(each.follows(saved) for each in ended):
        return
    if ended:
        add_save(under_way, archive, _forked(save, ended[0]))
    elif known is None:
        under_way.put(save)
    elif saved.follows(known.saved) or known.saved.follows(saved):
        under_way.put(max(known, save, key=_how_far))
    else:
        lesser, greater = sorted((known, save), key=_how_far)
        add_save(under_way, archive, _forked(lesser, greater.saved))
        under_way.flush()
        under_way.remove(lesser.saved)
        under_way.put(greater)


def _how_far(save: Save) -> tuple[int, str, int]:
    game = save.saved.game
    return len(game.moves), notation.spell(game.rules, game.moves), save.clock


def _forked(save: Save, other: SavedGame) -> Save:
    """Under an id that follows from where it left the other, so that it forks only once."""
    saved, moves = save.saved, save.saved.game.moves
    shared = sum(takewhile(bool, map(eq, moves, other.game.moves)))
    way = notation.spell(saved.game.rules, moves[: shared + 1])
    fork = f"{zlib.crc32(ascii((saved.id, way)).encode()):08x}"
    return save._replace(saved=saved._replace(id=fork))
