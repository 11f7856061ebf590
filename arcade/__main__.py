"""Lets `python -m arcade` start the game."""

import sys

from arcade.cli import main

sys.exit(main())
