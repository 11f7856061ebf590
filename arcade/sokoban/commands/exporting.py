"""`arcade export`."""

from argparse import Namespace

from arcade.kit.dialogue import complain
from arcade.kit.game import Host
from arcade.sokoban.commands.output import print_sok
from arcade.sokoban.formats.lurd import Allowance
from arcade.sokoban.formats.signatures import with_exporter
from arcade.sokoban.library.known import solution_at_par
from arcade.sokoban.library.library import Library
from arcade.sokoban.progress.changed_levels import follow_the_file
from arcade.sokoban.progress.lines_in_files import lines_as_blocks
from arcade.sokoban.progress.ownership import signed_blocks
from arcade.sokoban.progress.progress import SokobanProgress
from arcade.sokoban.rules.level import Collection, Level


def run_export(host: Host, options: Namespace) -> int:
    store = host.store
    levels = follow_the_file(store, Library(store).open(options.collection, options.encoding))
    chosen = levels.levels
    if options.level is not None:
        chosen = [levels.levels[levels.index_of(options.level)]]
    profile, allowance = store.profile(host.player(options)), Allowance()
    progress = SokobanProgress(profile)
    solved, begun = progress.solved_in(levels), progress.begun()

    def with_all_moves(level: Level) -> Level:
        """Par goes along with the player's own, which would otherwise have none to be judged by."""
        own = progress.solutions_for(level) if level.key in solved else []
        par = solution_at_par(store.database, level) if own else ""
        lines = lines_as_blocks(profile, level) if level.playable_key in begun else []
        blocks = signed_blocks(level, own, profile.name, par, allowance)
        return level._replace(move_blocks=(*blocks, *lines))

    whole = Collection(
        tuple(map(with_all_moves, chosen)), levels.title, levels.author, levels.notes
    )
    print_sok(with_exporter(whole, profile.name))
    if allowance.complaint:
        complain(allowance.complaint)
    return 0
