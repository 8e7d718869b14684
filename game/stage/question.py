"""A question for the player, and what each answer does."""

from collections.abc import Sequence
from typing import NamedTuple

from game.ui.targets import Press


class Answer(NamedTuple):
    id: str
    label: str
    then: Press
    detail: str = ""
    """What it does, for a list of choices."""


class Question(NamedTuple):
    headline: str
    detail: str
    answers: Sequence[Answer]
    way_back: str
    """The label of the answer that changes nothing."""
    warns: bool = False
    is_final: bool = False
    """Whether something would be lost for good. The focus then starts on the way back."""
