"""Short names for content. Saved data is filed under them, so they must never change."""

from hashlib import blake2b


def digest(data: bytes, size: int) -> str:
    """Twice `size` hexadecimal digits."""
    return blake2b(data, digest_size=size).hexdigest()
