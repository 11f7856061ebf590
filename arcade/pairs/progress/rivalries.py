"""Games of several players: who has beaten whom, and how often."""

from collections import Counter
from typing import NamedTuple, Self

from arcade.pairs.rules.game import PairsGame
from arcade.pairs.rules.setup import Player, computer_word
from arcade.storage.record_file import RecordFile
from arcade.storage.records import Format, Record, get_list, get_text
from arcade.storage.store import Store
from arcade.text import printable

_FORMAT = Format("games of several players")


class _Contest(NamedTuple):
    identity: str
    players: list[str]  # a person's folder, which outlasts a new name, or such as `cpu:easy`
    names: list[str]
    winners: list[str]

    def to_record(self) -> Record:
        return self._asdict()

    @classmethod
    def from_record(cls, record: Record) -> Self:
        players, names, winners = (get_list(record, field, str) for field in cls._fields[1:])
        if len(players) != len(names):
            raise ValueError("each player needs a name")
        return cls(get_text(record, "identity"), players, list(map(printable, names)), winners)


class Rivalry(NamedTuple):
    """All the games among one set of players."""

    wins: dict[str, int]  # by name, and outright
    ties: int


class Rivalries:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._file = RecordFile(store.disk, "pairs-rivalries", _FORMAT, _Contest.from_record)

    def record(self, identity: str, game: PairsGame) -> None:
        players = game.setup.players
        for player in players:
            if not player.strength:
                self._store.profile(player.name).enrol(None)
        names, winners = [player.name for player in players], list(map(self._key, game.winners))
        contest = _Contest(identity, list(map(self._key, players)), names, winners)
        self._file.add(contest, lambda each: each.identity)

    def among(self, players: tuple[Player, ...]) -> Rivalry:
        wanted = sorted(map(self._key, players))
        return self._totals([each for each in self._file.read() if sorted(each.players) == wanted])

    def of(self, name: str) -> list[Rivalry]:
        """The most recently played first."""
        key = self._key(Player(name))
        groups: dict[tuple[str, ...], list[_Contest]] = {}
        for each in reversed(self._file.read()):
            if key in each.players:
                groups.setdefault(tuple(sorted(each.players)), []).append(each)
        return list(map(self._totals, groups.values()))

    def _totals(self, contests: list[_Contest]) -> Rivalry:
        if not contests:
            return Rivalry({}, 0)
        wins = Counter(each.winners[0] for each in contests if len(each.winners) == 1)
        current = self._store.players.names_by_folder()
        seats = zip(contests[0].players, contests[0].names, strict=True)
        named = {current.get(key, name): wins[key] for key, name in seats}
        return Rivalry(named, len(contests) - wins.total())

    def _key(self, player: Player) -> str:
        if player.strength:  # a second Easy is called Easy 2
            return computer_word(player.strength) + player.name.partition(" ")[2]
        return self._store.profile(player.name).folder
