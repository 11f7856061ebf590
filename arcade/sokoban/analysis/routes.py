"""Routes: a straight run, and the shortest way for the worker with one box."""

from collections import deque
from collections.abc import KeysView

from arcade.sokoban.rules.board import Board, Direction, Position, Square
from arcade.sokoban.rules.walking import Work, walking

_FIRST = 5  # in place of the way of the push before


def run(board: Board, position: Position, direction: Direction) -> str:
    """The steps in one direction up to the next wall or box."""
    offset = board.offsets[direction]
    steps, ahead = 0, position.worker + offset
    while ahead in board.floor and ahead not in position.boxes:
        steps, ahead = steps + 1, ahead + offset
    return direction * steps


class BoxRoutes:
    """Everywhere that one box can be pushed while the others stay put, by the fewest pushes.

    Nothing is known until `search` has run. Its tables are flat, because merely growing or freeing
    a dictionary of every push on a huge board would hold up a key.
    """

    def __init__(
        self, board: Board, position: Position, box: Square, *, pulls: bool = False
    ) -> None:
        self._box = box
        self._board = board
        self._position = position
        self._offsets = tuple(board.offsets.values())
        # For each of the four ways, from the box to the worker who moves it that way.
        self._sides = tuple(offset if pulls else -offset for offset in self._offsets)
        # At 4 * square + way, for a push that brought the box there: 1 + the way of the one before.
        self._way_before = bytearray(4 * board.square(board.height + 1, 0))
        self._first_way_in: dict[Square, int] = {}

    @property
    def targets(self) -> KeysView[Square]:
        return self._first_way_in.keys()

    def search(self) -> Work[None]:
        rings = _Rings(self._board, self._position.boxes, self._box)
        yield from rings.label()
        offsets, sides, way_before = self._offsets, self._sides, self._way_before
        depth, between = rings.depth, rings.between
        # Straight on first: among routes with equally few pushes it saves walking.
        ways_after = [(way, *(other for other in range(4) if other != way)) for way in range(4)]
        queue: deque[tuple[Square, int]] = deque()

        def consider(box: Square, way: int, before: int, ring: Square) -> None:
            target, side = box + offsets[way], sides[way]
            has_room = depth[target] and depth[target + side] and depth[box + side]
            if has_room and between(box, box + side) == ring:
                way_before[4 * target + way] = before
                self._first_way_in.setdefault(target, way)
                queue.append((target, way))

        if first_ring := (yield from rings.leading_to(self._position.worker)):
            for way in range(4):
                consider(self._box, way, _FIRST, first_ring)
        while queue:
            box, came = queue.popleft()
            ring = between(box, box + sides[came])
            for way in ways_after[came]:
                if not way_before[4 * (box + offsets[way]) + way]:
                    consider(box, way, 1 + came, ring)
            yield
        self._first_way_in.pop(self._box, None)

    def moves_to(self, target: Square) -> Work[str | None]:
        if target not in self.targets:
            return None
        ways, box, before = [], target, 1 + self._first_way_in[target]
        while before != _FIRST:
            ways.append(way := before - 1)
            before = self._way_before[4 * box + way]
            box -= self._offsets[way]
            yield
        letters = tuple(self._board.offsets)
        moves, worker, boxes = [], self._position.worker, set(self._position.boxes)
        for way in reversed(ways):
            steps = yield from walking(self._board, worker, boxes, box + self._sides[way])
            moves.append((steps or "") + letters[way].upper())
            boxes.remove(box)
            box += self._offsets[way]
            boxes.add(box)
            worker = box + self._sides[way]
            yield
        return "".join(moves)


class _Rings:
    """The biconnected components of the floor around one box, with the other boxes as walls.

    The worker can get from one side of the box to another exactly when the steps to the two sides
    are in the same component. That spares a flood fill for every square the box could stand on.
    """

    def __init__(self, board: Board, boxes: frozenset[Square], root: Square) -> None:
        size = board.square(board.height + 1, 0)
        self._board = board
        self._boxes = boxes
        self._root = root
        self.depth = [0] * size  # in a depth-first tree; 0 for whatever cannot be reached
        self._parent = [0] * size
        self._ring = [0] * size  # of the step from its parent

    def between(self, one: Square, other: Square) -> Square:
        """The component of the step between two neighbours."""
        return self._ring[one if self.depth[one] > self.depth[other] else other]

    def leading_to(self, square: Square) -> Work[Square]:
        """The component of the first step from the root towards the square; 0 if there is none."""
        while self.depth[square] > 2:
            square = self._parent[square]
            yield
        return self._ring[square]

    def label(self) -> Work[None]:
        floor, boxes, offsets = self._board.floor, self._boxes, tuple(self._board.offsets.values())
        depth, parent, lowest = self.depth, self._parent, [0] * len(self.depth)
        square, in_order = self._root, []
        depth[square] = lowest[square] = 1
        while square:
            for offset in offsets:
                neighbour = square + offset
                if depth[neighbour]:
                    if depth[neighbour] < lowest[square]:
                        lowest[square] = depth[neighbour]
                elif neighbour in floor and neighbour not in boxes:
                    depth[neighbour] = lowest[neighbour] = depth[square] + 1
                    parent[neighbour], square = square, neighbour
                    in_order.append(square)
                    break
            else:
                child, square = square, parent[square]
                lowest[square] = min(lowest[square], lowest[child])
            yield
        for square in in_order:
            above = parent[square]
            self._ring[square] = square if lowest[square] >= depth[above] else self._ring[above]
            yield
