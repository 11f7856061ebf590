"""Imports something only when it is first needed. All late imports go through here.

This keeps a game, a command or a slow library from delaying the start of all the others.
"""

from dataclasses import dataclass
from pkgutil import resolve_name
from typing import Generic, TypeVar, cast

Value = TypeVar("Value")


@dataclass(frozen=True)
class Lazy(Generic[Value]):
    name: str  # written as `package.module:attribute`

    def load(self) -> Value:
        return cast(Value, resolve_name(self.name))
