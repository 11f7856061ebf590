"""`arcade scores`."""

import json
from argparse import ArgumentParser, Namespace
from typing import TYPE_CHECKING

from arcade.kit.app import App
from arcade.kit.game import Host, Subcommand
from arcade.kit.options import add_json, add_plain, add_playing_options
from arcade.text import fit, width

if TYPE_CHECKING:
    from arcade.storage.entries import Table


def _define(parser: ArgumentParser) -> None:
    form = parser.add_mutually_exclusive_group()
    add_plain(form)
    add_json(form)
    add_playing_options(parser)


def _run(host: Host, options: Namespace) -> int:
    if not (options.plain or options.json):
        return host.full_screen(options, App.show_hall_of_fame)
    every = host.store.hall.tables()
    tables = [table for table in every if len(table.rows)]
    if options.plain:
        print("Hall of Fame")
        if not tables:
            ways = ", or ".join(each.invitation[0].lower() + each.invitation[1:] for each in every)
            print(f"\nNo scores yet. {ways[:1].upper()}{ways[1:]}.")
    for table in tables:
        (_print_json if options.json else _print_plain)(table)
    return 0


def _print_json(table: "Table") -> None:
    for rank, row in enumerate(table.rows, 1):
        facts = {"table": table.title, "key": table.key, "rank": rank, "name": row.name}
        print(json.dumps({**facts, "date": row.date, **row.figures}))


def _print_plain(table: "Table") -> None:
    print(f"\n{table.title}")
    name_width = max(width(row.name) for row in table.rows)
    result_width = max(len(row.result) for row in table.rows)
    for rank, row in enumerate(table.rows, 1):
        name = fit(row.name, name_width)
        print(f"{rank:>3}. {name}  {row.result:<{result_width}}  {row.date[:10]}")


SCORES = Subcommand("scores", "show the Hall of Fame", _define, _run)
