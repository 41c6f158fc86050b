"""A night and its players, as immutable values. Its games are read from their own tables."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cached_property
from typing import Any, NamedTuple

from bot.tables.table import Status
from engines.dealing import digest

NIGHT = "night"
ID_PREFIX = "night-"
MOST_PLAYERS = 96
"""At Koi-Koi they need 48 threads, and Discord opens about 50 in five minutes."""
MOST_SIGNED_UP = 75
"""So many mentions fit in one message."""
CLOSING_SECONDS = 240.0
"""No game starts this near the end."""
OVERTIME_SECONDS = 1800.0
"""A game that is still unfinished this long after the end does not count."""
CHECK_IN_SECONDS = 600.0
UNSTARTED_SECONDS = 6 * 3600.0


class Phase(StrEnum):
    PLANNED = "planned"
    """It has a start time, and takes sign-ups."""
    GATHERING = "gathering"
    PLAYING = "playing"
    OVER = "over"
    CANCELLED = "cancelled"


ACTIVE = (Phase.PLANNED, Phase.GATHERING, Phase.PLAYING)


class CallOff(StrEnum):
    """Why a night was cancelled, where there is more to say than that it was."""

    CHOSEN = "chosen"
    MISSED = "missed"


class Attendance(StrEnum):
    SIGNED_UP = "signed up"
    IN = "in"
    OUT = "out"


@dataclass(frozen=True)
class Entrant:
    user_id: int
    name: str
    attendance: Attendance
    joined_at: float
    place: int | None = None
    feats: Mapping[str, tuple[int, str]] = field(default_factory=dict)
    """By each highlight's key. Like the place, they are set at the end."""
    removed: bool = False

    @property
    def erased(self) -> bool:
        """Their results keep their place, under a number that is nobody's."""
        return self.user_id < 0


def erased_id(night_id: str, user_id: int) -> int:
    """Give the number that stands for someone who erases their data while a night is on."""
    return -1 - int(digest(f"{night_id}:{user_id}")[:15], 16)


class NightGame(NamedTuple):
    """What a night needs to know of one of its tables."""

    table_id: str
    status: Status
    thread_id: int
    dealt_at: float
    ended_at: float | None
    user_ids: tuple[int | None, ...]
    places: tuple[int | None, ...]
    absent: frozenset[int] = frozenset()
    """Those who timed out of it, or left it."""

    @property
    def running(self) -> bool:
        return self.status in (Status.PLAYING, Status.SHELVED)


@dataclass(frozen=True, kw_only=True)
class Night:
    id: str
    scope_id: int
    channel_id: int
    organiser_id: int | None
    rules: Mapping[str, Mapping[str, Any]]
    """For each of its games, in the order of play."""
    minutes: int
    phase: Phase
    created_at: float
    starts_at: float | None = None
    """The time that was set, if any."""
    started_at: float | None = None
    """When play began, or when it will after a check-in that opened late."""
    ends_at: float | None = None
    """Downtime moves this and `started_at` on."""
    threads: tuple[int, ...] = ()
    thread_refused: bool = False
    """Whether Discord refused the last thread that was asked for."""
    saved_as: str = ""
    """The server's name for its rules, if any."""
    weekly: bool = False
    times_moved: int = 0
    called_off: CallOff | None = None
    event_id: int | None = None
    event_at: float | None = None
    """The start that Discord's event was last given."""
    version: int = 0
    entrants: tuple[Entrant, ...] = ()
    games: tuple[NightGame, ...] = ()
    """Oldest first."""

    @cached_property
    def running(self) -> list[NightGame]:
        return [game for game in self.games if game.running]

    @property
    def signed_up(self) -> list[Entrant]:
        """Those who have yet to check in."""
        return [e for e in self.entrants if e.attendance is Attendance.SIGNED_UP and not e.removed]

    @property
    def closes_at(self) -> float:
        return (self.ends_at or 0) - CLOSING_SECONDS

    def entrant(self, user_id: int) -> Entrant | None:
        return next((each for each in self.entrants if each.user_id == user_id), None)

    def last_game(self, user_id: int) -> NightGame | None:
        return self._last_games.get(user_id)

    @cached_property
    def _last_games(self) -> dict[int | None, NightGame]:
        return {user_id: game for game in self.games for user_id in game.user_ids}

    def is_in(self, entrant: Entrant) -> bool:
        """Whoever times out of a game, or leaves one, is out until they press Join."""
        last = self.last_game(entrant.user_id)
        dropped = last and entrant.user_id in last.absent and entrant.joined_at <= last.dealt_at
        return entrant.attendance is Attendance.IN and not (dropped or entrant.removed)

    def game_at(self, now: float) -> str:
        """Several games each take an equal part of the evening."""
        names = list(self.rules)
        part = int(len(names) * (now - (self.started_at or now)) / (60 * self.minutes))
        return names[max(0, min(part, len(names) - 1))]

    def dealing(self, now: float) -> str | None:
        """Give the game that a new table would play, if one may start."""
        return self.game_at(now) if self.phase is Phase.PLAYING and now < self.closes_at else None

    def next_stage_at(self, now: float) -> float | None:
        """Say when `dealing` next changes by itself."""
        part = 60 * self.minutes / len(self.rules)
        changes = [(self.started_at or 0) + part * number for number in range(1, len(self.rules))]
        return min(at for at in (*changes, self.closes_at) if at > now) if self.dealing(now) else None

    def with_entrant(self, entrant: Entrant) -> "Night":
        by_id = {each.user_id: each for each in (*self.entrants, entrant)}
        return replace(self, entrants=tuple(by_id.values()))
