"""Awards stars and points for a solved level."""


def stars(moves: int, par: int | None) -> int:
    """Gives three stars at par or better, two for up to a quarter over par, and otherwise one."""
    if par is None:
        return 1
    return 3 if moves <= par else 2 if 4 * moves <= 5 * par + 3 else 1


def points(moves: int, par: int | None, hints: int) -> int:
    return (50 if hints else 100) + 25 * stars(moves, par)
