"""Know how much has been posted below a message. The bot cannot read chat, so it only counts."""

from bisect import bisect_right
from collections.abc import Container

from cachetools import LRUCache

CHANNELS = 2000
KEPT = 12
"""Whatever is this far up is out of sight."""


class Chat:
    """The ids of each channel's latest messages. A later message has a higher id."""

    def __init__(self) -> None:
        self._latest: LRUCache[int, list[int]] = LRUCache(CHANNELS)

    def posted(self, channel_id: int, message_id: int) -> None:
        self._latest[channel_id] = sorted({*self._latest.get(channel_id, ()), message_id})[-KEPT:]

    def deleted(self, channel_id: int, message_ids: Container[int]) -> None:
        if channel_id in self._latest:
            self._latest[channel_id] = [each for each in self._latest[channel_id] if each not in message_ids]

    def below(self, channel_id: int, message_id: int) -> int:
        latest = self._latest.get(channel_id, ())
        return len(latest) - bisect_right(latest, message_id)
