"""Text on its way in and out: the clipboard, a share sheet, and the fragment of the address."""

from collections.abc import Callable
from typing import Any

from game.ui.engine import IN_BROWSER
from game.ui.system.page import is_in_a_frame, listen, own_page, with_gesture
from game.ui.system.window import is_touch_screen

UPLOAD_HOST = ".itch.zone"
"""Where itch.io keeps each upload, at an address that dies with the next."""


class TextTransfer:
    def __init__(self) -> None:
        self._arrived: list[str] = []
        if IN_BROWSER:
            listen("hashchange", self._follow_address)
            listen("paste", self._take_paste)
            self._follow_address(None)

    def received(self) -> list[str]:
        arrived, self._arrived = self._arrived, []
        return arrived

    def deliver(self, text: str) -> None:
        self._arrived.append(text)

    def address(self) -> str:
        """An address at which a friend can open a code, if there is one."""
        if not IN_BROWSER:
            return ""
        import js

        page = own_page()
        if page and page.address:
            return str(page.address)
        place = js.location
        is_of_one_upload = is_in_a_frame() or place.hostname.endswith(UPLOAD_HOST)
        can_link = place.protocol.startswith("http") and not is_of_one_upload
        return str(place.origin + place.pathname) if can_link else ""

    def send(
        self, text: str, on_copied: Callable[[], None], on_refused: Callable[[], None]
    ) -> None:
        """A browser answers later. A share sheet speaks for itself."""
        if not IN_BROWSER:
            from game.ui.system import clipboard

            if clipboard.copy(text):
                on_copied()
            else:
                on_refused()
            return
        import js

        def copy(refusal: Any = None) -> None:
            if getattr(refusal, "name", "") == "AbortError":  # The player closed the sheet.
                return
            page = own_page()
            if page and page.copy(text):
                on_copied()
            elif hasattr(js.navigator, "clipboard"):
                js.navigator.clipboard.writeText(text).then(
                    lambda _: on_copied(), lambda _: on_refused()
                )
            else:
                on_refused()

        can_share = hasattr(js.navigator, "canShare") and js.navigator.canShare(text=text)
        if is_touch_screen() and can_share:
            with_gesture(lambda: js.navigator.share(text=text).catch(copy))
        else:
            with_gesture(copy)

    def ask_to_paste(self, question: str) -> None:
        """The question is for a browser that will not let the game read its clipboard."""
        if not IN_BROWSER:
            from game.ui.system import clipboard

            self._arrived.append(clipboard.paste())
            return
        import js

        def ask(refusal: Any = None) -> None:
            self._take_answer(js.prompt(question))

        if hasattr(js.navigator, "clipboard"):
            with_gesture(lambda: js.navigator.clipboard.readText().then(self._take_answer, ask))
        else:
            ask()

    def _take_answer(self, text: object) -> None:
        if isinstance(text, str):
            self._arrived.append(text)

    def _follow_address(self, event: Any) -> None:
        import js

        place = js.location
        if len(place.hash) > len("#_=_"):  # Which some sites add to any link.
            self._arrived.append(place.hash)
        # Otherwise a reload would bring the code back, and the same link again would be no change.
        js.history.replaceState(js.history.state, "", place.href.partition("#")[0])

    def _take_paste(self, event: Any) -> None:
        self._arrived.append(event.clipboardData.getData("text"))
