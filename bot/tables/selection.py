"""What a player has done toward their move. It is private, so it is no part of the table.

Picks are the words that `stage` buttons have sent. A presenter says what they mean.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from engines.advice import Hint

LASTING = "@"
"""A pick that begins with this, such as a way to sort the hand, outlasts the turn."""
MOST_PICKS = 50


def lasting(picks: Iterable[str]) -> tuple[str, ...]:
    return tuple(pick for pick in picks if pick.startswith(LASTING))


def after(picks: Sequence[str], words: Sequence[str]) -> tuple[str, ...]:
    """Apply a click. "+7H" adds a pick and "-7H" drops one, so quick taps add up, and never undo.

    Any other click starts afresh, with its own words.
    """
    kept = [*picks] if words and words[0].startswith(("+", "-")) else [*lasting(picks)]
    for word in words:
        pick = word.lstrip("+-")
        kept = [each for each in kept if each != pick] + [pick] * (not word.startswith("-"))
    return tuple(kept[-MOST_PICKS:])


@dataclass(frozen=True)
class Selection:
    prompt: int
    picks: tuple[str, ...] = ()
    hinted: bool = False
    hint: Hint | None = None
    """The hint on show. After a restart, only the fact of it remains."""
    rounds_read: int = 0
    """The last round whose result the player has left with Next."""

    def at(self, prompt: int) -> "Selection":
        """Most of it lapses when the seat's prompt changes."""
        return (
            self
            if prompt == self.prompt
            else Selection(prompt, lasting(self.picks), rounds_read=self.rounds_read)
        )
