"""The command line of `solve`, `advise` and `simulate`."""

import argparse
from typing import NoReturn


class Parser(argparse.ArgumentParser):
    def __init__(self, tool: str, description: str | None) -> None:
        super().__init__(prog=f"python -m tools.{tool}", description=description)

    def error(self, message: str) -> NoReturn:
        """Prints one line, without the usage that argparse would put above it."""
        self.exit(2, f"{self.prog}: {message}\n")
