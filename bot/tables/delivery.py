"""What the publisher reports of a public message."""

from enum import Enum, auto


class Delivery(Enum):
    DELIVERED = auto()
    FORBIDDEN = auto()
    LOCKED = auto()
    CHANNEL_GONE = auto()
    MESSAGE_DELETED = auto()
