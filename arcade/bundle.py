"""Named parts that are handed on together, and never stored. Each equals only itself."""

from typing import Any, Self, dataclass_transform


@dataclass_transform(eq_default=False)
class Bundle:
    """Declared like a dataclass, and mypy checks it as one.

    Making a dataclass or a `NamedTuple` compiles code, which a dozen of these would add to every
    start. This compiles none.
    """

    def __init__(self, *in_order: Any, **named: Any) -> None:
        kind = type(self)
        parts = kind.__annotations__.keys()
        given = dict(zip(parts, in_order, strict=False), **named)
        each_once = len(given) == len(in_order) + len(named) and given.keys() <= parts
        if not (each_once and parts - given.keys() <= vars(kind).keys()):
            raise TypeError(f"{kind.__name__} takes {', '.join(parts)}")
        vars(self).update(given)

    def replace(self, **changes: Any) -> Self:
        return type(self)(**vars(self) | changes)
