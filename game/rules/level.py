"""How well a rival plays. The rules treat people and rivals alike."""

from enum import Enum


class Level(Enum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
