"""What players and organisers do to a night. Each step is pure."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from bot.features.night.rules.night import (
    ACTIVE,
    CHECK_IN_SECONDS,
    ID_PREFIX,
    MOST_PLAYERS,
    MOST_SIGNED_UP,
    Attendance,
    CallOff,
    Entrant,
    Night,
    Phase,
    erased_id,
)
from bot.tables import dealing
from bot.tables.errors import Refusal
from bot.tables.table import Person
from engines.text import msg

SHORTEST_MINUTES, LONGEST_MINUTES = 10, 360
EXTENSION_MINUTES = 15
MINUTES_A_GAME = 15
"""With less of the evening than this, a game's part could pass while the tables before it play on."""
ONLY_THE_ORGANISER = msg("Only the organiser or someone with Manage Messages can do that.")


def within_reach(games: Sequence[str], minutes: int) -> Sequence[str]:
    return games[: max(1, minutes // MINUTES_A_GAME)]


def first_phase(starts_at: float | None, now: float) -> Phase:
    return Phase.PLANNED if starts_at and starts_at - now > CHECK_IN_SECONDS else Phase.GATHERING


def new_night(
    scope_id: int,
    channel_id: int,
    organiser_id: int | None,
    rules: Mapping[str, Mapping[str, Any]],
    minutes: int,
    starts_at: float | None,
    now: float,
) -> Night:
    return Night(
        id=ID_PREFIX + dealing.new_id(),
        scope_id=scope_id,
        channel_id=channel_id,
        organiser_id=organiser_id,
        rules=rules,
        minutes=minutes,
        phase=first_phase(starts_at, now),
        created_at=now,
        starts_at=starts_at,
    )


def join(night: Night, person: Person, now: float) -> Night:
    """Sign up, check in, or come back. A second press keeps a player's place in the pool."""
    _require_active(night)
    old = night.entrant(person.id)
    if old is None and len(night.entrants) >= MOST_PLAYERS:
        raise Refusal(msg("This game night is full, with {count} players.", count=MOST_PLAYERS))
    if old is None and night.phase is Phase.PLANNED and len(night.entrants) >= MOST_SIGNED_UP:
        raise Refusal(msg("Sign-up is full. A few more can join once check-in opens."))
    if old and old.removed:
        raise Refusal(msg("You were removed from this game night."))
    if night.entrant(erased_id(night.id, person.id)):
        raise Refusal(
            msg("You erased your data during this game night, so you'll have to wait for the next one.")
        )
    if night.phase is Phase.PLAYING and now >= night.closes_at:
        raise Refusal(msg("No more new games tonight."))
    if old and night.is_in(old):
        return night
    last = night.last_game(person.id)
    if old and last and last.running and person.id not in last.absent:
        now = old.joined_at  # It takes back Last game for me, and excuses no timeout that is still to come.
    attendance = Attendance.SIGNED_UP if night.phase is Phase.PLANNED else Attendance.IN
    return night.with_entrant(Entrant(person.id, person.name, attendance, now))


def leave(night: Night, person: Person, now: float) -> Night:
    """A game that is under way goes on, and all results are kept."""
    _require_active(night)
    old = night.entrant(person.id)
    if old is None:
        raise Refusal(msg("You haven't joined this game night."))
    if night.last_game(person.id) is None and not old.removed:
        return replace(night, entrants=tuple(each for each in night.entrants if each is not old))
    return night.with_entrant(replace(old, attendance=Attendance.OUT))


def start(night: Night, person: Person, now: float) -> Night:
    require_organiser(night, person)
    if night.phase is Phase.PLAYING:
        return night
    if sum(map(night.is_in, night.entrants)) < 2:
        raise Refusal(msg("At least two players need to press Join first."))
    return begin(night, now)


def begin(night: Night, now: float) -> Night:
    return replace(night, phase=Phase.PLAYING, started_at=now, ends_at=now + 60 * night.minutes)


def extend(night: Night, person: Person, seen_minutes: int, now: float) -> Night:
    """`seen_minutes` is the length that the button was made for, so that a second press adds nothing."""
    require_organiser(night, person)
    if night.ends_at is None or seen_minutes != length_of(night):
        return night
    if seen_minutes + EXTENSION_MINUTES > LONGEST_MINUTES:
        raise Refusal(msg("A game night can last up to {count} minutes.", count=LONGEST_MINUTES))
    return replace(night, ends_at=max(night.ends_at, now) + 60 * EXTENSION_MINUTES)


def length_of(night: Night) -> int:
    return round(((night.ends_at or 0) - (night.started_at or 0)) / 60)


def end(night: Night, person: Person, now: float) -> Night:
    """Start no more games. Those under way finish, and count."""
    require_organiser(night, person)
    if night.ends_at:
        return replace(night, ends_at=min(night.ends_at, now))
    return replace(cancel(night, now), called_off=CallOff.CHOSEN)


def cancel(night: Night, now: float) -> Night:
    return (
        replace(night, phase=Phase.CANCELLED, ends_at=now, weekly=False) if night.phase in ACTIVE else night
    )


def set_removed(night: Night, person: Person, user_id: int, removed: bool) -> Night:
    """Seat a player no more, or undo that. Their results stay either way."""
    require_organiser(night, person)
    entrant = night.entrant(user_id)
    return night.with_entrant(replace(entrant, removed=removed)) if entrant else night


def drop_organiser(night: Night, now: float) -> Night:
    return replace(night, organiser_id=None)


def require_organiser(night: Night, person: Person) -> None:
    """A night whose organiser has gone is run by any of its players."""
    _require_active(night)
    entrant = night.entrant(person.id)
    plays = entrant is not None and (night.is_in(entrant) or entrant in night.signed_up)
    if not (person.id == night.organiser_id or person.moderator or (plays and night.organiser_id is None)):
        raise Refusal(ONLY_THE_ORGANISER)


def _require_active(night: Night) -> None:
    if night.phase not in ACTIVE:
        raise Refusal(msg("That game night is over. `/night` starts a new one."))
