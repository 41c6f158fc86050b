"""A message that is kept current."""

from abc import ABC, abstractmethod
from enum import IntEnum

UNSEEN_SLOWNESS = 10
"""A message that nobody is likely to be looking at is edited this many times less often."""


class Priority(IntEnum):
    TURN = 0
    """The hand of the seat to move."""
    PUBLIC = 1
    WAITING = 2
    UNWATCHED = 3
    """The public table of a game with one person, whose hand shows all that it does."""
    FOR_SHOW = 4


class LiveMessage(ABC):
    """A push always sends the latest version, so updates merge. The dispatcher decides when."""

    metered = False
    """Whether its requests count toward Discord's global limit."""
    timeout: float | None = 15.0
    """The seconds after which a push that hangs is given up, and tried again."""

    def __init__(self) -> None:
        self.shown: int | None = None
        """The version that Discord is known to show."""
        self.touched = False
        """Whether something that is only for show has changed, such as a face or a reaction."""
        self.sent_at = 0.0
        self.retry_at = 0.0
        self.failures = 0
        self.answers = 0
        """Answers to clicks that are on their way to this message."""
        self.pushing = False
        self.overlapped = False
        self.retired = False
        """Set when its subject can no longer be read."""

    @property
    def priority(self) -> Priority:
        return Priority.PUBLIC

    @property
    def busy(self) -> bool:
        return self.pushing or self.answers > 0

    @property
    def wanted(self) -> bool:
        return self.due and not self.retired

    @property
    @abstractmethod
    def due(self) -> bool:
        """Whether there is anything to send."""

    @property
    @abstractmethod
    def ready_at(self) -> float:
        """The earliest time at which to send it."""

    @abstractmethod
    async def push(self) -> None:
        """Send it. Whatever this raises, it is tried again later."""
