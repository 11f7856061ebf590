"""Many positions side by side, so that one operation on an integer acts on them all.

A code is one position as bytes. A plane is one bit of each: bit n of plane p is bit p of code n.
"""

from collections.abc import Iterator, Sequence
from itertools import accumulate
from struct import Struct

Code = bytes
Plane = int

# How far apart the bits and the rows of each swap are, which bits move, and from which rows.
_SWAPS = (4, 0x0F, (0, 1, 2, 3)), (2, 0x33, (0, 1, 4, 5)), (1, 0x55, (0, 2, 4, 6))
_ZEROS_AND_ONES = bytes.maketrans(b"01", b"\0\1")
_ONES_IN_BYTE = bytes(byte.bit_count() for byte in range(256))


def planes_of(codes: Sequence[Code], width: int) -> list[Plane]:
    """The planes of the first `width` bytes of the codes."""
    joined, step = b"".join(codes), len(codes[0])
    planes = []
    for byte in range(width):
        rows = (joined[byte + step * row :: 8 * step] for row in range(8))
        planes += _transposed([int.from_bytes(row, "little") for row in rows], len(codes))
    return planes


def codes_of(planes: Sequence[Plane], count: int) -> Sequence[Code]:
    """The reverse of `planes_of`."""
    width, length = (len(planes) + 7) // 8, (count + 7) // 8
    padded = [*planes, *[0] * 7]
    joined = bytearray(8 * length * width)
    for byte in range(width):
        for row, bits in enumerate(_transposed(padded[8 * byte : 8 * byte + 8], count)):
            joined[byte + width * row :: 8 * width] = bits.to_bytes(length, "little")
    return Struct(f"{width}s" * count).unpack_from(joined)


def _transposed(rows: list[int], count: int) -> list[int]:
    """Byte n of eight integers is a square of 8 by 8 bits. Flips every square on its diagonal."""
    every_byte = int.from_bytes(b"\1" * ((count + 7) // 8))
    for shift, bits, firsts in _SWAPS:
        mask = every_byte * bits
        for row in firsts:
            swapped = (rows[row] >> shift ^ rows[row + shift]) & mask
            rows[row + shift] ^= swapped
            rows[row] ^= swapped << shift
    return rows


def flags_of(plane: Plane) -> bytes:
    """A byte for each bit, lowest first, up to the last that is set."""
    return f"{plane:b}".encode()[::-1].translate(_ZEROS_AND_ONES)


def members(plane: Plane) -> Iterator[int]:
    """Which bits are set, counting from 1. Quicker than `flags_of` where they are few."""
    return accumulate(map(len, f"{plane:b}"[::-1].replace("1", "1,").split(",")[:-1]))


class BitCounter:
    """Counts, in each of many codes, how many of some chosen bits are set: at most 255."""

    def __init__(self, chosen: Code) -> None:
        self._width = len(chosen)
        self._tables = [
            (byte, bytes(value & bits for value in range(256)).translate(_ONES_IN_BYTE))
            for byte, bits in enumerate(chosen)
            if bits
        ]

    def count(self, joined_codes: bytes) -> bytes:
        # Adding two long integers adds each of their bytes, as none overflows.
        total = sum(
            int.from_bytes(joined_codes[byte :: self._width].translate(table))
            for byte, table in self._tables
        )
        return total.to_bytes(len(joined_codes) // self._width)
