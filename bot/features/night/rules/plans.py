"""A night's start time: keeping it, moving it, and having it again next week."""

from dataclasses import replace

from bot.features.night.rules import steps
from bot.features.night.rules.night import Attendance, CallOff, Night, Phase
from bot.features.night.rules.scoring import standings
from bot.features.night.rules.times import a_week_on
from bot.tables.errors import Refusal
from bot.tables.table import Person
from engines.text import msg

LATE_SECONDS = 1800.0
"""A night that the bot is later for than this is called off."""
LATE_CHECK_IN_SECONDS = 300.0


def move_on(night: Night, now: float) -> Night:
    """Open check-in, or begin. The planned time stays as it is, however late the bot has come."""
    if night.starts_at is None:
        return steps.cancel(night, now)
    if now - (night.started_at or night.starts_at) > LATE_SECONDS:
        return replace(steps.cancel(night, now), called_off=CallOff.MISSED, weekly=night.weekly)
    if night.phase is Phase.GATHERING:
        return steps.begin(night, now)
    late = now >= night.starts_at
    return replace(night, phase=Phase.GATHERING, started_at=now + LATE_CHECK_IN_SECONDS if late else None)


def require_movable(night: Night, person: Person) -> None:
    steps.require_organiser(night, person)
    if night.phase is Phase.PLAYING:
        raise Refusal(msg("The night has already started, so you can't move it."))


def move(night: Night, person: Person, starts_at: float, now: float) -> Night:
    """Everyone checks in again, so that nobody is seated at a time that they did not agree to."""
    require_movable(night, person)
    if starts_at == night.starts_at:
        return night
    entrants = (
        replace(each, attendance=Attendance.SIGNED_UP) if each.attendance is Attendance.IN else each
        for each in night.entrants
    )
    return replace(
        night,
        phase=steps.first_phase(starts_at, now),
        starts_at=starts_at,
        started_at=None,
        times_moved=night.times_moved + 1,
        entrants=tuple(entrants),
    )


def set_weekly(night: Night, person: Person, weekly: bool) -> Night:
    steps.require_organiser(night, person)
    return replace(night, weekly=weekly)


def repeats(night: Night) -> bool:
    """Say whether a night that has ended comes again by itself. One that nobody played does not."""
    return night.weekly and (night.called_off is CallOff.MISSED or bool(standings(night)))


def next_week(old: Night, zone: str, now: float) -> Night:
    """Keep the planned time, or else that of the first deal. Downtime moves neither."""
    starts_at = old.starts_at or (old.games[0].dealt_at if old.games else now)
    while (starts_at := a_week_on(starts_at, zone)) <= now:
        pass
    here = old.scope_id, old.channel_id
    night = steps.new_night(*here, old.organiser_id, old.rules, old.minutes, starts_at, now)
    return replace(night, saved_as=old.saved_as, weekly=old.weekly)
