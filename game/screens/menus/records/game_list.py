"""Every game, the latest first: those under way to resume, and the finished ones to reopen."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from game.match import new_games
from game.match.mode import Mode
from game.records.past_game import PastGame
from game.records.saved_game import SavedGame
from game.records.seat import Seat
from game.rules.ruleset import RuleSet
from game.screens import starting
from game.screens.menus.records import sections
from game.stage.pager import Pager
from game.stage.question import Answer, Question
from game.stage.stage import Stage
from game.text import spoken, summaries
from game.text.figures import short_date
from game.text.language import tr, tr_as, tr_count, tr_later
from game.ui.art.sounds import Tune
from game.ui.drawing import LEFT, RIGHT, Canvas, Font, Rect, Sprite, furniture, palette
from game.ui.targets import Press, Target, button

MOST_SCORES = 2
PAGE_WIDTH, PAGE_HEIGHT = 54, 15


class Row(NamedTuple):
    id: str
    when: str
    kind: str
    picture: int
    """A frame of GAME_PICTURE."""
    players: list[tuple[Seat, int]]
    press: Press
    is_under_way: bool = False

    @property
    def spoken(self) -> str:
        players = (f"{summaries.names([seat])} {score}" for seat, score in self.players)
        return spoken.row(self.when, self.kind, *players)

    @property
    def scores(self) -> list[int]:
        """The scores that are shown. Of a large company, there is room only for the best."""
        scores = [score for _, score in self.players]
        if len(scores) > MOST_SCORES:
            return [max(scores)]
        return scores if self.is_under_way else sorted(scores, reverse=True)

    def _sentence(self, names: list[str]) -> str:
        """What the card says of those whose scores it shows."""
        is_won = not self.is_under_way and len({score for _, score in self.players}) > 1
        if len(self.players) > MOST_SCORES:
            company = tr_count("{count} player:", "{count} players:", len(self.players))
            if len(names) > 1:
                return company + " " + tr("a tie")
            return company + " " + (tr("{name} won", name=names[0]) if is_won else names[0])
        if is_won:
            return tr("{winner} beat {loser}", winner=names[0], loser=names[1])
        return ", ".join(names)

    def names(self, canvas: Canvas, width: int) -> str:
        """Whose scores are shown. Each name is cut short by itself, if it must be."""
        players = self.players
        if not self.is_under_way:
            players = sorted(players, key=lambda player: player[1], reverse=True)
        names = [summaries.names([seat]) for seat, score in players if score in self.scores]
        width -= canvas.lettering.width(self._sentence([""] * len(names)))
        width -= len(names)  # A blank pixel follows each.
        shortest = min(map(canvas.lettering.width, names))
        each = max(width // len(names), width - shortest * (len(names) - 1))
        return self._sentence([canvas.shortened(name, each, Font.PLAIN) for name in names])


class GameListScreen(sections.SectionScreen):
    title = tr_later("GAMES")
    section = "games"
    tune = Tune.HIGH_SCORES
    is_tab = True

    def __init__(self, stage: Stage, mode: Mode) -> None:
        self._pager = Pager()
        self._all_games: list[SavedGame | PastGame] = []
        self._games: list[SavedGame | PastGame] = []
        self._modes: list[Mode] = []
        """Those that have a game."""
        self._only: Mode | None = None
        super().__init__(stage, mode)

    def load(self) -> None:
        finished = [
            past for past in reversed(self.profile.read_records().games()) if not past.given_up
        ]
        self._all_games = [*self.profile.games.under_way(), *finished]
        played = set(map(_mode_id, self._all_games))
        self._modes = [mode for mode in self.stage.modes.values() if mode.rules.id in played]
        self._filter(self._only if self._only in self._modes else None)

    def _filter(self, only: Mode | None) -> None:
        self._only = only
        self._games = [
            game for game in self._all_games if only is None or _mode_id(game) == only.rules.id
        ]

    def _filter_by_next_mode(self) -> None:
        order = [None, *self._modes]
        self._filter(order[(order.index(self._only) + 1) % len(order)])
        self._pager.turn_to(0)

    def _filter_button(self) -> Target:
        name = self._only.title if self._only else tr_as("of every mode", "ALL GAMES")
        press = self._filter_by_next_mode if self._modes else None
        box = self.middle_button_box
        if not self.is_portrait:
            box = box.trimmed(right=PAGE_WIDTH + 4)
        return button("filter", f"{name} ▶", box, press, skin=Sprite.GOLD_BUTTON)

    @property
    def _page_box(self) -> Rect:
        if self.is_portrait:
            foot = sections.room(self.stage.box).cut_y(-PAGE_HEIGHT)[1]
            return foot.centred(PAGE_WIDTH, foot.h)
        return self.middle_button_box.cut_x(-PAGE_WIDTH)[1]

    @property
    def _boxes(self) -> list[Rect]:
        room = sections.room(self.stage.box).inset(2, 2)
        if self.is_portrait:
            return room.trimmed(bottom=PAGE_HEIGHT).grid(1, 8, gap=1)
        return room.grid(2, 4, gap=1)

    def _rows(self) -> Iterator[tuple[Row, Rect]]:
        games = self._pager.shown(self._games, len(self._boxes))
        return zip(map(self._row, games), self._boxes, strict=False)

    def _row(self, game: SavedGame | PastGame) -> Row:
        return self._past_row(game) if isinstance(game, PastGame) else self._row_under_way(game)

    def _picture(self, rules: RuleSet) -> int:
        return self.stage.modes[rules.id].picture

    def _past_row(self, past: PastGame) -> Row:
        records = self.profile.read_records()
        counts = [each.counts for each in records.person_games(past)]
        is_practice = bool(counts) and all(each.is_practice for each in counts)
        scores = [each.score for each in past.results]
        return Row(
            id=f"past-{past.key}",
            when=short_date(past.day, self.profile.today()),
            kind=summaries.kind(past.rules, past.origin, is_practice),
            picture=self._picture(past.rules),
            players=list(zip(records.seats(past), scores, strict=True)),
            press=partial(starting.reopen, self.stage, past),
        )

    def _row_under_way(self, saved: SavedGame) -> Row:
        seats = [self.profile.players.seat(seat) for seat in saved.seats]
        totals = [pad.total for pad in saved.game.pads]
        return Row(
            id=f"game-{saved.id}",
            when=summaries.progress(saved, self.stage.modes[saved.game.rules.id].terms),
            kind=new_games.kind_of(self.profile, saved),
            picture=self._picture(saved.game.rules),
            players=list(zip(seats, totals, strict=True)),
            press=partial(self._ask_what_to_do, saved),
            is_under_way=True,
        )

    def first_choice(self) -> str | None:
        return next((row.id for row, _ in self._rows()), None)

    def targets(self) -> list[Target]:
        return [
            self.back_button(),
            self._filter_button(),
            *self._pager.buttons(self.layout.action, len(self._games), len(self._boxes)),
            *sections.tabs(self, self.section, self.mode),
            *(
                Target(row.id, row.spoken, box, row.press, ringed=False)
                for row, box in self._rows()
            ),
        ]

    def _ask_what_to_do(self, saved: SavedGame) -> None:
        answers = [
            Answer("resume", tr("RESUME"), partial(starting.resume, self.stage, saved)),
            Answer("give-up", tr("GIVE UP"), partial(self._ask_to_give_up, saved)),
        ]
        row = self._row_under_way(saved)
        detail = f"{row.kind}\n{row.when}"
        self.stage.ask(Question(tr("RESUME?"), detail, answers, tr("BACK")))

    def _ask_to_give_up(self, saved: SavedGame) -> None:
        def give_up() -> None:
            latest = self.profile.games.latest(saved)
            if latest.given_up or saved.follows(latest):
                self.profile.games.give_up(saved)
            else:
                self.stage.notices.tell(tr("That game went on in another window, so it is kept."))
            self.refresh()

        detail = starting.cost_of_giving_up(self.profile, saved)
        answer = Answer("give-up", tr("GIVE UP"), give_up)
        self.stage.warn(tr("GIVE UP?"), detail, answer, tr("KEEP"))

    def draw_room(self, canvas: Canvas) -> None:
        canvas.backdrop(_paint_room)

    def draw_loaded(self, canvas: Canvas, lit: str | None) -> None:
        if not self._games:
            room = sections.room(canvas.box)
            sections.draw_nothing_yet(canvas, room, Sprite.CUP, tr("No games yet."))
            return
        for row, box in self._rows():
            with canvas.spoken_as(row.spoken):
                _draw_card(canvas, row, box, row.id == lit)
        plaque = self._page_box
        canvas.panel(Sprite.PLAQUE, plaque)
        total = len(self._games)
        page = self._pager.place(total, len(self._boxes))
        words = tr_count(
            "{count} game, page {page}", "{count} games, page {page}", total, page=page
        )
        with canvas.spoken_as(words):
            canvas.text(page, plaque, palette.GOLD, canvas.largest(page, plaque.w - 4, Font.BOLD))


def _mode_id(game: SavedGame | PastGame) -> str:
    return game.rules.id if isinstance(game, PastGame) else game.game.rules.id


def _draw_card(canvas: Canvas, row: Row, box: Rect, is_lit: bool) -> None:
    furniture.card(canvas, box, is_lit)
    picture, words = box.inset(3, 2).cut_x(30, gap=3)
    canvas.image.clip(*picture.centred(30, 30))
    canvas.icon(Sprite.GAME_PICTURE, picture, row.picture)
    canvas.image.clip()
    kind, names, foot = words.grid(1, 3)
    canvas.name(row.kind, kind, palette.INK, canvas.largest(row.kind, kind.w, Font.BOLD))
    scores = " · ".join(map(str, row.scores))
    if row.is_under_way:
        scores += " ▶"
    if scores.isdigit() and len(row.players) == 1:
        place = words.cut_y(-18)[1]
        written = canvas.text(scores, place, palette.WINE, Font.LARGE, RIGHT)
        names = names.trimmed(right=written.w + 3)
    else:
        written = canvas.text(scores, foot, palette.WINE, Font.BOLD, RIGHT)
    ink = palette.WINE if row.is_under_way else palette.NAVY
    canvas.name(row.when, foot.trimmed(right=written.w + 3), ink)
    canvas.text(row.names(canvas, names.w), names, palette.NAVY, align=LEFT)


def _paint_room(canvas: Canvas) -> None:
    furniture.felt(canvas, canvas.box)
    sections.paint_rails(canvas)
