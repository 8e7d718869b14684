"""Where hi-roller.pyxapp starts, under `pyxel play` or on a page made by `pyxel app2html`."""

import sys

if sys.platform == "emscripten":
    from game.web import main
else:
    from game.cli import main

    del sys.argv[1:]  # They are Pyxel's arguments, not the game's.

main()
