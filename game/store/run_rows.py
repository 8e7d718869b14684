"""This module holds a run of the Tour as a row of JSON."""

from game.records.saved_run import Ending, SavedRun
from game.rules.dice import MAX_SEED
from game.rules.offered import STAKES, TOUR_VERSION
from game.store.files.fields import Fields, day, flag, listed, one_of, text, whole
from game.store.files.problems import Cause, DamageError, NewerReleaseError
from game.store.game_format import MAX_MOVES, dump_seat, parse_seats

MOST_TABLES_WON = 8


def dump(run: SavedRun) -> Fields:
    return {
        "id": run.id,
        "rules": TOUR_VERSION,
        "seats": [dump_seat(run.player)],
        "seed": str(run.seed),
        "stake": run.stake,
        "began": run.began,
        "date": run.day.isoformat(),
        "clock": run.clock,
        "ending": run.ending.value,
        "tables_won": run.tables_won,
        "best_score": run.best_score,
        "charms": list(run.charms),
        "spare_life": run.has_spare_life,
        "moves": run.moves.strip(),
    }


def parse(fields: Fields) -> SavedRun:
    if whole(fields, "rules") != TOUR_VERSION:
        raise NewerReleaseError
    if len(words := text(fields, "moves").split()) > MAX_MOVES:
        raise DamageError(Cause.TOO_MANY_MOVES)
    return SavedRun(
        text(fields, "id"),
        parse_seats(fields, "seats")[0],
        whole(fields, "seed", MAX_SEED),
        whole(fields, "stake", STAKES[-1], least=STAKES[0]),
        whole(fields, "began"),
        day(fields, "date"),
        whole(fields, "clock"),
        "".join(f"{word} " for word in words),
        Ending(one_of(fields, "ending", [each.value for each in Ending])),
        whole(fields, "tables_won", MOST_TABLES_WON),
        whole(fields, "best_score"),
        tuple(map(str, listed(fields, "charms"))),
        flag(fields, "spare_life"),
    )
