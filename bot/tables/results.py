"""Decide what a finished game counts for. docs/club.md gives the principles."""

from dataclasses import replace

from bot.tables.table import QUIT, Ending, Presence, Status, Table
from engines.view import View, places_by
from engines.words import Players

UNDECIDED = (Ending.AGREED, Ending.MODERATOR, Ending.LAPSED, Ending.DECLINED)
"""These end a game with nobody beaten by it. Only what was earned or given up before then counts."""


def finish(table: Table, ending: Ending, now: float) -> Table:
    table = replace(
        table, status=Status.FINISHED, ending=ending, ended_at=now, deadline=None, waiting_since=None
    )
    view, counted = table.view(None), [number for number, seat in enumerate(table.seats) if not seat.excused]
    places = places_by([_standing(table, view, number) for number in counted])
    if len(counted) < 2 or (ending in UNDECIDED and len(set(places)) == 1):
        return replace(table, rated=False)
    people = sum(table.seats[number].presence is not Presence.COMPUTER for number in counted)
    table = replace(table, rated=table.rated and people > 1)
    for number, place in zip(counted, places, strict=True):
        seat = table.seats[number]
        score = view.scores[number]
        won = place == 1 and (ending not in UNDECIDED or places.count(1) == 1)
        points = seat.points + (min(score, 0) if table.forfeits(number) else score) * view.has_points
        table = table.with_seat(number, place=place, score=score, wins=seat.wins + won, points=points)
    for number in headlined(table):
        table = table.with_seat(number, headlines=table.seats[number].headlines + 1)
    return table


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
        return 4, -max((n for n, change in enumerate(table.seat_changes) if change.seat == number), default=0)
    if table.ending is Ending.PLAYED:
        return 3 * table.forfeits(number), view.places[number]
    if earned := view.earned_place(number):
        return 0, earned
    if table.ending in UNDECIDED:
        return 1, 0
    return (1, 0) if seat.is_playing else (2, view.places[number])
