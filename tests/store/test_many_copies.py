"""Several copies of the game on one profile, with kills and a clock that jumps."""

import os
from collections import Counter
from contextlib import nullcontext
from random import Random

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule

from game.rules import HI_ROLLER
from game.rules.state import apply
from game.store.fact_keeper import FACTS_A_FILE
from game.store.file_names import FileKind
from tests.playing import random_move
from tests.store.saving import after, score, start, statistics_of, told

COPIES = st.integers(0, 2)


class Killed(BaseException):
    pass


class Memory:
    """One copy's way to the shared files. It may die before any step."""

    renames_cheaply = has_room = True
    device, locked = "00000001", nullcontext

    def __init__(self, files):
        self.files, self.steps_left = files, None

    def names(self):
        return list(self.files)

    def read(self, name, at_most):
        return self.files.get(name)

    def is_replaced(self, name, size):
        return len(self.files.get(name, b"")) != size

    def write(self, name, data, durable):
        self._step()
        self.files[name] = data

    def rename(self, name, new_name):
        self._step()
        self.files[new_name] = self.files.pop(name)

    def remove(self, name):
        self._step()
        self.files.pop(name, None)

    def _step(self):
        if self.steps_left == 0:
            raise Killed
        if self.steps_left is not None:
            self.steps_left -= 1


class Household(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.files, self.now = {}, 10**15
        self.patches = pytest.MonkeyPatch()
        self.patches.setattr("time.time_ns", lambda: self.now)
        self.patches.setitem(FACTS_A_FILE, FileKind.GAMES, 2)
        self.copies = [start(Memory(self.files)) for _ in range(3)]
        self.views = [{} for _ in self.copies]
        """Each game as each copy last saw it."""
        self.truth = {}
        """By id, in the order of their last saves."""

    def teardown(self):
        self.patches.undo()

    @rule(copy=COPIES, moves=st.sampled_from([0, 50, 57]))
    def deal(self, copy, moves):
        saved = after(moves, f"g{len(self.truth)}", seed=len(self.truth))
        self.copies[copy].games.save(saved)
        self.truth[saved.id] = saved
        for view in self.views:
            view[saved.id] = saved

    @precondition(lambda self: self.truth)
    @rule(
        copy=COPIES,
        luck=st.integers(0, 99),
        moves=st.integers(1, 4),
        dies=st.none() | st.integers(0, 12),
    )
    def play(self, copy, luck, moves, dies):
        random, profile = Random(luck), self.copies[copy]
        saved = random.choice(list(self.views[copy].values()))
        for _ in range(moves):
            if not saved.game.is_over:
                saved = saved._replace(game=apply(saved.game, random_move(saved.game, random)))
        before = self.truth[saved.id]
        expected = saved if saved.follows(before) else before
        profile.folder.backend.steps_left = dies
        try:
            standing = profile.games.save(saved)
            assert standing == expected
            profile.folder.backend.steps_left = None
        except Killed:
            self.copies[copy] = start(Memory(self.files))
            standing = self.copies[copy].games.latest(before)
            assert standing in (before, expected)
        if standing != before:
            del self.truth[saved.id]
        self.truth[saved.id] = self.views[copy][saved.id] = standing

    @rule(copy=COPIES)
    def look_around(self, copy):
        self.copies[copy].refresh()

    @rule(days=st.integers(-400, 400))
    def set_the_clock(self, days):
        self.now = max(self.now + days * 86_400 * 10**9, 0)

    @invariant()
    def nothing_is_lost_or_counted_twice(self):
        profile = start(Memory(dict(self.files)))
        ended = [saved for saved in self.truth.values() if saved.game.is_over]
        assert {*profile.games.under_way()} == {*self.truth.values()} - {*ended}
        assert Counter(past.reopened() for past in profile.read_records().games()) == Counter(ended)
        assert statistics_of(profile, HI_ROLLER, "ANN")[:2] == (len(ended), sum(map(score, ended)))
        best = sorted(map(score, ended), reverse=True)[:10]
        assert ([each.score for each in profile.high_scores.top_ten(HI_ROLLER)], told(profile)) == (
            best,
            [],
        )


TestHousehold = Household.TestCase
TestHousehold.settings = settings(
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=int(os.environ.get("HI_ROLLER_REPEATS", 25)),
    stateful_step_count=30,
)
