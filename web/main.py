"""Where hi-roller.pyxapp starts, on a page or under `pyxel play`."""

import sys

if sys.platform == "emscripten":
    from game.web import main
else:
    from game.cli import main

    del sys.argv[1:]  # They are Pyxel's arguments, not the game's.

main()
