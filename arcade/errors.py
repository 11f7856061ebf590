"""The errors that are shown to the player as a message, with no traceback."""


class ArcadeError(Exception):
    """Something could not be done. The message is one line that names the cause."""


class UsageError(ArcadeError):
    """The arguments are well formed, but ask for something that is not allowed."""


class LimitError(ArcadeError):
    """Input is past one of the documented limits."""


class OutOfReachError(ArcadeError):
    """Saved data cannot be used just now. It is not lost, and a later try may succeed."""


class FormatError(ArcadeError):
    """A file or a text is not in the format that was expected."""


def cause_of(error: OSError) -> str:
    """Returns the system's words for a failure, without the error number and the path."""
    return error.strerror or str(error)
