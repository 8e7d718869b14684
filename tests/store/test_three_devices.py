"""Three devices play, rename, delete, export and sync in a random order, and then agree."""

import shutil
from collections import Counter
from datetime import timedelta
from itertools import permutations
from random import Random

import pytest

from game.match import lessons, new_games
from game.records import daily, edits, statistics
from game.records.facts import Verdict
from game.records.origin import Kind
from game.records.saved_game import first_id
from game.rules import CLASSIC
from game.rules.state import apply, new_game
from game.store import import_export
from game.store.fact_keeper import FACTS_A_FILE
from game.store.file_names import FileKind, identify
from game.store.profile import new_player
from game.task import finish
from tests.playing import random_move
from tests.store.saving import TODAY, start, told

STEPS = 45


class Device:
    def __init__(self, folder, random, finished):
        self.folder, self.random, self.finished = folder, random, finished
        self.profile = start(folder)

    def deals(self):
        profile, game = self.profile, new_game(CLASSIC, self.random.getrandbits(40))
        saved = new_games.begun(profile, Kind.FRESH, game, (self.someone(),))
        if self.random.random() < 0.5:
            saved = new_games.daily_game(
                profile, CLASSIC, TODAY - timedelta(self.random.randrange(2))
            )
        self._play(saved)

    def plays_on(self):
        for saved in self.profile.games.under_way()[:1]:
            self._play(saved)

    def _play(self, saved):
        for _ in range(self.random.choice([3, 99])):
            if not saved.game.is_over:
                saved = saved._replace(game=apply(saved.game, random_move(saved.game, self.random)))
        assert self.profile.games.save(saved) == saved
        if saved.game.is_over:
            self.finished.add((first_id(saved.id), saved.game))

    def gives_up(self):
        for saved in self.profile.games.under_way()[:1]:
            self.profile.games.give_up(saved)

    def someone(self):
        return self.random.choice(self.profile.players.here())

    def change(self, changes):
        self.profile.facts.change(changes)

    def adds_a_player(self):
        self.change(edits.add_player(new_player(self.random.choice(["ANN", "BOB"]))))

    def renames(self):
        self.change(edits.rename(self.someone(), f"N{self.random.randrange(99)}"))

    def joins(self):
        self.change(edits.join(self.someone(), self.someone()))

    def undoes(self):
        if note := edits.last_undoable(self.profile.read_records()):
            self.change(edits.undo(note))

    def edits_a_row(self):
        for entry in self.profile.high_scores.top_ten(CLASSIC)[:1]:
            gift = edits.give_row(self.profile.read_records(), entry, self.someone())
            self.change(self.random.choice([gift, edits.delete_row(entry.id)]))

    def drills(self):
        records = self.profile.read_records()
        for past in records.games()[-1:]:
            self.profile.facts.add([Verdict(past.key, 0, 9, ((1, 3), (5, 3), (9, 3)))])
        for lesson in lessons.of_games(CLASSIC, records.played_by(self.someone().id))[:1]:
            self.profile.facts.add([lesson.put_right()])

    def restarts(self):
        self.profile = start(self.folder)

    def imports_from(self, other):
        finish(
            import_export.import_profile(self.profile, finish(import_export.export(other.profile)))
        )

    def syncs_from(self, other):
        """A file that both devices write is kept twice, as syncing programs do."""
        for file in other.folder.glob("*.json"):
            is_shared = file.name in ("settings.json", "highscores.json")
            if other.profile.folder.backend.device in file.name:
                shutil.copy(file, self.folder)
            elif is_shared:
                shutil.copy(file, self.folder / f"{file.stem} (conflicted copy).json")
            else:
                assert identify(file.name) or "conflicted" in file.name
        self.profile.refresh()
        self.profile.facts.read_all()
        self.profile.refresh()

    def records(self):
        profile, records = self.profile, self.profile.read_records()
        players = [each for each in profile.players.here() if records.played_by(each.id)]
        return {
            "games": [(past.key, records.seats(past)) for past in records.games()],
            "under way": Counter(saved.game for saved in profile.games.under_way()),
            "top ten": profile.high_scores.top_ten(CLASSIC),
            "players": players,
            "statistics": [statistics.statistics(records, each.id, CLASSIC) for each in players],
            "calendars": [daily.calendar(records, each.id, CLASSIC) for each in players],
            "verdicts": [[own.verdict for own in records.played_by(each.id)] for each in players],
        }


ALONE = [Device.deals] * 4 + [Device.plays_on] * 3
ALONE += [Device.gives_up, Device.adds_a_player, Device.renames, Device.joins, Device.undoes]
ALONE += [Device.edits_a_row, Device.drills, Device.restarts]


@pytest.mark.parametrize("seed", range(24))
@pytest.mark.sampled
def test_all_end_with_the_same_records_and_no_game_is_lost_or_counted_twice(
    tmp_path, monkeypatch, seed
):
    monkeypatch.setitem(FACTS_A_FILE, FileKind.GAMES, 4)
    random, finished = Random(seed), set()
    monkeypatch.setattr("os.urandom", random.randbytes)
    monkeypatch.setattr("time.time_ns", lambda: random.randrange(10**9, 2 * 10**9) * 10**9)
    devices = [Device(tmp_path / name, random, finished) for name in "abc"]
    for _ in range(STEPS):
        one, other = random.sample(devices, 2)
        if random.random() < 0.3:
            random.choice([one.imports_from, one.syncs_from])(other)
        else:
            random.choice(ALONE)(one)
    merge = random.choice([Device.imports_from, Device.syncs_from])
    for one, other in [*permutations(devices, 2)] * 2:
        merge(one, other)
    devices[0].restarts()
    assert devices[0].records() == devices[1].records() == devices[2].records()
    records = devices[0].profile.read_records()
    kept = [
        (first_id(past.id), past.reopened().game) for past in records.games() if not past.given_up
    ]
    assert Counter(kept) == Counter(finished) and not told(devices[0].profile)
    counted = Counter(
        (own.player, past.start.seed)
        for past in records.games()
        for own in records.person_games(past)
        if own.counts.statistics or own.counts.daily
    )
    assert set(counted.values()) == {1}
