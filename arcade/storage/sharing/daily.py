"""Works out the daily challenge's streak, its result for sharing, and how friends compare."""

from collections.abc import Hashable, Iterable
from datetime import date, timedelta
from typing import NamedTuple

from arcade.storage.hall.entries import Entry
from arcade.storage.profile import DailyFinish, Profile
from arcade.storage.sharing.folder import has_left
from arcade.storage.store import Store
from arcade.text import clip, listed, plural

DAYS_A_WEEK = 7
HOW_POINTS_ARE_EARNED = "A puzzle earns 100 points at par, and half that with hints."
# The squares of a result's picture. Many terminals have no coloured ones.
HIT, MISS, SLIP = "■", "□", "×"

_LONGEST_NAME = 16


def streak(finishes: list[DailyFinish], today: date) -> int:
    """Counts the days in a row with a finish. Today does not break it by being unplayed."""
    days = {finish.day for finish in finishes}
    day = today if today.isoformat() in days else today - timedelta(1)
    count = 0
    while (day - timedelta(count)).isoformat() in days:
        count += 1
    return count


def result_to_share(finishes: list[DailyFinish], today: date, week: "Week") -> str:
    """Returns today's result as text for sharing, or "" if nothing is finished yet."""
    lines = [
        line
        for day, game, result, picture in finishes
        if day == str(today)
        for line in (f"{game} {result.replace('*', '★')}", *picture.splitlines())
    ]
    heading = f"Arcade {today} · streak {streak(finishes, today)}"
    return "\n".join(filter(None, [heading, *lines, week.my_place])) if lines else ""


def day_and_streak(finishes: list[DailyFinish], day: str, today: date) -> str:
    """Returns the line about the day and the streak that is shown with a daily result."""
    when = date.fromisoformat(day)
    days = plural(streak(finishes, today), "day")
    return f"The challenge of {when:%A} {when.day} {when:%B} · Streak: {days}"


def days_of_week(day: date) -> list[date]:
    """Returns the days from Monday to Sunday of the week that `day` is in."""
    return [day + timedelta(number - day.weekday()) for number in range(DAYS_A_WEEK)]


class Standing(NamedTuple):
    """One player's ranked finishes."""

    name: str
    is_me: bool
    entries: list[Entry]

    def on(self, day: date) -> dict[str, Entry]:
        """Returns the player's finishes of that day, by game."""
        return {entry.game: entry for entry in self.entries if entry.daily == str(day)}

    def points(self, day: date) -> int:
        return _points(self.on(day).values())

    def during(self, days: list[date]) -> "Standing":
        return self._replace(entries=[e for day in days for e in self.on(day).values()])

    @property
    def total(self) -> int:
        return _points(self.entries)


def standings(store: Store, me: Profile, days: list[date]) -> list[Standing]:
    """Returns everyone's finishes on these days, starting with this player's.

    The list is empty if no friend has played on them, or if this player has left the shared folder.
    """
    if has_left(me):
        return []
    players: dict[Hashable, list[Entry]] = {me.name.casefold(): []}
    for entry in store.hall.dailies(days):
        players.setdefault(entry.who, []).append(entry)
    mine, *others = players.values()
    if all(isinstance(who, str) for who in players):
        return []
    return [Standing(me.name, True, mine), *(Standing(e[-1].name, False, e) for e in others)]


class Week(NamedTuple):
    """Everyone who has played this week or last. In each list, the most points come first."""

    so_far: list[Standing]
    last: list[Standing]

    @classmethod
    def of(cls, store: Store, me: Profile, today: date) -> "Week":
        this, last = days_of_week(today), days_of_week(today - timedelta(DAYS_A_WEEK))
        every = standings(store, me, last + this)

        def ranked(days: list[date]) -> list[Standing]:
            return sorted((each.during(days) for each in every), key=lambda each: -each.total)

        return cls(ranked(this), ranked(last))

    @property
    def my_place(self) -> str:
        """The player's place this week.

        It names no friends, since others may know them by other names.
        """
        totals = [each.total for each in self.so_far]
        if not (mine := next((each.total for each in self.so_far if each.is_me), 0)):
            return ""
        place = f"{'joint number' if totals.count(mine) > 1 else 'number'} {totals.index(mine) + 1}"
        return f"This week: {place} of {len(totals)}, with {plural(mine, 'point')}."

    @property
    def leaders(self) -> str:
        return _at_the_top(self.so_far, "Leading this week")

    @property
    def last_winners(self) -> str:
        return _at_the_top(self.last, "Last week's winner", "Last week's winners")


def _at_the_top(ranked: list[Standing], one: str, several: str = "") -> str:
    if not (ranked and (most := ranked[0].total)):
        return ""
    names = [each.name for each in ranked if each.total == most]
    title = several if several and len(names) > 1 else one
    return f"{title}: {_in_short(names)}, with {plural(most, 'point')}."


def _in_short(names: list[str]) -> str:
    names = [clip(name, _LONGEST_NAME) for name in names]
    return listed(names if len(names) <= 2 else [names[0], plural(len(names) - 1, "other")])


def how_i_stand(every: list[Standing], today: date) -> str:
    """Compares the player with the friend who did best today, in games that both have finished."""
    mine = next((each.on(today) for each in every if each.is_me), {})
    rivals = [each for each in every if not each.is_me and each.on(today)]
    names = [clip(each.name, _LONGEST_NAME) for each in rivals]
    leads = [
        (*_lead(rival.on(today), mine), name)
        for rival, name in zip(rivals, names, strict=True)
        if rival.on(today).keys() & mine
    ]
    if not rivals:
        return ""
    if not leads:
        return f"{_in_short(names)} {'have' if names[1:] else 'has'} played today."
    lead, margin, name = max(leads)
    if not lead:
        return f"You and {name} are level today."
    winner, loser = (name, "you") if lead > 0 else ("You", name)
    return f"{winner} beat {loser} today by {margin}."


def _lead(theirs: dict[str, Entry], mine: dict[str, Entry]) -> tuple[float, str]:
    """Returns how many points the friend is ahead, and the margin in words."""
    scores = [(theirs[game].daily_score, mine[game].daily_score) for game in mine if game in theirs]
    lead = sum(their.exact_points - my.exact_points for their, my in scores)
    gaps = [(my.taken - their.taken, my.unit) for their, my in scores if my.taken != their.taken]
    if gaps and all(gap * lead > 0 for gap, _ in gaps):
        return lead, listed([plural(abs(gap), unit) for gap, unit in gaps])
    points = sum(their.points - my.points for their, my in scores)
    return points, plural(abs(points), "point")


def _points(entries: Iterable[Entry]) -> int:
    return sum(entry.daily_score.points for entry in entries)
