"""Defines the commands and their default keys, and applies the keys that the player chose."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cached_property, partial

from arcade.screen.bindings import Binding, always
from arcade.screen.events import NAMED_KEYS
from arcade.storage.settings import Setting, SettingsError

Chosen = Mapping[str, tuple[str, ...]]


class Command:
    """Something that a key can do. The settings file uses its attribute's name, in lower case.

    `places` names the screens where it works, and is empty if it works everywhere. Two commands may
    have the same key if they share no place.

    The settings file may not take away the last key of a `needed` command. Never mark a new command
    as needed, because that would make old settings files invalid. A command with no key can still
    be run from the command list.
    """

    def __init__(
        self,
        keys: str = "",
        places: str = "",
        *,
        help: str = "",
        label: str = "",
        needed: bool = False,
        repeats: bool = False,
        routine: bool = False,
    ) -> None:
        self.keys = tuple(keys.split())
        self.places = set(places.split())
        self.help = help  # its line in the help and in the command list
        self.label = label  # its line in the command list only
        self.needed = needed
        self.repeats = repeats  # in the footer, each press of a double click counts
        self.routine = routine  # a move or a digit, which the command list puts last

    def __set_name__(self, _owner: type, name: str) -> None:
        self.name = name.lower()

    def shares_a_place_with(self, other: "Command") -> bool:
        return not (self.places and other.places and self.places.isdisjoint(other.places))


class Keys:
    """The commands that belong to no one game. A game adds its own in a subclass."""

    LEFT = Command("left h a", needed=True, repeats=True, routine=True)
    UP = Command("up k w", needed=True, repeats=True, routine=True)
    DOWN = Command("down j s", needed=True, repeats=True, routine=True)
    RIGHT = Command("right l d", needed=True, repeats=True, routine=True)
    SELECT = Command("enter space", needed=True)
    HELP = Command("? f1", help="Show this help", needed=True)
    BACK = Command("q escape", needed=True)
    HALL_OF_FAME = Command("f", help="Hall of Fame", needed=True)
    WATCH = Command("v", help="Watch a solution", needed=True)
    COMMANDS = Command(":", help="All commands")

    FIRST = Command("home", "lists replay", routine=True)
    LAST = Command("end", "lists replay", routine=True)
    PAGE_UP = Command("page-up", "lists", routine=True)
    PAGE_DOWN = Command("page-down", "lists", routine=True)
    SEARCH = Command("/", "lists", help="Search")
    CANCEL = Command("escape", "typing")
    ACCEPT = Command("enter", "typing")
    ERASE = Command("backspace", "typing")
    ERASE_NEXT = Command("delete", "typing")
    ERASE_ALL = Command("ctrl-u", "typing")
    YES = Command("y", "questions")
    NO = Command("n", "questions")

    GO_TO_MOVE = Command("", "replay")
    PLAY_OR_PAUSE = Command("space p", "replay", help="Pause or play")
    SLOWER = Command("-", "replay", repeats=True)
    FASTER = Command("+ =", "replay", repeats=True)

    CHANGE_PLAYER = Command("n", "menu", help="Change player")
    PLAYERS = Command("tab", "names", help="Rename or remove players")
    RENAME = Command("r", "players lists", help="Rename")
    REMOVE = Command("x delete", "players lists hall", help="Remove")
    ALL_TABLES = Command("tab /", "hall", help="List all the tables")
    NEXT_CHART = Command("tab", "statistics", help="Next chart")
    ALL_KEYS = Command("tab", "help")
    BESTS = Command("b", "hall", help="Each player's best, or every entry")
    FRIENDS = Command("n", "hall", help="Share scores with friends")
    COPY_RESULT = Command("c", "daily", help="Copy today's result")

    @classmethod
    def commands(cls) -> list[Command]:
        members = (vars(owner).values() for owner in reversed(cls.__mro__))
        return [member for each in members for member in each if isinstance(member, Command)]


ERASERS = Keys.ERASE, Keys.ERASE_NEXT
_ERASING_KEYS = "backspace", "delete"
_ACCEPT_AND_CANCEL = Keys.ACCEPT, Keys.CANCEL
# These act only while text or a number is being typed, so they can share a key with anything.
_ONLY_WHILE_TYPING = {*_ACCEPT_AND_CANCEL, *ERASERS, Keys.ERASE_ALL}


class Keymap:
    def __init__(self, chosen: Chosen) -> None:
        self._chosen = chosen

    @cached_property
    def while_typing(self) -> "Keymap":
        return _TypingKeymap(self._chosen)

    def is_chosen(self, command: Command) -> bool:
        return command.name in self._chosen

    def bind(
        self,
        commands: Command | Sequence[Command],
        action: Callable[[], object],
        *,
        help: str | None = None,
        footer: str = "",
        when: Callable[[], object] = always,
        label: str | None = None,
    ) -> Binding:
        """Binds the commands' keys to an action.

        `help` and `label` default to those of the first command. An empty `help` leaves the binding
        out of the screen's help.
        """
        listed = [commands] if isinstance(commands, Command) else commands
        if help is None:
            help = listed[0].help if listed else ""
        if label is None:
            label = listed[0].label if listed else ""
        keys = tuple(key for each in listed for key in self._keys_of(each))
        names, keeps_keys = (
            tuple(each.name for each in listed),
            not _ONLY_WHILE_TYPING.isdisjoint(listed),
        )
        repeats = any(each.repeats for each in listed)
        routine = any(each.routine for each in listed)
        return Binding(keys, action, help, footer, when, label, names, keeps_keys, repeats, routine)

    def bind_up_and_down(
        self,
        action: Callable[[int], object],
        *,
        help: str = "Move",
        footer: str = "move",
        when: Callable[[], object] = always,
    ) -> list[Binding]:
        """Binds the up key to `action(-1)`, and the down key to `action(1)`."""
        return [
            self.bind(
                command,
                partial(action, way),
                help=help,
                footer=footer,
                when=when,
                label=f"Move {command.name}",
            )
            for command, way in ((Keys.UP, -1), (Keys.DOWN, 1))
        ]

    def resolve_clashes(self, bindings: Sequence[Binding]) -> list[Binding]:
        """Takes each key that the player chose for a command away from the other bindings."""
        owners = [
            {key for name in each.names for key in self._chosen.get(name, ())} for each in bindings
        ]
        taken = set().union(*owners)
        resolved = []
        for binding, own in zip(bindings, owners, strict=True):
            lost = set() if binding.keeps_keys else taken - own
            keys = tuple(key for key in dict.fromkeys(binding.keys) if key not in lost)
            resolved.append(binding if keys == binding.keys else replace(binding, keys=keys))
        return resolved

    def _keys_of(self, command: Command) -> tuple[str, ...]:
        return self._chosen.get(command.name, command.keys)


class _TypingKeymap(Keymap):
    """The keymap that applies while text is being typed.

    Keys that type a character run no command, and the keys that accept or cancel a prompt do
    nothing else. A command that this leaves with no key gets its default keys back.
    """

    def __init__(self, chosen: Chosen) -> None:
        usable = {name: _usable_while_typing(name, keys) for name, keys in chosen.items()}
        accept, cancel = (usable.get(each.name, each.keys) for each in _ACCEPT_AND_CANCEL)
        for name in usable.keys() - {each.name for each in _ACCEPT_AND_CANCEL}:
            # In a list's search, the select command also accepts, so it may share that key.
            reserved = cancel if name == Keys.SELECT.name else accept + cancel
            usable[name] = tuple(key for key in usable[name] if key not in reserved)
        super().__init__({name: keys for name, keys in usable.items() if keys})

    def _keys_of(self, command: Command) -> tuple[str, ...]:
        return _usable_while_typing(command.name, super()._keys_of(command))


def _usable_while_typing(command: str, keys: tuple[str, ...]) -> tuple[str, ...]:
    erases = any(command == each.name for each in ERASERS)
    kept_for_text = ("space",) if erases else ("space", *_ERASING_KEYS)
    return tuple(key for key in keys if len(key) > 1 and key not in kept_for_text)


def keys_setting(games_keys: Iterable[type[Keys]]) -> Setting[Chosen]:
    """Returns the `[keys]` setting, which covers the shared commands and those of these games."""

    def check(key: str, table: object) -> Chosen:
        if not isinstance(table, dict):
            raise SettingsError(key, "a table, starting with [keys]")
        commands = list(dict.fromkeys(c for keys in games_keys for c in keys.commands()))
        names = dict.fromkeys(command.name for command in commands)
        if unknown := [name for name in table if name not in names]:
            raise SettingsError(
                f"keys.{unknown[0]} is unknown; a key", f"one of {', '.join(names)}"
            )
        chosen = {name: _key_names(name, keys) for name, keys in table.items()}
        for command in _ACCEPT_AND_CANCEL:
            if not _usable_while_typing(command.name, chosen.get(command.name, command.keys)):
                raise SettingsError(f"keys.{command.name}", "a key that types nothing, such as f2")
        _check_for_clashes(commands, chosen)
        return chosen

    return Setting("keys", {}, check)


def _key_names(command: str, keys: object) -> tuple[str, ...]:
    given = keys if isinstance(keys, list) else [keys]
    if not given or any(type(name) not in (str, int) for name in given):
        raise SettingsError(f"keys.{command}", 'a key or a list of keys, such as ["x", "f2"]')
    names = tuple(name if len(name) == 1 else name.lower() for name in map(str, given))
    if any(name not in NAMED_KEYS and (len(name) != 1 or name <= " ") for name in names):
        raise SettingsError(f"keys.{command}", f"one character or one of {', '.join(NAMED_KEYS)}")
    return names


def _check_for_clashes(commands: list[Command], chosen: Chosen) -> None:
    for other in commands:
        kept = set(chosen.get(other.name, other.keys))
        for command in commands:
            if (
                command.name != other.name
                and command.name in chosen
                and command.shares_a_place_with(other)
            ):
                lost = kept.intersection(chosen[command.name])
                kept -= lost
                if lost and (other.name in chosen or (other.needed and not kept)):
                    allowed = f"a key that {other.name} does not need"
                    raise SettingsError(f"keys.{command.name}", allowed)
