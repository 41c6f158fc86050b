"""Undo and Try again."""

from contextlib import suppress

from bot.features.coach.rules import practice
from bot.features.coach.rules.practice import PRACTICE, Position, is_practice
from bot.features.coach.screens.practice import CONFIRMED, undo_question
from bot.tables import leaving
from bot.tables.errors import Refusal
from bot.tables.selection import Selection
from bot.tables.table import Status, Table
from bot.ui.feature import occasion_of
from bot.ui.handlers.finished import finished_table
from bot.ui.handlers.showing import show_hand
from bot.ui.request import Request
from bot.ui.routes import Routes
from engines.text import msg

routes = Routes()


@routes.action("undo")
async def undo(request: Request) -> None:
    seen, prompt = await request.table(), request.click.prompt
    try:
        seat = practice.require_undo(seen, request.person, prompt)
        if not is_practice(seen) and request.click.argument != CONFIRMED:
            await request.show(undo_question(seen, prompt, occasion_of(seen, request.app.features).at_stake))
            return
        position = await practice.before_last_choice(seen, seat)
        if not is_practice(seen):  # The hand's message passes to the practice game.
            await request.app.publisher.release_hand(seen.id, request.person.id)
        table = await request.change(lambda t, person, now: practice.undo(t, person, prompt, position, now))
    except Refusal as refusal:
        if (table := await request.table()).status is Status.FINISHED:
            raise  # After a first press, the message is the practice game's.
        await show_hand(request, table, refusal.text)
        return
    request.app.throttle.moved(request.person.id)
    await _show(request, table if is_practice(table) else await _open(request, table, position), seat)


@routes.action("try-again")
async def try_again(request: Request) -> None:
    table = await finished_table(request)
    seat = table.seat_of(request.person.id)
    own = {str(number): number for number, move in enumerate(table.moves) if move.seat == seat}
    if is_practice(table):
        own[str(table.given_moves)] = table.given_moves
    if seat is None or request.click.argument not in own:
        raise Refusal(msg("You can only try again from one of your own moves."))
    position = await practice.position_after(table, own[request.click.argument])
    await _show(request, await _open(request, table, position), seat, new=True)


async def _open(request: Request, source: Table, position: Position) -> Table:
    """Open a practice game in place of the person's last one of its kind, so that they never pile up."""
    app, person = request.app, request.person
    if not app.shard.serves(source.scope_id):
        raise Refusal(msg("That game is from another server."))
    for row in await app.store.unfinished_for(person.id):
        if (row.occasion, row.game) == (PRACTICE, source.game) and app.shard.serves(row.scope_id):
            with suppress(Refusal):
                await app.tables.change(row.id, lambda t, now: leaving.leave(t, person, now))
    return await app.tables.open(practice.table_from(source, position, person, request.now))


async def _show(request: Request, table: Table, seat: int, new: bool = False) -> None:
    """Go straight to the decision, past the result of any round before it."""
    read = max((each.round for each in table.view(None).results_since(0)), default=0)
    await request.app.selections.put(table.id, seat, Selection(table.prompt(seat), rounds_read=read))
    await show_hand(request, table, new=new)
