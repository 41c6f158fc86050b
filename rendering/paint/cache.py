"""Caches that are bounded by bytes, since their entries differ a thousandfold in size."""

from collections.abc import Callable
from typing import Any, Protocol, TypeVar, TypeVarTuple

from cachetools import LRUCache, cached

ENTRY_OVERHEAD = 800  # The key, and the Python objects round an entry's pixels.


class Weighed(Protocol):
    @property
    def weight(self) -> int:
        """Count the bytes held."""


Args = TypeVarTuple("Args")
Value = TypeVar("Value", bound=Weighed)


class Cache:
    """A decorator. The functions that it wraps share one budget of bytes."""

    def __init__(self, budget: int) -> None:
        self.entries: LRUCache[Any, Any] = LRUCache(budget, lambda value: value.weight + ENTRY_OVERHEAD)

    def __call__(self, make: Callable[[*Args], Value]) -> Callable[[*Args], Value]:
        return cached(self.entries, key=lambda *args: (make, args))(make)


# Apart, so that a flood of new names never pushes out the cards.
SPRITES = Cache(10_500_000)
SHAPES = Cache(6_000_000)
SENTENCES = Cache(500_000)
PACKED = Cache(3_000_000)
GLYPHS = Cache(2_000_000)
