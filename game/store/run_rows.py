"""A run of the Tour as a row of JSON."""

import re

from game.records.dated import Dated, DatedRun
from game.records.saved_run import Ending, SavedRun, Setup, Standing
from game.rules.dice import MAX_SEED, SLOTS
from game.rules.offered import HOUSE_CUP, TOUR_CHOICES
from game.rules.tour_results import Result
from game.store.files.fields import Fields, day, flag, listed, one_of, text, whole, wholes
from game.store.files.problems import Cause, DamageError, NewerReleaseError
from game.store.game_format import MAX_MOVES, dump_origin, dump_seat, parse_origin, parse_seats


def dump(dated: DatedRun) -> Fields:
    run, standing = dated.saved, dated.saved.standing
    fields = {
        "id": run.id,
        **dump_setup(run.setup),
        "seats": [dump_seat(run.player)],
        "began": run.origin.began,
        **dump_origin(run.origin),
        "date": dated.day.isoformat(),
        "clock": dated.clock,
        "ending": run.ending.value,
        "tables_won": standing.legs_won,
        "best_score": standing.best_score,
        "charms": list(standing.charms),
        "spare_life": standing.has_spare_life,
        "dice": list(standing.dice),
        "results": spell_results(standing.results),
        "met": " ".join(sorted(standing.met)),
        "moves": run.moves.strip(),
    }
    if run.selected:
        fields["selected"] = sorted(run.selected)
    return fields


def parse(fields: Fields) -> DatedRun:
    fields = {"cup": HOUSE_CUP, "selected": [], "dice": [], "results": "", "met": "", **fields}
    setup = parse_setup(fields)
    choices, words = TOUR_CHOICES[setup.edition], text(fields, "moves").split()
    if len(words) > MAX_MOVES:
        raise DamageError(Cause.TOO_MANY_MOVES)
    run = SavedRun(
        id=text(fields, "id"),
        player=parse_seats(fields, "seats")[0],
        setup=setup,
        origin=parse_origin(fields, whole(fields, "began")),
        moves="".join(f"{word} " for word in words),
        ending=Ending(one_of(fields, "ending", [each.value for each in Ending])),
        standing=Standing(
            legs_won=whole(fields, "tables_won", choices.legs),
            best_score=whole(fields, "best_score"),
            charms=tuple(map(str, listed(fields, "charms"))),
            has_spare_life=flag(fields, "spare_life"),
            dice=tuple(map(str, listed(fields, "dice"))),
            results=read_results(text(fields, "results")),
            met=frozenset(text(fields, "met").split()),
        ),
        selected=frozenset(wholes(fields, "selected", SLOTS[-1])),
    )
    return Dated(run, day(fields, "date"), whole(fields, "clock"))


def dump_setup(setup: Setup) -> Fields:
    return {"rules": setup.edition, "seed": str(setup.seed), "stake": setup.stake, "cup": setup.cup}


def parse_setup(fields: Fields) -> Setup:
    edition = whole(fields, "rules")
    if edition not in TOUR_CHOICES:
        raise NewerReleaseError
    choices = TOUR_CHOICES[edition]
    return Setup(
        seed=whole(fields, "seed", MAX_SEED),
        stake=whole(fields, "stake", choices.stakes, least=1),
        edition=edition,
        cup=one_of(fields, "cup", choices.cups),
    )


def spell_results(results: tuple[Result, ...]) -> str:
    return " ".join(map(_spell_result, results))


def read_results(words: str) -> tuple[Result, ...]:
    return tuple(map(_read_result, words.split()))


def _spell_result(result: Result) -> str:
    """`4r:2310/2200+1` is table 4, raised: its total, its target, and one spare round."""
    table = f"{result.leg + 1}r" if result.is_raised else str(result.leg + 1)
    return f"{table}:{result.total}/{result.target}+{result.spare_rounds}"


def _read_result(word: str) -> Result:
    found = re.fullmatch(r"([1-9]|1[0-6])(r?):([0-9]{1,15})/([0-9]{1,9})\+([0-9])", word)
    if not found:
        raise DamageError(Cause.NOT_A_RECORD)
    table, raised, total, target, spare_rounds = found.groups()
    return Result(int(table) - 1, raised == "r", int(total), int(target), int(spare_rounds))
