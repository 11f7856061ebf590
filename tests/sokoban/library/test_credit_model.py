"""The table of credit, held against a model that shares no code with the game.

Two machines play, paste, import, claim, take back, optimise, delete, edit, export and restore, in
any order. After each step, what they show must be what the model works out from the facts.
"""

import io
import json
import os
import shutil
import tempfile
from contextlib import redirect_stdout
from pathlib import Path
from typing import NamedTuple

from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule

from arcade.cli import main
from arcade.sokoban.library.credit import arrivals
from arcade.sokoban.library.credit.par import par_of
from arcade.sokoban.library.credit.stars import table_of
from arcade.sokoban.library.credit.table import best_of
from arcade.sokoban.rules.shapes import shape_of
from tests.legacy import old_files
from tests.legacy.old_files import level_of
from tests.support.headless import Arcade
from tests.support.levels import ROOM
from tests.support.stores import progress_of, store_at

TEXTS = {
    "room": ROOM,
    "twin": "".join(row[::-1] + "\n" for row in ROOM.splitlines()),
    "edited": ROOM.replace("#######\n", "##### #\n", 1),
}
SHAPES = {"room": "room", "twin": "room", "edited": "edited"}
SHORTEST = "rRRurD"
WAYS = [SHORTEST, "ud" + SHORTEST, "udud" + SHORTEST, "ud" * 5 + SHORTEST]
PLAYERS = "Sam", "Kim"

machines, players, ways = (
    st.sampled_from([0, 0, 1]),
    st.sampled_from(PLAYERS),
    st.sampled_from(WAYS),
)
boards = st.sampled_from(["room", "room", "twin", "edited"])
files = st.tuples(boards, ways)


def on(board, moves):
    return moves.translate(str.maketrans("lrLR", "rlRL")) if board == "twin" else moves


class Fact(NamedTuple):
    board: str
    player: str | None
    moves: str
    credit: str
    claimed_from: object = None


class Model:
    def __init__(self):
        self.facts, self.stars_won, self.is_edited = set(), {}, False

    def of_shape(self, board):
        return [fact for fact in self.facts if SHAPES[fact.board] == SHAPES[board]]

    def own(self, player, board):
        return [fact for fact in self.of_shape(board) if fact.player == player]

    def par(self, board):
        claimed = {fact.moves for fact in self.of_shape(board) if fact.claimed_from}
        supplied = {fact.moves for fact in self.own(None, board)}
        return min(map(len, supplied - claimed), default=None)

    def stars_for(self, board, moves):
        par = self.par(board)
        if par and len(moves) <= par:
            return 3
        return 2 if par and len(moves) <= par + (par + 3) // 4 else 1

    def stars(self, player, board):
        versions = ["room", "edited"] if self.is_edited and board != "twin" else [board]
        earned = [
            self.stars_for(fact.board, fact.moves)
            for fact in self.facts
            if fact.player == player and fact.board in versions
            if fact.credit in ("Played", "Imported")
        ]
        return max([*earned, *(self.stars_won.get((player, each), 0) for each in versions)])

    def total(self, player):
        counted = ["room", "twin"] if self.is_edited else TEXTS
        return sum(self.stars(player, board) for board in counted)

    def record(self, player, board):
        return min((len(fact.moves) for fact in self.own(player, board)), default=None)

    def credits(self, player, board):
        order = ["With help", "Imported", "Played"]
        ranked = sorted(self.own(player, board), key=lambda fact: order.index(fact.credit))
        return {on(board, fact.moves): fact.credit for fact in ranked}

    def win(self, player, board, moves):
        self.facts.add(Fact(board, player, moves, "Played"))
        self.award(player, board, self.stars_for(board, moves))

    def award(self, player, board, count):
        self.stars_won[player, board] = max(count, self.stars_won.get((player, board), 0))

    def merge(self, other):
        self.facts |= other.facts
        self.is_edited |= other.is_edited
        for (player, board), count in other.stars_won.items():
            self.award(player, board, count)


class TwoMachines(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.folder, self.own_home = Path(tempfile.mkdtemp()), os.environ["ARCADE_HOME"]
        self.models = Model(), Model()

    def teardown(self):
        os.environ["ARCADE_HOME"] = self.own_home
        shutil.rmtree(self.folder)

    def run(self, machine, *arguments):
        os.environ["ARCADE_HOME"] = str(self.folder / str(machine))
        with redirect_stdout(io.TextIOWrapper(printed := io.BytesIO())) as output:
            assert main(list(map(str, arguments))) == 0
            output.flush()
            return printed.getvalue().decode()

    def file(self, board, *solutions):
        blocks = (f"\nSolution {n}\n{on(board, moves)}\n" for n, moves in enumerate(solutions))
        (path := self.folder / f"{board}.sok").write_text(TEXTS[board] + "".join(blocks))
        return path

    def level(self, machine, player, board):
        return Arcade(self.folder / str(machine)).sokoban(TEXTS[board], name=player)

    @rule(machine=machines, player=players, board=boards, moves=ways)
    def play(self, machine, player, board, moves):
        self.level(machine, player, board).scene.play.move(on(board, moves))
        self.models[machine].win(player, board, moves)

    @rule(machine=machines, player=players, board=boards, moves=ways)
    def paste(self, machine, player, board, moves):
        model = self.models[machine]
        self.level(machine, player, board).scene.play.take_over(on(board, moves))
        if model.credits(player, board).get(on(board, moves)) == "Played":
            model.win(player, board, moves)
        else:
            model.facts.add(Fact(board, player, moves, "With help"))

    @rule(machine=machines, board=boards, moves=ways)
    def solve(self, machine, board, moves):
        database = store_at(self.folder / str(machine)).database
        with database.transaction():
            arrivals.add_from_solver(database, level_of(TEXTS[board]), on(board, moves))
        self.models[machine].facts.add(Fact(board, None, moves, "Solver"))

    @rule(
        machine=machines,
        player=players,
        file=files,
        flag=st.sampled_from([None, "--mine", "--mine", "--not-mine"]),
    )
    def import_a_file(self, machine, player, file, flag):
        (board, moves), facts = file, self.models[machine].facts
        path = self.file(board, moves, moves)  # the same moves under two titles
        self.run(machine, "import", path, "--name", player, *filter(None, [flag]))
        facts.add(Fact(board, None, moves, "Supplied"))
        if flag == "--mine":
            facts.add(Fact(board, player, moves, "Imported", file))
        if flag == "--not-mine":
            facts -= {f for f in facts if (f.player, f.claimed_from) == (player, file)}

    @rule(machine=machines, player=players, board=boards, given=st.none() | ways)
    def optimise(self, machine, player, board, given):
        model, moves = self.models[machine], ["--moves", on(board, given)] if given else []
        self.run(machine, "optimise", self.file(board), "--keep", "--name", player, *moves)
        own = [len(fact.moves) for fact in model.own(player, board)]
        supplied = [len(fact.moves) for fact in model.own(None, board)]
        start = min([*own, *supplied], default=None)
        if given or (start in own and start > len(SHORTEST)):
            model.facts.add(Fact(board, player, SHORTEST, "With help"))
        elif start is None or start > len(SHORTEST):
            model.facts.add(Fact(board, None, SHORTEST, "Optimiser" if start else "Solver"))

    @rule(machine=machines, player=players, board=boards)
    def delete_the_first(self, machine, player, board):
        model = self.models[machine]
        if credits := model.credits(player, board):
            first = min(credits, key=lambda moves: (credits[moves] == "With help", len(moves)))
            self.level(machine, player, board).command("solutions").press("x")
            model.facts -= {f for f in model.own(player, board) if on(board, f.moves) == first}

    @rule(machine=machines)
    def edit_the_room(self, machine):
        model = self.models[machine]
        self.run(machine, "import", self.file("room"), "--as", "mine")
        self.run(machine, "import", self.file("edited"), "--as", "mine", "--replace")
        self.run(machine, "remove", "mine")
        for player in {fact.player for fact in model.facts if fact.board == "room"} - {None}:
            model.facts |= {fact._replace(board="edited") for fact in model.own(player, "room")}
            model.is_edited = True

    @rule(machine=machines)
    def restore_the_other(self, machine):
        self.run(1 - machine, "backup", backup := self.folder / "backup.zip")
        self.run(machine, "restore", backup)
        assert "Everything in it is here" in self.run(machine, "restore", backup)
        backup.unlink()
        self.models[machine].merge(self.models[1 - machine])

    @rule(machine=machines, moves=ways, stars=st.integers(1, 3))
    def restore_old_saves(self, machine, moves, stars):
        old, earned = self.folder / "old", {table_of(level_of(ROOM).key): stars}
        old_files.solved(old, "Sam", ROOM, moves)
        shape, orientation = shape_of(level_of(ROOM).rows)
        twin = {"key": level_of(ROOM).key, "orientation": orientation}
        old_files.save(old, f"shapes/{shape}", twin)
        stem = f"players/{old_files.folder_for('Sam')}/stars"
        old_files.save(old, stem, {"by_table": earned, "has_old_wins": True})
        self.run(machine, "restore", old)
        shutil.rmtree(old)
        self.models[machine].facts.add(Fact("room", "Sam", moves, "Played"))
        self.models[machine].award("Sam", "room", stars)

    @rule(machine=machines, player=players, board=boards)
    def export_to_a_new_machine(self, machine, player, board):
        model, path = self.models[machine], self.folder / "export.sok"
        path.write_text(self.run(machine, "export", self.file(board), "--name", player))
        self.run("new", "import", path, "--mine", "--name", player)
        there = json.loads(self.run("new", "levels", path, "--json", "--name", player))
        assert (there["par"], there["best_moves"]) == (
            model.par(board),
            model.record(player, board),
        )
        earning = [f.moves for f in model.own(player, board) if f.credit != "With help"]
        stars = max((model.stars_for(board, moves) for moves in earning), default=0)
        assert store_at(self.folder / "new").profile(player).count_stars() == stars
        shutil.rmtree(self.folder / "new")

    @invariant()
    def each_machine_shows_what_its_facts_give(self):
        for machine, model in enumerate(self.models):
            store = store_at(self.folder / str(machine))
            for board, level in ((board, level_of(text)) for board, text in TEXTS.items()):
                assert par_of(store.database, level) == model.par(board)
                supplied = arrivals.arrivals_on(store.database, level, None)
                assert len(supplied) == len(model.own(None, board))
                for player in PLAYERS:
                    own = progress_of(store, player).solutions_for(level)
                    assert {each.moves: each.credit for each in own} == model.credits(player, board)
                    assert (best_of(own) or [None])[0] == model.record(player, board)
                    stars = store.profile(player).stars_in(table_of(level.key))
                    assert stars == model.stars(player, board)
            for player in PLAYERS:
                assert store.profile(player).count_stars() == model.total(player)
            store.close()


TestTwoMachines = TwoMachines.TestCase
TestTwoMachines.settings = settings(
    max_examples=20, stateful_step_count=20, phases=[Phase.generate]
)
