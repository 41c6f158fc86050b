"""A table's own options, which are the same for every game."""

from dataclasses import dataclass, replace

from engines.game import Game
from engines.options import Option
from engines.text import msg, term

LIVE, FAST, RELAXED, NO_CLOCK = "live", "fast", "relaxed", "no clock"
"""The paces, as they are stored and posted."""
TURN_SECONDS = {LIVE: 120.0, FAST: 30.0, RELAXED: 24 * 3600.0, NO_CLOCK: None}

PACE = Option(
    "pace",
    msg("Pace"),
    msg("Time per turn: normal is 2 minutes, fast 30 seconds, relaxed 24 hours."),
    tuple(TURN_SECONDS),
    {
        LIVE: term("pace", "normal"),
        FAST: term("pace", "fast"),
        RELAXED: term("pace", "relaxed"),
        NO_CLOCK: term("pace", "no clock"),
    },
)
_LEVELS = {
    "casual": term("level", "casual"),
    "beginner": term("level", "beginner"),
    "skilled": term("level", "skilled"),
    "expert": term("level", "expert"),
}
LEVEL = Option("level", msg("Computers"), msg("How well the computers play."), tuple(_LEVELS), _LEVELS)
HINTS = Option(
    "hints", msg("Hints"), msg("Anyone can ask what the expert would play. The game won't be rated.")
)
SHARPS = Option(
    "sharps", msg("Cheating computers"), msg("A computer may rig the stock. The game won't be rated.")
)
FRIENDLY = Option(
    "friendly", msg("Friendly first games"), msg("Players get hints in their first game, and it isn't rated.")
)


@dataclass(frozen=True)
class TableOptions:
    pace: str = LIVE
    level: str = "casual"
    hints: bool = False
    sharps: bool = False
    friendly: bool = True
    saved_as: str = ""
    """The name of the server's preset that the rules came from."""


def pace_for(game: Game) -> Option:
    """A few seconds in which to challenge a move need everyone at the table, so there is no relaxed pace."""
    if not game.challenger:
        return PACE
    paces = tuple(pace for pace in PACE.choices if pace != RELAXED)
    return replace(PACE, help=msg("Time per turn: normal is 2 minutes, fast 30 seconds."), choices=paces)


def options_for(game: Game) -> tuple[Option, ...]:
    """Sharps are offered only where the rules have a way to cheat."""
    return (pace_for(game), LEVEL, HINTS, FRIENDLY, *[SHARPS] * bool(game.rulebook.seat_lists))
