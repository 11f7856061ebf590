"""Answers the shell's Tab. Loaded only for that, or to print the script that sets it up."""

from argparse import Action, ArgumentParser

from argcomplete.completers import FilesCompleter
from argcomplete.finders import CompletionFinder
from argcomplete.shell_integration import shellcode

from arcade.kit.game import Host
from arcade.kit.options import suggestions_for

_PATHS = "FILE", "PATH", "FOLDER"


def complete(parser: ArgumentParser, host: Host) -> None:
    """Ends the process."""

    def values(prefix: str, action: Action, **_: object) -> list[str]:
        names, or_files = suggestions_for(action, host)
        files = FilesCompleter()(prefix) if or_files or action.metavar in _PATHS else []
        return [*names, *files]

    # It takes any callable, though its annotation asks for a class of its own.
    CompletionFinder()(parser, always_complete_options=False, default_completer=values)  # type: ignore[arg-type]


def script_for(shell: str) -> str:
    return str(shellcode(["arcade"], shell=shell))
