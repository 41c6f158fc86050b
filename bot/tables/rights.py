"""What a player may ask the others for. Screens and steps both go by this."""

from bot.tables.table import Permit, Status, Table, Waited, Wish


def open_to(table: Table, number: int) -> list[Wish]:
    """List what a seat may ask for now. Buttons are made from this, so none is offered only to be refused."""
    running, awaited = table.status is Status.PLAYING and not table.paused, table.awaited
    overdue = table.waited >= Waited.A_TURN and awaited != number
    waits_for_call = awaited not in (None, number) and table.seats[awaited or 0].is_called
    allowed = {
        Wish.PLAY_ON: running and overdue,
        Wish.END: (table.status is Status.PLAYING or overdue) and sum(s.is_playing for s in table.seats) > 1,
        Wish.PAUSE: running
        and Permit.PAUSE in table.permits
        and not (waits_for_call or overdue or table.solo),
    }
    return [wish for wish in allowed if allowed[wish] and table.seats[number].is_playing]
