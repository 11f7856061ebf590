"""The keys of the Hall of Fame's tables. They are stored, so they must never change."""


def table_key(game: str, contest: str, daily: str = "") -> str:
    return f"daily {daily} {game.lower()}" if daily else f"{game.lower()} {contest}"
