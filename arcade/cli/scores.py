"""The `arcade scores` command."""

import json
from argparse import ArgumentParser, Namespace

from arcade.cli import exchange
from arcade.kit.app import App
from arcade.kit.game import Host, Subcommand
from arcade.kit.options import add_json, add_plain, add_playing_options
from arcade.lazy import Lazy
from arcade.lobby.spoken import read_hall_of_fame
from arcade.storage.hall.entries import Table
from arcade.text import fit, width

SECONDS_TO_SHARE = 5


def _define(parser: ArgumentParser) -> None:
    form = parser.add_mutually_exclusive_group()
    add_plain(form)
    add_json(form)
    form.add_argument("--export", metavar="FILE", help="write all scores to a file")
    form.add_argument(
        "--import",
        dest="imports",
        nargs="+",
        metavar="FILE",
        help="add the scores from exported files",
    )
    form.add_argument("--join", metavar="FOLDER", help="share your scores through a folder")
    form.add_argument("--leave", action="store_true", help="stop sharing your scores")
    add_playing_options(parser)


def run_scores(host: Host, options: Namespace) -> int:
    if options.join is not None or options.leave:
        return exchange.join_or_leave(host, options, SECONDS_TO_SHARE)
    is_exchange = options.imports or options.export is not None
    if not (options.plain or options.json or options.spoken or is_exchange):
        return host.full_screen(options, App.show_hall_of_fame)
    host.share_scores(SECONDS_TO_SHARE)
    if is_exchange:
        if options.imports:
            return exchange.import_files(host.store, options.imports)
        return exchange.export_file(host.store, options.export)
    if options.spoken and not options.json:
        return host.spoken(options, read_hall_of_fame)
    every = host.store.hall.tables(names_as_sent=True)
    tables = [table for table in every if len(table.rows)]
    if options.plain:
        print("Hall of Fame")
        if not tables:
            ways = ", or ".join(
                each.invitation[0].lower() + each.invitation[1:]
                for each in every
                if each.invitation
            )
            print(f"\nNo scores yet. {ways[:1].upper()}{ways[1:]}.")
    for table in tables:
        (_print_json if options.json else _print_plain)(table)
    return 0


def _print_json(table: Table) -> None:
    for rank, (place, row) in enumerate(zip(table.places, table.rows, strict=True), 1):
        facts = {"table": table.title, "key": table.key, "rank": rank}
        facts |= {"place": int(place.lstrip("=")), "name": row.name}
        origin = {"zone": row.date[19:], "imported": row.imported}
        print(json.dumps({**facts, "date": row.date[:19], **origin, **row.figures}))


def _print_plain(table: Table) -> None:
    print(f"\n{table.title}")
    name_width = max(width(row.name) for row in table.rows)
    result_width = max(len(row.result) for row in table.rows)
    for rank, row in zip(table.places, table.rows, strict=True):
        name = fit(row.name, name_width)
        mark = "  (from elsewhere)" if row.imported else ""
        print(f"{rank:>3}. {name}  {row.result:<{result_width}}  {row.date[:10]}{mark}")


SCORES = Subcommand("scores", "show the Hall of Fame", _define, Lazy(f"{__name__}:run_scores"))
