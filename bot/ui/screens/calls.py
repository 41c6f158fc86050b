"""Whom a table is waiting for, and how they are called."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from bot.blocks.markdown import lines, small, when
from bot.blocks.screen import Button
from bot.tables.table import HOST_SECONDS, Attention, Permit, Presence, Status, Table, Waited, Wish
from bot.ui.screens import common, waiting
from engines.text import Message, Text, msg, sentences

_HOST, _NEWCOMERS, _SEATED, _WARNING, _CALLED, _ASKED = -1, -2, -10, 100_000, 200_000, 300_000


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
    called = [seat.user_id or 0 for seat in table.seats if seat.is_called]
    if (
        called and table.turn is not None and Permit.PAUSE not in table.permits
    ):  # It cannot wait for each in turn.
        step = _SEATED - (table.channel_id or 0) % 10**6  # A game that moves to another thread calls again.
        text = msg("{mention}, your {game} table is ready.", game=table.engine.title)
        return Call(step, called, lambda mention: text.given(mention=mention), common.my_hand(table))
    if table.wish_without_mover is Wish.END and table.status is not Status.FINISHED:
        text = msg(
            "{mention}, your {game} game ends {when} unless you tap.", when=when(table.wish_due_at or 0)
        )
        asked = [table.seats[number].user_id or 0 for number in table.holdouts(Wish.END)]
        return _call(table, len(table.moves) + _ASKED, asked, text, optional=False)
    mover = table.person_to_move
    if mover is None or mover.user_id is None or table.solo or table.forced_move or table.next_move:
        return None
    step, text = len(table.view(None).history), msg("{mention}, it's your turn in {game}.")
    if mover.is_called and table.awaited is not None:
        text = msg(
            "{mention}, it's your turn in {game}. Your clock won't start until you tap, but the day's "
            "wait ends {when}."
        )
        return _call(table, step + _CALLED, [mover.user_id], text.given(when=waiting.day_ends(table)), False)
    if table.waited is Waited.NEARLY_A_TURN:
        return _call(
            table, step + _WARNING, [mover.user_id], msg("{mention}, your time in {game} is nearly up.")
        )
    if mover.seen_at > (table.turn_began or 0):  # They have just answered a call.
        return None
    return _call(table, step, [mover.user_id], text)._replace(urgent=False)


def _lobby_call(table: Table) -> Call | None:
    ready = [seat for seat in table.seats if seat.presence is not Presence.INVITED]
    if len(ready) >= table.engine.seats[0] and table.host_id and table.host_is_silent(table.active_at):
        return _call(table, _HOST, [table.host_id], msg("{mention}, your {game} table is ready to start."))
    fresh = table.active_at - table.created_at < HOST_SECONDS  # So that it never follows the host's call.
    if fresh and (
        newcomers := [
            seat.user_id for seat in table.seats if seat.attention is Attention.CALLED and seat.user_id
        ]
    ):
        return _call(
            table, _NEWCOMERS, newcomers, msg("{mention}, there's a seat for you in {game}. Press Join.")
        )
    return None


def _call(table: Table, step: int, user_ids: Sequence[int], text: Message, optional: bool = True) -> Call:
    text, deadline = text.given(game=table.engine.title), common.deadline(table)

    def worded(mention: Text) -> Text:
        turn_off = small(msg("`/settings` turns these mentions off.") if optional else "")
        return lines(sentences(text.given(mention=mention), deadline), turn_off)

    return Call(step, user_ids, worded, common.my_hand(table) if table.match else None, optional=optional)
