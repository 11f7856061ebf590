"""Imports the unfinished games, the results and the set-ups of Pairs."""

import os
from collections.abc import Iterator, Sequence
from itertools import count

from arcade.legacy.files import OldFiles, checked
from arcade.legacy.pairs_records import OldContest, OldGame, OldResult, OldSetup
from arcade.legacy.players import OldPlayer
from arcade.pairs.progress.games import GameRow, State, write_game
from arcade.pairs.progress.unfinished import SavedPairs
from arcade.pairs.rules.setup import Player, Setup
from arcade.storage.database import Database


def names_in_pairs_setups(old: OldFiles) -> Iterator[str]:
    for folder in old.names("players"):
        for record in old.read(f"players/{folder}/pairs-setup", OldSetup):
            yield from (seat.name for seat in record.players)


def bring_pairs(database: Database, old: OldFiles, players: list[OldPlayer]) -> None:
    games = _Games(database, players)
    for player in players:
        owner, alone = player.profile.id, (Player(player.profile.name),)
        results = player.read("pairs-history", OldResult)
        for past in {each.id or number: each for number, each in enumerate(results)}.values():
            setup = Setup(past.variant, alone)
            row = GameRow.of(past.id, State.FINISHED, setup)._replace(
                date=past.date,
                attempts=past.attempts,
                slips=past.slips,
                seconds=past.seconds,
                practice=past.practice,
            )
            games.add(owner, row, setup)
        for game in _unfinished(player)[::-1]:
            saved = SavedPairs(game.id, game.game, game.seconds, game.practice, game.daily)
            games.add(owner, saved.row(State.UNFINISHED), game.setup, game.folders)
        setups = player.read("pairs-setup", OldSetup)
        for form in reversed(dict.fromkeys(each.form for each in setups)):  # the newest was first
            last = next(each for each in setups if each.form == form)
            row = GameRow.of(f"{owner} {form}", State.SET_UP, last.setup)._replace(form=form)
            games.add(owner, row, last.setup, last.folders)
    for contest in old.read("pairs-rivalries", OldContest):
        row = GameRow.of(contest.identity, State.FINISHED, contest.setup)
        games.add(None, row, contest.setup, contest.players, contest.winners)


def _unfinished(player: OldPlayer) -> list[OldGame]:
    """Returns the unfinished games, latest first. Of two copies of a game, it keeps the longer."""
    games: dict[object, OldGame] = {}
    ended = []
    for folder in player.folders:
        for name in f"players/{folder}/pairs-game.jsonl", f"players/{folder}/pairs-daily.jsonl":
            for number, fields in player.old.objects(name):
                if "ended" in fields:
                    ended.append(fields["ended"])
                    continue
                with player.old.skipping_damage(name, number):
                    game = checked(fields, OldGame)
                    other = games.setdefault(key := game.id or tuple(game.deal), game)
                    games[key] = game if len(game.turns) > len(other.turns) else other
    return [game for game in games.values() if game.id not in ended]


class _Games:
    """Writes games to the database. They must be added oldest first."""

    def __init__(self, database: Database, players: list[OldPlayer]) -> None:
        self._database = database
        self._order = count()  # the clock may be too coarse to tell them apart
        self._by_folder = {folder: each.profile.id for each in players for folder in each.folders}
        self._by_name = {name: each.profile.id for each in players[::-1] for name in each.formerly}
        self._by_name |= {each.profile.name.casefold(): each.profile.id for each in players}

    def add(
        self,
        owner: str | None,
        row: GameRow,
        setup: Setup,
        folders: Sequence[str] = (),
        winners: Sequence[str] = (),
    ) -> None:
        database = self._database
        # An id was once made from the deal, which all who play a daily game share.
        if not row.id or database.value("SELECT 1 FROM pairs_game WHERE id = ?", row.id):
            row = row._replace(id=os.urandom(8).hex())
        write_game(database, owner, row, setup)
        database.run("UPDATE pairs_game SET saved_at = ? WHERE id = ?", next(self._order), row.id)
        for seat, (name, strength) in enumerate(setup.players):
            folder = folders[seat] if folders else ""
            person = self._by_folder.get(folder) if folder else self._by_name.get(name.casefold())
            statement = "UPDATE pairs_seat SET player = ?, won = ? WHERE game = ? AND seat = ?"
            database.run(statement, None if strength else person, folder in winners, row.id, seat)
