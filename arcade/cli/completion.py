"""Tab completion for the shell. It is loaded only to complete a word or to print the script."""

from argparse import Action, ArgumentParser

from argcomplete.completers import FilesCompleter
from argcomplete.finders import CompletionFinder
from argcomplete.shell_integration import shellcode

from arcade.kit.game import Host
from arcade.kit.options import suggestions_for

_PATHS = "FILE", "PATH", "FOLDER"


def complete(parser: ArgumentParser, host: Host) -> None:
    """Gives the shell its suggestions, and ends the process."""

    def values(prefix: str, action: Action, **_: object) -> list[str]:
        names, or_files = suggestions_for(action, host)
        files = FilesCompleter()(prefix) if or_files or action.metavar in _PATHS else []
        return [*names, *files]

    # It takes any callable, though its annotation asks for a class of its own.
    CompletionFinder()(parser, always_complete_options=False, default_completer=values)  # type: ignore[arg-type]


def script_for(shell: str) -> str:
    return str(shellcode(["arcade"], shell=shell))
