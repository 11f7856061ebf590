"""Runs `arcade edit`."""

from argparse import Namespace
from pathlib import Path

from arcade.kit.game import Host
from arcade.sokoban.editing.document import Document
from arcade.sokoban.screens.navigation import open_editor


def run_edit(host: Host, options: Namespace) -> int:
    path = Path(options.file) if options.file else None
    document = Document(host.player(options), path, encoding=options.encoding)
    return host.full_screen(options, lambda app: open_editor(app, document))
