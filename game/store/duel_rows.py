"""A friend's run of the Tour as a row of JSON."""

from game.records.friends_run import FriendsRun, RunDuel
from game.records.saved_run import Ending, Setup
from game.store.files.fields import Fields, day, flag, listed, one_of, text, whole
from game.store.game_format import dump_seat, parse_seats
from game.store.run_rows import dump_setup, parse_setup, read_results, spell_results


def dump(duel: RunDuel) -> Fields:
    return {
        **dump_setup(duel.setup),
        "seats": [dump_seat(duel.player)],
        "date": duel.day.isoformat(),
        "clock": duel.clock,
        "theirs": _dump_run(duel.theirs),
        "ours": _dump_run(duel.ours) if duel.ours else None,
    }


def parse(fields: Fields) -> RunDuel:
    setup = parse_setup(fields)
    return RunDuel(
        setup=setup,
        player=parse_seats(fields, "seats")[0],
        theirs=_parse_run(fields["theirs"], setup),
        ours=_parse_run(fields["ours"], setup) if fields["ours"] else None,
        day=day(fields, "date"),
        clock=whole(fields, "clock"),
    )


def _dump_run(run: FriendsRun) -> Fields:
    return {
        "seats": [dump_seat(run.sender)],
        "ending": run.ending.value,
        "practice": run.is_practice,
        "results": spell_results(run.results),
        "charms": list(run.charms),
        "dice": list(run.dice),
        "pad": " ".join(f"{box}:{level}" for box, level in run.pad),
    }


def _parse_run(fields: Fields, setup: Setup) -> FriendsRun:
    from game.store.codes import run_code  # It loads the Tour's rules, which few profiles need.

    run = FriendsRun(
        sender=parse_seats(fields, "seats")[0],
        ending=Ending(one_of(fields, "ending", [each.value for each in Ending])),
        is_practice=flag(fields, "practice"),
        results=read_results(text(fields, "results")),
        charms=tuple(map(str, listed(fields, "charms"))),
        dice=tuple(map(str, listed(fields, "dice"))),
        pad=tuple(map(_read_place, text(fields, "pad").split())),
    )
    if not run_code.can_carry(setup, run):
        raise ValueError
    return run


def _read_place(word: str) -> tuple[str, int]:
    box, level = word.split(":")
    return box, int(level)
