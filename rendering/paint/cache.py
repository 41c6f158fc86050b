"""Caches that are bounded by bytes, since their entries differ a thousandfold in size."""

from collections import OrderedDict
from collections.abc import Callable
from functools import wraps
from typing import Any, Protocol, TypeVar, TypeVarTuple

ENTRY_OVERHEAD = 800  # The key, and the Python objects round an entry's pixels.


class Weighed(Protocol):
    @property
    def weight(self) -> int:
        """Count the bytes held."""


Args = TypeVarTuple("Args")
Value = TypeVar("Value", bound=Weighed)


class Cache:
    """A decorator. The functions that it wraps share one budget of bytes, and the least lately used goes.

    A frame looks up hundreds of entries, and cachetools takes several times as long over each.
    """

    def __init__(self, budget: int) -> None:
        self.budget, self.used = budget, 0
        self._entries: OrderedDict[object, Any] = OrderedDict()

    def __call__(self, make: Callable[[*Args], Value]) -> Callable[[*Args], Value]:
        @wraps(make)
        def cached(*args: *Args) -> Value:
            key = make, args
            value: Value | None = self._entries.get(key)
            if value is None:
                self._add(key, value := make(*args))
            else:
                self._entries.move_to_end(key)
            return value

        return cached

    def _add(self, key: object, value: Weighed) -> None:
        self._entries[key] = value
        self.used += value.weight + ENTRY_OVERHEAD
        while self.used > self.budget:
            self.used -= self._entries.popitem(last=False)[1].weight + ENTRY_OVERHEAD


def to_keep(data: bytes) -> bytes:
    """Copy an encoder's output. It is the trimmed start of a large buffer, and kept, it would split the heap.

    Thousands of such pieces leave holes that add up to far more than they do.
    """
    return memoryview(data).tobytes()


# Apart, so that a flood of new names never pushes out the cards.
SPRITES = Cache(9_000_000)
SHAPES = Cache(4_500_000)
SENTENCES = Cache(500_000)
PACKED = Cache(3_000_000)
GLYPHS = Cache(2_000_000)
