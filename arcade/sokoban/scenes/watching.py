"""Moves that are not the player's own: pasted in, or watched and then taken over."""

from functools import partial

from arcade.errors import ArcadeError
from arcade.kit.dialogs import Option, Prompt, Question
from arcade.screen.text_field import TextField
from arcade.sokoban.board import describe_length
from arcade.sokoban.game import Source
from arcade.sokoban.limits import MAX_MOVES
from arcade.sokoban.lurd import expand_moves
from arcade.sokoban.saves.progress import fewest_moves, fewest_pushes
from arcade.sokoban.scenes.adviser import HINT_SECONDS
from arcade.sokoban.scenes.play import SokobanScene
from arcade.sokoban.scenes.replay import SokobanReplay


def ask_for_moves(scene: SokobanScene, pasted: str) -> None:
    def accept(text: str) -> None:
        game, moves = scene.game, expand_moves(text)
        if not moves:
            raise ArcadeError("Type or paste moves such as rrUL or 3r2(ud).")
        end, taken = game.board.play(game.position, moves)
        whole = game.board.solution(moves)
        if whole and not (len(taken) == len(moves) and game.board.is_solved(end)):
            _take_over(scene, whole)  # a solution from the start, pasted in mid-game
        elif len(taken) < len(moves):
            blocked = f"Move {len(taken) + 1} ({moves[len(taken)]}) is blocked"
            raise ArcadeError(f"{blocked}, so none were played.")
        else:
            scene.play(moves, Source.BORROWED)

    field = TextField(" ".join(pasted.split()), longest=4 * MAX_MOVES)
    scene.manager.push(Prompt(scene.app, "Paste moves", "Moves in LURD form:", field, accept))


def offer_solutions(scene: SokobanScene) -> None:
    game, adviser, progress = scene.game, scene.adviser, scene.app.profile.sokoban
    own = progress.solutions(scene.level.key)
    if scene.is_secret:
        scene.remark = "The day's solution can be watched once you have finished it."
        return
    labels = dict.fromkeys(sorted(adviser.solutions, key=len), "Known solution")
    mine = {fewest_pushes(own).moves: "Your fewest pushes"} if own else {}
    mine |= {fewest_moves(own).moves: "Your fewest moves"} if own else {}
    options = [
        Option(
            f"{label}: {describe_length(moves)}",
            partial(_watch, scene, moves, is_own=moves in mine),
        )
        for moves, label in [*reversed(mine.items()), *labels.items()]
    ]
    if game.moves and not game.won:
        options.append(Option("The solver's way from here", partial(_watch_from_here, scene)))
    if not adviser.solutions and not game.won:
        search = partial(
            adviser.find_way, game.board.start, partial(_watch_par, scene), HINT_SECONDS
        )
        options.append(Option("The solver's way from the start", search))
    scene.manager.push(Question(scene.app, "Watch a solution", options))


def _watch_par(scene: SokobanScene) -> None:
    _watch(scene, min(scene.adviser.solutions, key=len))


def _watch_from_here(scene: SokobanScene) -> None:
    game, adviser = scene.game, scene.adviser
    if rest := adviser.guide.rest_of_solution(game.position):
        _watch(scene, game.recording + rest, start=game.moves)
    else:
        adviser.find_way(game.position, partial(_watch_from_here, scene), HINT_SECONDS)


def _watch(scene: SokobanScene, moves: str, *, start: int = 0, is_own: bool = False) -> None:
    # Seeing someone else's whole solution is at least as much help as a hint.
    scene.game.hints += not is_own and not scene.game.won
    replay = SokobanReplay(scene.app, scene.level, moves, scene.levels.title, scene.label, start)
    replay.take_over = partial(_take_over, scene)
    scene.manager.push(replay)


def _take_over(scene: SokobanScene, moves: str) -> None:
    """Brings the game to the end of these moves from the start. Undo still leads back."""
    scene.manager.uncover(scene)

    def catch_up() -> None:
        game = scene.game
        if game.won or not moves.startswith(game.recording):
            game.restart()
        for letter in moves[game.moves :]:
            game.play(letter, Source.BORROWED)

    scene.change(catch_up)
