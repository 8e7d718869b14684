"""Each mode is one record, kept here by the id of its rules."""

from game.match.mode import Mode, TableKind
from game.rules import CLASSIC, HI_ROLLER, YAMS, YATZY
from game.text.language import tr_later
from game.text.terms import CLASSIC_TERMS, HI_ROLLER_TERMS, YAMS_TERMS, YATZY_TERMS
from game.text.topics import CLASSIC_TOPICS, HI_ROLLER_TOPICS, YAMS_TOPICS, YATZY_TOPICS
from game.ui.art.sounds import Tune

MODES = {
    mode.rules.id: mode
    for mode in (
        Mode(
            rules=HI_ROLLER,
            terms=HI_ROLLER_TERMS,
            table=TableKind.ROLLING_THEN_SCORING,
            help=HI_ROLLER_TOPICS,
            tune=Tune.HI_ROLLER,
            picture=0,
            summary=tr_later("The 1992 game, where kept dice lock."),
        ),
        Mode(
            rules=YAMS,
            terms=YAMS_TERMS,
            table=TableKind.ONE_SCREEN,
            help=YAMS_TOPICS,
            tune=Tune.YAMS,
            picture=1,
            summary=tr_later("The French game, in columns."),
        ),
        Mode(
            rules=CLASSIC,
            terms=CLASSIC_TERMS,
            table=TableKind.ONE_SCREEN,
            help=CLASSIC_TOPICS,
            tune=Tune.CLASSIC,
            picture=2,
            summary=tr_later("The thirteen boxes that most people know."),
        ),
        Mode(
            rules=YATZY,
            terms=YATZY_TERMS,
            table=TableKind.ONE_SCREEN,
            help=YATZY_TOPICS,
            tune=Tune.YATZY,
            picture=3,
            summary=tr_later("The Scandinavian game, with pairs."),
        ),
    )
}
