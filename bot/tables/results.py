"""Decide what a finished game counts for. docs/club.md gives the principles."""

from dataclasses import replace

from bot.tables.table import QUIT, Ending, Presence, Status, Table
from engines.view import View, places_by
from engines.words import Players

UNDECIDED = (Ending.AGREED, Ending.MODERATOR, Ending.LAPSED, Ending.DECLINED)
"""These end a game with nobody beaten by it. Only what was earned or given up before then counts."""


_PLACED, _PLAYING, _BEHIND, _AWAY, _QUIT = range(5)


def excuse(table: Table, number: int) -> Table:
    """Make the game count neither for nor against a seat. A rating needs two people for whom it counts."""
    table = table.with_seat(number, excused=True)
    people = sum(seat.presence is not Presence.COMPUTER and not seat.excused for seat in table.seats)
    return replace(table, rated=table.rated and people > 1)


def finish(table: Table, ending: Ending, now: float) -> Table:
    table = replace(
        table, status=Status.FINISHED, ending=ending, ended_at=now, deadline=None, waiting_since=None
    )
    view, counted = table.view(None), list(filter(table.counts_for, range(len(table.seats))))
    standings = [_standing(table, view, number) for number in counted]
    undecided = ending in UNDECIDED and all(group in (_PLAYING, _BEHIND) for group, _ in standings)
    if not counted or undecided or _is_deserted(table):
        return replace(table, rated=False)
    places = places_by(standings)
    for number, place in zip(counted, places, strict=True):
        seat = table.seats[number]
        score = view.scores[number]
        won = place == 1 and (ending not in UNDECIDED or places.count(1) == 1)
        points = seat.points + (min(score, 0) if table.forfeits(number) else score) * view.has_points
        table = table.with_seat(number, place=place, score=score, wins=seat.wins + won, points=points)
    for number in headlined(table):
        table = table.with_seat(number, headlines=table.seats[number].headlines + 1)
    return table


def _is_deserted(table: Table) -> bool:
    """Say whether computers played the game out among themselves, with all of its people away."""
    people = [number for number, seat in enumerate(table.seats) if seat.presence is not Presence.COMPUTER]
    return len(people) > 1 and all(
        table.seats[n].presence is Presence.AWAY and table.forfeits(n) for n in people
    )


def headlined(table: Table) -> tuple[int, ...]:
    """List whom a game that everyone played out is about, if that is not its winner."""
    places = [seat.place or 0 for seat in table.seats]
    headline = (
        table.engine.headline(places, Players(table.names))
        if table.ending is Ending.PLAYED and all(places)
        else None
    )
    return headline.seats if headline else ()


def _standing(table: Table, view: View, number: int) -> tuple[int, int]:
    """Order the seats: earned places, then those still playing, those away, and the first to quit last."""
    seat = table.seats[number]
    if table.forfeits(number) and seat.presence in QUIT:
        return _QUIT, -max(
            (n for n, change in enumerate(table.seat_changes) if change.seat == number), default=0
        )
    if table.ending is Ending.PLAYED:
        return _AWAY if table.forfeits(number) else _PLACED, view.places[number]
    if earned := view.earned_place(number):
        return _PLACED, earned
    if table.ending in UNDECIDED:
        return _BEHIND if table.forfeits(number) else _PLAYING, 0
    return (_PLAYING, 0) if seat.is_playing else (_BEHIND, view.places[number])
