"""A player who wanders, wins now and then, and remembers what the screen has shown."""

from arcade.pairs.progress.unfinished import UnfinishedPairs
from arcade.sokoban.formats import parse_sok
from arcade.sokoban.progress.unfinished import Unfinished
from tests.support.stores import store_at, won_by


def level_text(number):
    """Walking up and down is harmless, and one push to the right wins."""
    return (
        f"####\n# ##\n#@$.{'#' * (1 + number % 20)}\n####\n"
        + "####\n" * (number // 20)
        + "\nSolution\nR\n"
    )


def level_key(number):
    return parse_sok(level_text(number)).levels[0].key


def winning_moves(game):
    return "r" if game.position.worker == game.board.start.worker else "dr"


def wandering_move(game):
    return "u" if game.position.worker == game.board.start.worker else "d"


class Stored:
    """What a new start finds in a data folder."""

    def __init__(self, home, store=None):
        self.complaints = []
        self.store = store or store_at(home, self.complaints.append)
        self.profile = self.store.profile("Sam")
        self.solved = won_by(self.store)
        entries = self.store.hall.entries()
        self.ranked = {entry.level.key for entry in entries if entry.game == "Sokoban"}
        self.pairs_ranked = [entry for entry in entries if entry.game == "Pairs"]
        self.pairs_finished = self.store.database.column(
            "SELECT id FROM pairs_game WHERE state = 'finished' ORDER BY saved_at"
        )

    def moves_kept(self, number):
        saved = Unfinished(self.profile, level_key(number)).load()
        return max((len(line.moves) for line in saved.forwards.lines), default=0) if saved else 0

    def pairs_game(self):
        return UnfinishedPairs(self.profile).latest()
