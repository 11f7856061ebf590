"""Finds the files that ship with the game."""

import os

_PACKAGE = os.path.dirname(__file__)

# A wheel carries assets/ inside the package; a checkout has it beside the package.
ASSETS = os.path.join(_PACKAGE, "assets")
if not os.path.isdir(ASSETS):
    ASSETS = os.path.join(os.path.dirname(_PACKAGE), "assets")


def read_asset(name: str) -> str:
    with open(os.path.join(ASSETS, name), encoding="utf-8") as file:
        return file.read()
