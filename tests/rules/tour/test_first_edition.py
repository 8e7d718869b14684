import pytest

from game.rules.tour import notation
from game.rules.tour.first_edition import FIRST_EDITION
from game.rules.tour.moves import Score, apply
from game.rules.tour.run import Phase, new_run
from tests.rules.tour.recorded import recordings, state_of


@pytest.mark.parametrize("stake", [1, 2, 3])
def test_recorded_runs_replay_exactly(stake):
    charms, twists, endings = set(), set(), set()
    for recording in recordings():
        if recording.stake != stake:
            continue
        run = new_run(FIRST_EDITION, recording.seed, stake)
        for word, state in zip(recording.words, recording.states, strict=True):
            move = notation.read_word(run, word)
            assert notation.word(run, move) == word
            if isinstance(move, Score):
                charms |= {held.charm for held in run.awake}
                twists.add(run.twist)
            run = apply(run, move)
            assert state_of(run) == state, (recording.seed, word)
        endings.add(run.phase)
    assert charms == {*FIRST_EDITION.charms} and twists == {*FIRST_EDITION.twists}
    assert endings == {Phase.WON, Phase.LOST}
