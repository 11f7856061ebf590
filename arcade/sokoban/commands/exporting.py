"""`arcade export`."""

from argparse import Namespace

from arcade.kit.dialogue import complain
from arcade.kit.game import Host
from arcade.sokoban.commands.output import print_sok
from arcade.sokoban.formats.lurd import Allowance
from arcade.sokoban.library.library import Library
from arcade.sokoban.progress.lines_in_files import lines_as_blocks
from arcade.sokoban.progress.ownership import signed_blocks
from arcade.sokoban.progress.progress import SokobanProgress
from arcade.sokoban.rules.level import Collection, Level, MoveBlock
from arcade.storage.profile import Profile


def run_export(host: Host, options: Namespace) -> int:
    levels = Library(host.store).open(options.collection, options.encoding)
    chosen = levels.levels
    if options.level is not None:
        chosen = [levels.levels[levels.index_of(options.level)]]
    profile = host.store.profile(host.player(options))
    solved = SokobanProgress(profile).solved_in(levels)
    begun = SokobanProgress(profile).begun()
    allowance = Allowance()
    exported = (
        each._replace(move_blocks=_move_blocks(each, profile, solved, begun, allowance))
        for each in chosen
    )
    print_sok(Collection(tuple(exported), levels.title, levels.author, levels.notes))
    if allowance.complaint:
        complain(allowance.complaint)
    return 0


def _move_blocks(
    level: Level, profile: Profile, solved: set[str], begun: set[str], allowance: Allowance
) -> tuple[MoveBlock, ...]:
    """All the moves that are written below a level: its file's, and the player's."""
    own = SokobanProgress(profile).solutions_for(level) if level.key in solved else []
    lines = lines_as_blocks(profile, level) if level.playable_key in begun else []
    return (*signed_blocks(level, own, profile.name, allowance), *lines)
