"""Hashes content into short keys. Saved data is stored under them, so they must never change."""

from hashlib import blake2b


def digest(data: bytes, size: int) -> str:
    """Returns a hash of `size` bytes, in hexadecimal."""
    return blake2b(data, digest_size=size).hexdigest()
