"""Makes assets/levels/warehouses.sok: python -m benchmarks.making.warehouses survey|write

`survey` builds candidates and prints those without a flaw, to be looked at. The choice is kept in
warehouses.tsv: a candidate's name with its chapter and title, or with why it was turned down.
`write` builds the chosen ones in that order, shortens their solutions, and writes the collection.
"""

import argparse
import csv
from itertools import zip_longest
from pathlib import Path
from tempfile import gettempdir

from arcade.resources import ASSETS
from arcade.sokoban.formats import read_collection
from arcade.sokoban.optimiser import Measure, optimise
from arcade.sokoban.rules.board import count_pushes
from benchmarks.making.layout import write_built_in
from benchmarks.making.warehouse_candidates import Candidate, candidate, keep

CHOICES = Path(__file__).with_suffix(".tsv")
COLLECTION = Path(ASSETS, "levels", "warehouses.sok")
ABREAST = 6


def read_choices() -> list[dict[str, str]]:
    with CHOICES.open(newline="") as file:
        return list(csv.DictReader(file, delimiter="\t"))


def survey(options: argparse.Namespace) -> None:
    turned_down = {row["name"]: row["turned down"] for row in read_choices()}
    for boxes in options.boxes:
        names = [f"{boxes}-{seed}" for seed in range(*options.seeds)]
        sound = []
        for made in (candidate(name, options.cache) for name in names):
            if flaw := turned_down.get(made.name) or made.flaw:
                print(f"{made.name}: {flaw}")
            else:
                sound.append(made)
        sound.sort(key=lambda made: -made.score)
        for start in range(0, len(sound), ABREAST):
            for line in zip_longest(*map(card, sound[start : start + ABREAST]), fillvalue=""):
                print("".join(part.ljust(24) for part in line).rstrip())
            print(flush=True)


def card(made: Candidate) -> list[str]:
    return [
        f"{made.name} score {made.score}",
        " ".join(f"{name[0]}{count}" for name, count in made.demands._asdict().items()),
        f"{len(made.moves)}/{count_pushes(made.moves)} effort {made.effort}",
        *made.rows,
    ]


def write(options: argparse.Namespace) -> None:
    """A stored solution is never lost: it is replaced only by a shorter one."""
    levels = read_collection(COLLECTION).levels if COLLECTION.exists() else ()
    stored = {level.rows: level.move_blocks[0].moves for level in levels}
    written = []
    for row in read_choices():
        if row["turned down"]:
            continue
        made = candidate(row["name"], options.cache)
        board = made.board
        moves = min(stored.get(board.rows, made.moves), made.moves, key=Measure.MOVES.cost_of)
        moves = optimise(board, board.start, moves, Measure.MOVES, seconds=options.time).moves
        keep(made := made._replace(moves=moves), options.cache)
        print(made.name, row["title"], f"score {made.score}", made.flaw, flush=True)
        written.append((row["title"], [*made.rows, f"Chapter: {row['chapter']}"], moves))
    write_built_in(COLLECTION, written)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cache", type=Path, default=Path(gettempdir()) / "warehouse-candidates")
    commands = parser.add_subparsers(required=True)
    surveying = commands.add_parser("survey")
    surveying.add_argument("--boxes", type=int, nargs="+", default=range(7, 21))
    surveying.add_argument("--seeds", type=int, nargs=2, default=(0, 10), metavar=("FROM", "BELOW"))
    surveying.set_defaults(run=survey)
    writing = commands.add_parser("write")
    writing.add_argument("--time", type=float, default=30, help="CPU seconds to shorten each")
    writing.set_defaults(run=write)
    options = parser.parse_args()
    options.run(options)


if __name__ == "__main__":
    main()
