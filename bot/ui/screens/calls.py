"""Whom a table is waiting for, and how they are called."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from bot.blocks.markdown import lines, small
from bot.blocks.screen import Button
from bot.tables.table import HOST_SECONDS, Presence, Status, Table
from bot.ui.screens import common
from engines.text import Message, Text, msg, sentences

_HOST, _NEWCOMERS, _SEATED, _WARNING = -1, -2, -10, 100_000


class Call(NamedTuple):
    step: int
    """It tells one call from the next. Each is made once."""
    user_ids: Sequence[int]
    text: Callable[[Text], Text]
    """It is given the mentions."""
    button: Button | None = None
    urgent: bool = True
    """Whether they cannot already know."""
    optional: bool = False
    """Whether a player can turn it off."""


def call_for(table: Table) -> Call | None:
    if table.status is Status.LOBBY:
        return _lobby_call(table)
    expected = [seat.user_id or 0 for seat in table.seats if seat.expected and seat.is_present]
    if expected and table.status is Status.PLAYING:
        step = _SEATED - (table.channel_id or 0) % 10**6  # A game that moves to another thread calls again.
        text = msg("{mention}, your {game} table is ready.", game=table.engine.title)
        return Call(step, expected, lambda mention: text.given(mention=mention), common.my_hand(table))
    mover = table.person_to_move
    if mover is None or mover.user_id is None or table.solo or table.forced_move:
        return None
    step, text = len(table.view(None).history), msg("{mention}, it is your turn at {game}.")
    if mover.awaited:
        text = msg(
            "{mention}, it is your turn at {game}. It waits a day for you, with no clock until you click."
        )
    if table.warned and table.deadline:
        return _call(
            table, step + _WARNING, [mover.user_id], msg("{mention}, your time at {game} is nearly up.")
        )
    return _call(table, step, [mover.user_id], text)._replace(urgent=mover.awaited)


def _lobby_call(table: Table) -> Call | None:
    ready = [seat for seat in table.seats if seat.presence is not Presence.INVITED]
    if len(ready) >= table.engine.seats[0] and table.host_id and table.host_is_silent(table.active_at):
        return _call(table, _HOST, [table.host_id], msg("{mention}, your {game} table is ready to start."))
    fresh = table.active_at - table.created_at < HOST_SECONDS  # So that it never follows the host's call.
    if fresh and (newcomers := [seat.user_id for seat in table.seats if seat.awaited and seat.user_id]):
        return _call(
            table, _NEWCOMERS, newcomers, msg("{mention}, there is a seat for you at {game}. Press Join.")
        )
    return None


def _call(table: Table, step: int, user_ids: Sequence[int], text: Message) -> Call:
    text, deadline = text.given(game=table.engine.title), common.deadline(table)

    def worded(mention: Text) -> Text:
        turn_off = small(msg("`/settings` turns these mentions off."))
        return lines(sentences(text.given(mention=mention), deadline), turn_off)

    return Call(step, user_ids, worded, common.my_hand(table) if table.match else None, optional=True)
