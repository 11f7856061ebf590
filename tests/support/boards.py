"""Plain looks at a board, which share no code with what they check."""


def floor_in_each_orientation(board):
    squares = [board.locate(square) for square in board.inside]
    for _ in range(4):
        squares = [(column, -row) for row, column in squares]
        for turned in (squares, [(row, -column) for row, column in squares]):
            top, left = map(min, zip(*turned, strict=True))
            yield {(row - top, column - left) for row, column in turned}


def tracks_of(board, moves):
    """For each box within reach, the squares that it stands on."""
    tracks, worker = {box: [box] for box in board.start.boxes & board.inside}, board.start.worker
    for letter in moves.lower():
        worker += board.offsets[letter]
        if worker in tracks:
            ahead = worker + board.offsets[letter]
            tracks[ahead] = [*tracks.pop(worker), ahead]
    return list(tracks.values())
