"""What a screen can report. Where each leads is up to game/flow.py."""

from enum import Enum, auto


class Event(Enum):
    # Asked for by the player
    BACK = auto()
    TITLE = auto()
    PLAY = auto()
    RIVALS = auto()
    DAILY = auto()
    SCORES = auto()
    PAST_GAMES = auto()
    STATISTICS = auto()
    TROPHIES = auto()
    CODE = auto()
    CHALLENGE = auto()
    PLAYERS = auto()
    RESULT = auto()
    HELP = auto()
    OPTIONS = auto()
    LOOKS = auto()
    SHOWROOM = auto()
    NAME = auto()
    REVIEW = auto()
    MOVES = auto()
    DRILL = auto()
    PADS = auto()
    # Brought about by the game
    IDLE = auto()
    LAST_THROW = auto()
    BOX_CHOSEN = auto()
    NEXT_TURN = auto()
    TURN_OVER = auto()
    GAME_OVER = auto()
    WORK = auto()
    CHOICES = auto()
    PICK = auto()
    QUESTION = auto()
    ANSWER = auto()
