"""`arcade scores`."""

import json
from argparse import Namespace

from arcade.cli.context import Context
from arcade.cli.fullscreen import run_fullscreen
from arcade.storage.hall import Table
from arcade.text import fit, width


def run_scores(context: Context, options: Namespace) -> int:
    if not (options.plain or options.json):
        from arcade.lobby.hall import HallScene

        return run_fullscreen(context, options, lambda app: app.manager.push(HallScene(app)))
    tables = [table for table in context.store.hall.tables() if len(table.rows)]
    if options.plain:
        print("Hall of Fame")
        if not tables:
            print("\nNo scores yet. Win a Sokoban level, or finish a game of Pairs alone.")
    for table in tables:
        (_print_json if options.json else _print_plain)(table)
    return 0


def _print_json(table: Table) -> None:
    for rank, row in enumerate(table.rows, 1):
        facts = {"table": table.title, "key": table.key, "rank": rank, "name": row.name}
        print(json.dumps({**facts, "date": row.date, **row.figures}))


def _print_plain(table: Table) -> None:
    print(f"\n{table.title}")
    name_width = max(width(row.name) for row in table.rows)
    result_width = max(len(row.result) for row in table.rows)
    for rank, row in enumerate(table.rows, 1):
        name = fit(row.name, name_width)
        print(f"{rank:>3}. {name}  {row.result:<{result_width}}  {row.date[:10]}")
