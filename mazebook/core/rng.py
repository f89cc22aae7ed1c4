"""Random choices that are the same on every platform and in every version of Python."""

from collections.abc import Iterable, Sequence
from hashlib import sha256
from random import Random
from typing import TypeVar

T = TypeVar("T")


def derive_seed(*parts: object) -> int:
    """Return a seed that depends on the text of all the parts, and is small enough for any JSON reader."""
    text = "\0".join(map(str, parts)).encode("utf-8", "surrogatepass")
    return int.from_bytes(sha256(text).digest()[:6])


def seed_number(seed: int | str) -> int:
    """Return the number for a seed that the user gave as a number or as a word."""
    return seed if isinstance(seed, int) else derive_seed(seed)


class Rng:
    """A random number generator whose choices never change.

    It is built on `Random(int).random()` alone, which is the only sequence that Python promises to keep.
    """

    def __init__(self, seed: int) -> None:
        self.random = Random(seed).random

    def below(self, limit: int) -> int:
        """Return a whole number from 0 to `limit - 1`."""
        return int(self.random() * limit)

    def pick(self, items: Sequence[T]) -> T:
        return items[int(self.random() * len(items))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        """Return the items in random order. One number is drawn for each item."""
        return sorted(items, key=lambda _: self.random())

    def share_of(self, items: Iterable[T], share: float) -> list[T]:
        """Return a random share of the items, which is at least one item unless the share is zero."""
        mixed = self.shuffled(items)
        return mixed[: max(1, round(share * len(mixed)))] if share else []
