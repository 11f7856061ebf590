"""The root of the errors that are a player's to read, not a programmer's."""


class ArcadeError(Exception):
    """Something could not be done. The message is one line that names the cause."""


class UsageError(ArcadeError):
    """The arguments are well formed, but ask for something that is not allowed."""


class LimitError(ArcadeError):
    """Input is past one of the documented limits."""


class OutOfReachError(ArcadeError):
    """Saved data cannot be used just now. It is not lost, and a later try may succeed."""


class FormatError(ArcadeError):
    """Text is not what it was read as."""


def cause_of(error: OSError) -> str:
    """The system's own words for a failure, without the error number and the path."""
    return error.strerror or str(error)
