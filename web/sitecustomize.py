"""Goes in the trimmed standard library. Any module that was left out is fetched when imported."""

import gc
import sys

LEFT_OUT = ""  # The build fills this in.
WHOLE = "/lib/whole_stdlib.zip"


class LeftOutModules:
    @staticmethod
    def find_spec(name, path, target=None):
        if name not in LEFT_OUT.split():
            return None
        import os
        from zipimport import zipimporter

        import js

        if not os.path.exists(WHOLE):  # noqa: PTH110
            data = js.hiRoller.file("stdlib")
            if not data:
                return None
            with open(WHOLE, "wb") as file:  # noqa: PTH123
                file.write(data.to_bytes())
        return zipimporter("/".join([WHOLE, *name.split(".")[:-1]])).find_spec(name)


sys.meta_path.append(LeftOutModules)
gc.disable()  # Until the game runs: starting makes no garbage.
