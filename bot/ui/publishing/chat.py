"""Know how much has been posted below a message. The bot cannot read chat, so it only counts."""

from bisect import bisect_right
from collections.abc import Container

from cachetools import LRUCache

LISTS = 4000
KEPT = 12
"""Whatever is this far up is out of sight."""
EVERYONE = 0


class Chat:
    """The ids of the latest messages, by their channel and who sees them. A later message has a higher id."""

    def __init__(self) -> None:
        self._latest: LRUCache[tuple[int, int], list[int]] = LRUCache(LISTS)

    def posted(self, channel_id: int, message_id: int, seen_by: int = EVERYONE) -> None:
        key = channel_id, seen_by
        self._latest[key] = sorted({*self._latest.get(key, ()), message_id})[-KEPT:]

    def deleted(self, channel_id: int, message_ids: Container[int], seen_by: int = EVERYONE) -> None:
        if (key := (channel_id, seen_by)) in self._latest:
            self._latest[key] = [each for each in self._latest[key] if each not in message_ids]

    def below(self, channel_id: int, message_id: int, seen_by: int = EVERYONE) -> int:
        """A user sees their own private messages among the public ones."""
        lists = (self._latest.get((channel_id, each), ()) for each in {EVERYONE, seen_by})
        return sum(len(latest) - bisect_right(latest, message_id) for latest in lists)
