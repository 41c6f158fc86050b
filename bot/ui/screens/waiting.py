"""Say whom a table is waiting for, and what the others can do about it."""

from collections.abc import Iterator

from bot.blocks.ids import Ids
from bot.blocks.markdown import when
from bot.blocks.screen import Block, Button, ButtonStyle, Row, Section
from bot.tables import rights
from bot.tables.table import DAY_SECONDS, Table, Waited, Wish
from bot.ui.screens.common import ABSENCES, deadline
from engines.text import Text, all_of, msg, one_of, sentences

_ASKED = {
    Wish.END: msg("{names} offered to end the game here."),
    Wish.PAUSE: msg("{names} asked for a pause."),
    Wish.PLAY_ON: msg("{names} asked to play on without them."),
}
_AGREE = {
    Wish.END: msg("Agree to end"),
    Wish.PAUSE: msg("Agree to pause"),
    Wish.PLAY_ON: msg("Agree to play on"),
}


def status(table: Table) -> Text:
    """Say whose turn it is, or why it is nobody's."""
    if table.paused:
        return msg("**Paused.** Any player can resume it.")
    if table.awaited is not None and (table.seats[table.awaited].is_called or table.waited):
        return _wait(table, table.awaited)
    assert table.turn is not None
    name = table.names[table.turn]
    if table.seats[table.turn].presence in ABSENCES:
        return msg("A computer is moving for **{name}**.", name=name)
    return sentences(msg("**{name}** to move.", name=name), deadline(table))


def _wait(table: Table, seat: int) -> Text:
    if table.waited is Waited.A_DAY:
        text = msg("**{name}** has had a day. If you go on or end without them, they come last.")
    elif table.waited is Waited.A_TURN:
        text = msg("Waiting for **{name}**. Going on won't count against them yet. That changes {when}.")
    else:
        text = msg("Waiting for **{name}**. The others can go on without them {when}.")
        return text.given(name=table.names[seat], when=when(table.next_wait[0] if table.next_wait else 0))
    return text.given(name=table.names[seat], when=day_ends(table))


def day_ends(table: Table) -> str:
    return when((table.waiting_since or 0) + DAY_SECONDS)


def shelved(table: Table) -> Text:
    text = msg(
        "This {game} game is saved. {names} can resume it with `/table` in a free channel. It expires "
        "{when}.",
        when=when(table.lapses_at or 0),
        game=table.engine.title,
        names=one_of(table.names[n] for n, seat in enumerate(table.seats) if seat.is_playing),
    )
    waits = table.awaited is not None and (table.seats[table.awaited].is_called or table.waited)
    return sentences(text, status(table) if waits else "")


def offer(table: Table) -> Text:
    keen = {number: seat.wish for number, seat in enumerate(table.seats) if seat.wish}
    return _ASKED[min(keen.values())].given(names=all_of(table.names[n] for n in keen)) if keen else ""


def ask_button(table: Table, wish: Wish) -> Button:
    """It says what will happen, once the table has waited long enough for nobody else's say to be needed."""
    alone, overdue = sum(seat.is_playing for seat in table.seats) == 2, table.waited >= Waited.A_TURN
    end = msg("Claim the win") if alone and table.waited is Waited.A_DAY else msg("End the game")
    label, action = {
        Wish.END: (end if overdue else msg("Ask the others"), "propose"),
        Wish.PAUSE: (msg("Ask for a pause"), "pause"),
        Wish.PLAY_ON: (msg("Play on without them"), "stand-in"),
    }[wish]
    return Button(
        label, Ids(table.id)(action), ButtonStyle.GOOD if wish is Wish.PLAY_ON else ButtonStyle.PLAIN
    )


def choices(table: Table, seat: int) -> Iterator[Block]:
    """Give what goes above a hand: an offer to agree to, and the ways out of a long wait."""
    wish = next((each.wish for each in table.seats if each.wish), None)
    open_ = rights.open_to(table, seat)
    if wish and wish in open_ and table.seats[seat].wish is None:
        yield Section(offer(table), Button(_AGREE[wish], Ids(table.id)("agree", wish)))
    else:
        yield offer(table)
    if table.waited >= Waited.A_TURN and table.awaited != seat:
        yield Row([ask_button(table, each) for each in open_ if each is not wish])


def resume_button(table: Table) -> Button:
    return Button(msg("Resume"), Ids(table.id)("resume"), ButtonStyle.GOOD)
