"""`arcade export`."""

from argparse import Namespace

from arcade.kit.dialogue import complain
from arcade.kit.game import Host
from arcade.sokoban.commands.output import print_sok
from arcade.sokoban.formats.lurd import Allowance
from arcade.sokoban.formats.signatures import with_exporter
from arcade.sokoban.library.credit.arrivals import supplied_solutions
from arcade.sokoban.library.credit.par import best_known_of_levels, setting_par
from arcade.sokoban.library.library import Library
from arcade.sokoban.progress.changed_levels import follow_the_file
from arcade.sokoban.progress.lines_in_files import lines_as_blocks
from arcade.sokoban.progress.ownership import ToWrite, signed_blocks, solutions_in
from arcade.sokoban.progress.progress import SokobanProgress
from arcade.sokoban.rules.board import count_pushes
from arcade.sokoban.rules.level import Collection, Level, MoveBlock


def run_export(host: Host, options: Namespace) -> int:
    store, database = host.store, host.store.database
    levels = follow_the_file(store, Library(store).open(options.collection, options.encoding))
    chosen = list(levels.levels)
    if options.level is not None:
        chosen = [levels.levels[levels.index_of(options.level)]]
    profile, allowance = store.profile(host.player(options)), Allowance()
    progress = SokobanProgress(profile)
    solved, begun = progress.solved_in(levels), progress.begun()
    playable = ((level.key, level, ()) for level in chosen if not level.fault)
    best_known = best_known_of_levels(database, playable)

    def is_all_in_file(level: Level, in_file: dict[MoveBlock, str]) -> bool:
        """Most levels have nothing more to write, and this saves asking about each."""
        best = best_known.get(level.key)
        if not (best and best.pushes):
            return True
        counts = [(len(moves), count_pushes(moves)) for moves in in_file.values()]
        return level.key not in solved and (best.par, best.pushes) in counts

    def with_all_moves(level: Level) -> Level:
        in_file, known = solutions_in(level, allowance), ToWrite([], [])
        if not is_all_in_file(level, in_file):
            supplied = setting_par(database, level, supplied_solutions(database, level))
            known = ToWrite(progress.solutions_for(level), supplied)
        lines = lines_as_blocks(profile, level) if level.playable_key in begun else []
        blocks = signed_blocks(level, in_file, known, profile.name)
        return level._replace(move_blocks=(*blocks, *lines))

    whole = Collection(
        tuple(map(with_all_moves, chosen)), levels.title, levels.author, levels.notes
    )
    print_sok(with_exporter(whole, profile.name))
    if allowance.complaint:
        complain(allowance.complaint)
    return 0
