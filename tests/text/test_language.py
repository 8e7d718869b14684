import re
from gettext import NullTranslations

import pytest

from game.ai.coach.goals import Goal
from game.modes import MODES
from game.rules import HI_ROLLER, YAMS
from game.screens.play.messages import draw_plaque
from game.text import advice, language
from game.text.tour.hosts import HOSTS
from game.ui.art import swatches
from game.ui.engine import pixels
from game.ui.font import Font
from game.ui.geometry import PORTRAIT
from tests.marks import every_game
from tests.screens.test_every_screen import SEATS, WIDEST, visit_every_screen


@pytest.mark.parametrize(
    ("variables", "word"),
    [
        ({"LANG": "fr_CA.UTF-8"}, "AIDE"),
        ({"LANGUAGE": "eo:fr:en", "LANG": "en_GB"}, "AIDE"),
        ({"LC_ALL": "C", "LANG": "fr_FR"}, "HELP"),
        ({"LANG": "ja_JP"}, "HELP"),
    ],
)
def test_the_language_follows_the_system(start, read, monkeypatch, variables, word):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.setenv(name, variables.get(name, ""))
    assert word in read(start())


@pytest.mark.sampled
def test_options_change_it_at_once_and_for_good_and_the_flag_for_one_run(
    start, proofreader, read, device
):
    player = start(HI_ROLLER, device=device)
    player.press("options", "language:fr", "back")
    assert {"LANCER", "BRELAN", "CARRÉ"} <= set(proofreader)
    assert "HELP" in read(start(lang="en"))
    assert "AIDE" in read(start())


def test_french_has_the_players_own_terms(start, read):
    player = start(YAMS, lang="fr")
    assert all(term in read(player) for term in ("LIBRE", "CARRÉ", "SUITE"))
    player.press("help", "next")
    assert all(term in read(player) for term in ("Descendante", "Montante", "Libre"))


def test_french_has_its_own_dates_and_notices(start, read, tmp_path):
    (tmp_path / "highscores.json").write_text("")
    player = start(lang="fr")
    player.press("daily")
    assert "14 MARS 2026" in read(player) and "il est vide" in read(player)


def test_every_word_on_every_screen_comes_from_the_catalog(start, proofreader, monkeypatch):
    class Blanking(NullTranslations):
        """A language in which every letter is an o."""

        def gettext(self, sentence):
            return re.sub(r"(\{\w+\})|[^\W\d]+", lambda found: found[1] or "o", sentence)

        def pgettext(self, sense, sentence):
            return self.gettext(sentence)

        def ngettext(self, one, several, count):
            return self.gettext(several)

    monkeypatch.setattr(language, "_catalog", lambda code: Blanking())
    list(visit_every_screen(start(name=WIDEST, seats=SEATS)))
    prose = re.sub(r"(?m)(^[\w-]{14,}\n)+(\w+$)?", "", "\n".join(proofreader))  # Without codes
    words = set(re.findall(r"[^\W\d]{2,}", prose))
    names = {"HI", "ROLLER", "Hi", "Roller", "YAM", "Yam", "DUKE", "RUBY", "PIP", "KE", "IP"}
    names |= {host.name for host in HOSTS}
    keys = {"LB", "ABC", "abc", "ÀÉÖ", "àéö"}
    specimens = {each for font in Font for each in words if each in font.letters}
    keys |= set(" ".join(swatches.KINDS).split()) | specimens
    assert {word for word in words - names - keys if set(word) - set("oWM")} == set()


@every_game
@pytest.mark.parametrize("lang", language.LANGUAGES)
@pytest.mark.sampled
def test_every_line_of_advice_is_shown_whole(start, proofreader, rules, lang):
    player, terms = start(rules, lang=lang, shape=PORTRAIT), MODES[rules.id].terms
    canvas, box = player.stage.canvas, player.screen.layout.message
    for cell in rules.cells:
        name = terms.cell(rules, cell)
        goal = Goal(cell, 30, low=False, chance=0.999, is_limit=False)
        lines = [advice.keep((6,) * size, name, is_ready=not size) for size in range(6)]
        lines += [advice.keep((), name, is_ready=False), *map(language.tr, advice.REASONS.values())]
        lines += [advice.score(0, name), advice.score(30, name)]
        lines += [advice.chance(rules, goal), advice.chance(rules, goal._replace(low=True))]
        longest = max(lines, key=canvas.lettering.width)
        proofreader.clear()
        draw_plaque(canvas, box, "\n".join([longest] * 3))
        assert " ".join(proofreader).split() == longest.split() * 3


def test_large_letters_carry_their_accents(start):
    canvas = start().stage.canvas

    def drawn(text):
        canvas.image.cls(0)
        canvas.text(text, canvas.box, 7, Font.LARGE)
        return pixels(canvas.image)

    letters = "EÉÈÊËAÀÂÃÅCÇ!¡?¿"
    assert len(set(map(drawn, letters))) == len(letters)
