"""Unfinished games of Pairs, which several windows may have open at once."""

import os
from typing import NamedTuple, Self

from arcade.digest import digest
from arcade.pairs.progress.records import play_record, read_play, read_setup, setup_record
from arcade.pairs.progress.seats import SeatFolders, as_named_today, read_folders
from arcade.pairs.rules.game import PairsGame
from arcade.storage.players import Players
from arcade.storage.profile import Profile
from arcade.storage.records import Format, Record, encode, get, get_seconds, get_text
from arcade.text import listed, plural

_MOST_ENDED = 50


def _upgrade(record: Record, _version: int) -> Record:
    """Version 1 had one game, without an identity."""
    return {"id": digest(encode({"deal": record.get("deal")}), 8), **record}


_FORMAT = Format("game", 2, _upgrade)


class SavedPairs(NamedTuple):
    identity: str
    game: PairsGame
    seconds: float = 0
    practice: bool = False  # dealt from a chosen seed
    daily: str = ""
    folders: SeatFolders = ()

    @classmethod
    def new(
        cls, game: PairsGame, folders: SeatFolders = (), *, practice: bool = False, daily: str = ""
    ) -> Self:
        return cls(os.urandom(8).hex(), game, 0, practice, daily, folders)

    def summary(self, players: Players) -> str:
        setup, attempts = self.game.setup, plural(len(self.game.attempts), "attempt")
        company = ""
        if not setup.is_solo:
            seats = as_named_today(setup, self.folders, players).players
            company = f", by {listed([each.name for each in seats])}"
        return f"{setup.variant}{', practice' * self.practice}: {attempts} so far{company}."

    def is_ordinary(self) -> bool:
        """The daily game cannot be dealt again or set up differently."""
        return not self.daily

    def to_record(self) -> Record:
        facts = {"seconds": round(self.seconds, 3), "practice": self.practice, "daily": self.daily}
        game = setup_record(self.game.setup) | play_record(self.game)
        return {"id": self.identity, **game, **facts, "folders": list(self.folders)}

    @classmethod
    def from_record(cls, record: Record) -> Self:
        game = read_play(record, read_setup(record))
        if game.over:
            raise ValueError("the game is finished")
        practice, daily = get(record, "practice", bool), get_text(record, "daily")
        folders = read_folders(record, game.setup)
        return cls(get_text(record, "id"), game, get_seconds(record), practice, daily, folders)


class Ended(NamedTuple):
    """A note for other windows that a game was finished or given up."""

    identity: str

    def to_record(self) -> Record:
        return {"ended": self.identity}


_Line = SavedPairs | Ended


def _read_line(record: Record) -> _Line:
    return Ended(get_text(record, "ended")) if "ended" in record else SavedPairs.from_record(record)


class UnfinishedPairs:
    """The last played comes first. Daily games have a file of their own."""

    def __init__(self, profile: Profile, daily: str = "") -> None:
        self._daily = daily
        self._file = profile.file(f"pairs-{'daily' if daily else 'game'}", _FORMAT, _read_line)

    def waiting(self) -> list[SavedPairs]:
        games = (line for line in self._file.read() if isinstance(line, SavedPairs))
        return [saved for saved in games if saved.daily == self._daily]

    def latest(self) -> SavedPairs | None:
        return next(iter(self.waiting()), None)

    def news_of(self, saved: SavedPairs) -> SavedPairs | Ended | None:
        """Another window may have ended this game, or made attempts that cannot be left out."""
        lines, ended = self._file.read(), Ended(saved.identity)
        if ended in lines:
            return ended
        return next((other for other in lines if _supersedes(other, saved)), None)

    def save(self, saved: SavedPairs) -> None:
        """In the background."""
        game = saved.game
        frozen = saved._replace(game=PairsGame(game.setup, game.deal, game.turns))
        self._file.update(lambda lines: _with(lines, frozen), later=saved.identity)

    def end(self, saved: SavedPairs) -> None:
        self._file.update(lambda lines: _with(lines, Ended(saved.identity)))


def summary_of(games: list[SavedPairs], players: Players) -> str:
    return games[0].summary(players) if len(games) == 1 else f"{len(games)} unfinished games."


def _supersedes(old: _Line, new: _Line) -> bool:
    if isinstance(old, Ended) or isinstance(new, Ended):
        return old.identity == new.identity and isinstance(old, Ended)
    theirs, ours = old.game.turns, new.game.turns
    return old.identity == new.identity and theirs != ours and len(theirs) >= len(ours)


def _with(lines: list[_Line], new: _Line) -> list[_Line]:
    if any(_supersedes(old, new) for old in lines):
        return lines
    lines = [new, *(old for old in lines if old.identity != new.identity)]
    games = [line for line in lines if isinstance(line, SavedPairs)]
    ended = [line for line in lines if isinstance(line, Ended)]
    return [*games, *ended[:_MOST_ENDED]]
