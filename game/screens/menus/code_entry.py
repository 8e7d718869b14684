"""The screen where a friend's code is pasted, typed, or picked symbol by symbol."""

from functools import partial

from game.stage.menu import Menu
from game.stage.stage import Stage
from game.store.codes import codes, table_code
from game.text.language import tr, tr_later
from game.ui.art.frames import BRIGHT_PLAQUE
from game.ui.drawing import CENTRE, Canvas, Font, Rect, Sprite, palette
from game.ui.input import Action, Input
from game.ui.system.text_transfer import TextTransfer
from game.ui.targets import Target, button

FIELD_SYMBOLS = 20


class CodeEntryScreen(Menu):
    title = tr_later("A CODE")
    takes_text = True

    def __init__(self, stage: Stage, texts: TextTransfer) -> None:
        super().__init__(stage)
        self._texts = texts
        self._code = ""

    def _field_and_keys(self) -> tuple[Rect, list[Rect]]:
        if self.is_portrait:
            field_height, columns, rows = 44, 4, 8
        else:
            field_height, columns, rows = 32, 8, 4
        field, rest = self.body.cut_y(field_height)
        keys = rest.inset(3, 1).grid(columns, rows, gap=2)
        return field.centred(min(field.w, 240), 24), keys

    def first_choice(self) -> str | None:
        return "done" if self._code else "paste"

    def handle(self, frame: Input) -> bool:
        for symbol in filter(str.isalnum, frame.typed):
            self._type(symbol)
            self.focus = None
        return False

    def _type(self, symbol: str) -> None:
        self._code = (self._code + symbol)[: codes.MAX_TEXT + 1]

    def _erase(self) -> None:
        self._code = self._code[:-1]

    def targets(self) -> list[Target]:
        paste, erase = self.layout.tabs.grid(2, gap=2)
        done = partial(self._texts.deliver, self._code) if self._code else None
        ask = partial(self._texts.ask_to_paste, tr("Paste the link or the code:"))
        _, key_boxes = self._field_and_keys()
        keys = zip(table_code.ALPHABET, key_boxes, strict=True)
        return [
            button("done", tr("DONE"), self.layout.action, done, skin=Sprite.RED_BUTTON),
            self.back_button(),
            button("paste", tr("PASTE"), paste, ask, Action.PASTE, Sprite.GOLD_BUTTON).as_costly(),
            button("erase", tr("← ERASE"), erase, self._erase, Action.DELETE),
            *(button(f"key-{each}", each, box, partial(self._type, each)) for each, box in keys),
        ]

    def draw(self, canvas: Canvas, lit: str | None) -> None:
        super().draw(canvas, lit)
        field, _ = self._field_and_keys()
        text = self._code
        is_table_code = len(text) <= table_code.LONGEST and not text.startswith("H")
        if is_table_code:
            text = table_code.grouped(text.upper())
        elif len(text) > FIELD_SYMBOLS:
            text = "…" + text[-FIELD_SYMBOLS:]
        canvas.panel(Sprite.PLAQUE, field, BRIGHT_PLAQUE)
        font = canvas.largest(
            text, field.w - 8, Font.LARGE if is_table_code and text.isascii() else Font.BOLD
        )
        canvas.name(text, field.inset(3), palette.GOLD, font, CENTRE)
        self.draw_footnote(canvas, tr("Paste a challenge, or type a table code."))
