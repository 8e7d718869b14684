import pytest

from game.rules.tour import notation
from game.rules.tour.first_edition import FIRST_EDITION
from game.rules.tour.moves import apply
from game.rules.tour.run import new_run
from tests.rules.tour.recorded import recordings, state_of

BATCHES = 31


@pytest.mark.parametrize("batch", range(BATCHES))
@pytest.mark.sampled
def test_recorded_runs_replay_exactly(batch):
    for recording in recordings()[batch::BATCHES]:
        run = new_run(FIRST_EDITION, recording.seed, recording.stake)
        for word, state in zip(recording.words, recording.states, strict=True):
            move = notation.read_word(run, word)
            assert notation.word(run, move) == word
            run = apply(run, move)
            assert state_of(run) == state, (recording.seed, word)


def test_the_recordings_meet_every_charm_twist_and_stake():
    text = " ".join(state for each in recordings() for state in each.states)
    assert all(f" {twist.id} " in text for twist in FIRST_EDITION.twists)
    bought = {word for each in recordings() for word in each.words}
    assert all(f"buy:{charm.id}" in bought for charm in FIRST_EDITION.charms)
    endings = {(each.stake, each.states[-1].split()[0]) for each in recordings()}
    assert endings == {(stake, ending) for stake in (1, 2, 3) for ending in ("WON", "LOST")}
