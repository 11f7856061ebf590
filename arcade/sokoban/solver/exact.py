"""An A* search for the fewest moves, for levels small enough to allow it."""

from heapq import heappop, heappush

from arcade.sokoban.bits import Mask, squares_of
from arcade.sokoban.board import Square
from arcade.sokoban.corrals import frozen_boxes
from arcade.sokoban.pushes import Push, ripples
from arcade.sokoban.solver.puzzle import Puzzle

_State = tuple[Mask, Square]  # the boxes and the worker


def fewest_moves(puzzle: Puzzle, below: int) -> list[Push] | None:
    """The pushes of a shortest solution, or None if none has fewer moves than `below`."""
    maze, goals, live = puzzle.maze, puzzle.goals, puzzle.live
    rings = puzzle.rings(goals)
    pushes_left = {square: count for count, ring in enumerate(rings) for square in squares_of(ring)}
    # The sign keeps the start apart from a return to it, which wins a level that starts solved.
    start = puzzle.boxes, -puzzle.worker
    came_by: dict[_State, tuple[int, _State, Push | None]] = {start: (0, start, None)}
    queue = [(sum(pushes_left[box] for box in squares_of(puzzle.boxes)), 0, start)]
    while queue:
        estimate, moves, state = heappop(queue)
        boxes, worker = state
        if moves > came_by[state][0]:
            continue
        if boxes == goals and moves:
            pushes = []
            while push := came_by[state][2]:
                pushes.append(push)
                state = came_by[state][1]
            return pushes[::-1]
        if frozen_boxes(maze, boxes, live) & ~goals:
            continue
        room = live & ~boxes
        stands = []
        wanted = 0
        for step in (1, maze.stride):
            stands += [
                (step, (boxes & room >> step) >> step),
                (-step, (boxes & room << step) << step),
            ]
            wanted |= stands[-1][1] | stands[-2][1]
        for walk, ripple in enumerate(ripples(maze, abs(worker), maze.floor ^ boxes), 1):
            if not ripple & wanted:
                continue
            for offset, squares in stands:
                if not ripple & squares:
                    continue
                for stand in squares_of(ripple & squares):
                    box, target = stand + offset, stand + 2 * offset
                    guess = estimate + walk + pushes_left[target] - pushes_left[box]
                    after = boxes ^ 1 << box ^ 1 << target, box
                    if guess < below and (after not in came_by or moves + walk < came_by[after][0]):
                        came_by[after] = moves + walk, state, Push(box, target)
                        heappush(queue, (guess, moves + walk, after))
    return None
