"""The ways in which a table says no."""

from engines.text import Explained, msg


class Refusal(Explained):
    """A request that changed nothing. The message is for the player who made it."""


class OutOfDate(Refusal):
    """The choice belongs to a position that has passed."""


class TableFull(Refusal):
    """There is no seat for now."""


class ChannelTaken(Refusal):
    def __init__(self) -> None:
        super().__init__(msg("This channel already has a table. Use `/table` to see it."))


class StorageError(Refusal):
    """The database could not be read or written."""


class Unreadable(Refusal):
    def __init__(self) -> None:
        super().__init__(
            msg("That game looks damaged, so I've set it aside until I restart. The channel is free again.")
        )
