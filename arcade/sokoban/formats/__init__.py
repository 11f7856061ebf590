"""Reads and writes level files. docs/formats.md describes what is accepted."""

from arcade.sokoban.formats.files import parse_collection
from arcade.sokoban.formats.reading import read_collection
from arcade.sokoban.formats.sok.reader import parse_sok
from arcade.sokoban.formats.sok.writer import write_sok

__all__ = ["parse_collection", "parse_sok", "read_collection", "write_sok"]
