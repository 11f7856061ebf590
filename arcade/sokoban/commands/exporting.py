"""Runs `arcade export`."""

from argparse import Namespace
from collections.abc import Iterable

from arcade.kit.dialogue import complain
from arcade.kit.game import Host
from arcade.sokoban.commands.choosing import chosen_levels, open_collection
from arcade.sokoban.commands.output import print_sok
from arcade.sokoban.formats.lurd import Allowance
from arcade.sokoban.formats.signatures import with_exporter
from arcade.sokoban.formats.sok.mistyped import without_mistyped_solutions
from arcade.sokoban.formats.sok.reader import tidy_notes
from arcade.sokoban.library.credit.arrivals import supplied_solutions
from arcade.sokoban.library.credit.par import best_known_of_levels, setting_par
from arcade.sokoban.optimiser import Measure
from arcade.sokoban.progress.changed_levels import follow_the_file
from arcade.sokoban.progress.lines_in_files import lines_as_blocks
from arcade.sokoban.progress.ownership import ToWrite, signed_blocks, solutions_in
from arcade.sokoban.progress.progress import SokobanProgress
from arcade.sokoban.rules.board import count_pushes
from arcade.sokoban.rules.level import Collection, Level, MoveBlock


def run_export(host: Host, options: Namespace) -> int:
    store, database = host.store, host.store.database
    levels = follow_the_file(store, open_collection(store, options))
    chosen = list(chosen_levels(levels, options.level).values())

    def as_collection(written: Iterable[Level]) -> Collection:
        return Collection(tuple(written), levels.title, levels.author, levels.notes)

    if options.solutions == "none":
        print_sok(with_exporter(as_collection(map(_without_moves, chosen)), None))
        return 0

    profile, allowance = store.profile(host.player(options)), Allowance()
    progress = SokobanProgress(profile)
    solved, begun = progress.solved_in(levels), progress.begun()
    playable = ((level.key, level, ()) for level in chosen if not level.fault)
    best_known = best_known_of_levels(database, playable)

    def is_all_in_file(level: Level, in_file: dict[MoveBlock, str]) -> bool:
        """Says whether the database has nothing to add, which saves queries for most levels."""
        best = best_known.get(level.key)
        if not (best and best.pushes):
            return True
        counts = [(len(moves), count_pushes(moves)) for moves in in_file.values()]
        return level.key not in solved and (best.par, best.pushes) in counts

    def with_moves(level: Level) -> Level:
        in_file, known = solutions_in(level, allowance), ToWrite([], [])
        if not is_all_in_file(level, in_file):
            supplied = setting_par(database, level, supplied_solutions(database, level))
            known = ToWrite(progress.solutions_for(level), supplied)
        if options.solutions == "best":
            without_games = level._replace(move_blocks=tuple(in_file))
            solutions = signed_blocks(without_games, in_file, known, profile.name)
            return level._replace(move_blocks=_best_of(solutions))
        lines = lines_as_blocks(profile, level) if level.playable_key in begun else []
        blocks = signed_blocks(level, in_file, known, profile.name)
        return level._replace(move_blocks=(*blocks, *lines))

    print_sok(with_exporter(as_collection(map(with_moves, chosen)), profile.name))
    if allowance.complaint:
        complain(allowance.complaint)
    return 0


def _without_moves(level: Level) -> Level:
    notes = tidy_notes(without_mistyped_solutions(level.notes))
    return level._replace(notes=tuple(notes), move_blocks=())


def _best_of(solutions: list[MoveBlock]) -> tuple[MoveBlock, ...]:
    """Returns the best solution by moves, and also the best by pushes if that is another one."""
    if not solutions:
        return ()
    by_moves = min(solutions, key=lambda each: Measure.MOVES.cost_of(each.moves))
    by_pushes = min(solutions, key=lambda each: Measure.PUSHES.cost_of(each.moves))
    return (by_moves,) if by_moves == by_pushes else (by_moves, by_pushes)
