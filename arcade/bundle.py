"""Named parts that are handed on together, and never compared or stored."""

from typing import Any, Self, dataclass_transform


@dataclass_transform(eq_default=False)
class Bundle:
    """Declared like a dataclass, and mypy checks it as one.

    Making a dataclass or a `NamedTuple` compiles code, which a dozen of these would add to every
    start. This compiles none.
    """

    def __init__(self, *in_order: Any, **named: Any) -> None:
        vars(self).update(zip(type(self).__annotations__, in_order, strict=False), **named)

    def replace(self, **changes: Any) -> Self:
        return type(self)(**vars(self) | changes)
