"""Moves, and the commands that show a game again."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from bot.tables import clock, turns
from bot.tables.errors import OutOfDate, Refusal, StorageError
from bot.tables.selection import Selection, after
from bot.tables.table import Presence, Table
from bot.ui.handlers.games import offer_games
from bot.ui.handlers.showing import show_hand, show_table
from bot.ui.request import Request
from bot.ui.routes import Routes
from bot.ui.screens.details import APART, details_screen
from engines.text import msg

routes = Routes(server_only=["table"])
SCROLLED = 4
"""Under this many messages, a player has scrolled up to their hand. Their move brings it back down."""
OUT_OF_DATE = msg("That was out of date. Here's how the game looks now.")


async def _back_at(request: Request) -> Table:
    """Find the table, and give an absent player their seat back if that can be stored."""
    with suppress(StorageError):
        return await request.change(clock.come_back)
    return await request.table()


@routes.command("hand", msg("See your hand in private"))
async def hand(request: Request) -> None:
    here = await request.app.tables.in_channel(request.channel_id)
    if (here and here.seat_of(request.person.id) is not None) or not await offer_games(request):
        await open_hand(request)


@routes.command("table", msg("Post the table again at the bottom of the channel"))
async def table(request: Request) -> None:
    if await request.app.tables.in_channel(request.channel_id) or not await offer_games(request):
        await repost(request)


@routes.action("table")
async def repost(request: Request) -> None:
    await show_table(request, await _back_at(request))


@routes.action("hand")
async def open_hand(request: Request) -> None:
    await show_hand(request, await _back_at(request), new=True)


@routes.action("refresh")
async def refresh(request: Request) -> None:
    await show_hand(request, await _back_at(request), buried_by=1)


@routes.action("move")
async def move(request: Request) -> None:
    click, seen = request.click, await request.table()
    if (seat := seen.seat_of(request.person.id)) is None:
        raise Refusal(msg("You're not playing at this table."))
    hinted = (await request.app.selections.get(seen.id, seat, click.prompt)).hinted
    try:
        played = await request.change(
            lambda t, person, now: turns.person_moves(t, person, click.prompt, click.argument, hinted, now)
        )
    except StorageError as refusal:
        await show_hand(request, seen, refusal.text)
        return
    except Refusal as refusal:
        await show_hand(request, await _back_at(request), refusal.text)
        return
    request.app.throttle.moved(request.person.id)
    await show_hand(request, played, buried_by=SCROLLED)


@routes.action("go-on")
async def go_on(request: Request) -> None:
    prompt = request.click.prompt
    try:
        passed = await request.change(lambda t, person, now: turns.let_pass(t, person, prompt, now))
    except OutOfDate:
        await show_hand(request, await _back_at(request), OUT_OF_DATE)
        return
    request.app.throttle.moved(request.person.id)
    await show_hand(request, passed, buried_by=SCROLLED)


async def _select(request: Request, seen: Table, seat: int, change: Callable[[Selection], Selection]) -> None:
    """Change a player's selection, and show their hand."""
    selections = request.app.selections
    await selections.put(seen.id, seat, change(await selections.get(seen.id, seat, seen.prompt(seat))))
    await show_hand(request, await request.table())


async def prepare_move(request: Request, change: Callable[[Table, Selection], Selection]) -> None:
    """Change the selection of the seat to move, if the click was theirs and for this turn."""
    seen = await _back_at(request)
    seat = seen.seat_of(request.person.id)
    if (
        seat is None
        or seat != seen.turn
        or not seen.seats[seat].is_playing
        or request.click.prompt != seen.prompt(seat)
    ):
        await show_hand(request, seen, OUT_OF_DATE)
    else:
        await _select(request, seen, seat, lambda old: change(seen, old))


@routes.action("stage", "clear")
async def pick(request: Request) -> None:
    await prepare_move(
        request, lambda _, old: replace(old, picks=after(old.picks, request.click.argument.split()))
    )


@routes.action("auto")
async def move_for_me(request: Request) -> None:
    await request.app.preferences.players.change(request.person.id, auto_forced=True)
    await request.load_settings()
    await refresh(request)


@routes.action("next")
async def leave_result(request: Request) -> None:
    seen = await _back_at(request)
    if (seat := seen.seat_of(request.person.id)) is None or seen.match is None:
        await show_hand(request, seen)
        return
    read = [each.round for each in seen.unseen_results(seat) if str(each.round) == request.click.argument]
    await _select(request, seen, seat, lambda old: replace(old, rounds_read=max([old.rounds_read, *read])))


@routes.action("details")
async def details(request: Request) -> None:
    seen = await _back_at(request)
    if seen.match is None:
        raise Refusal(msg("The game hasn't started yet."))
    seat = seen.seat_of(request.person.id)
    seat = None if seat is None or seen.seats[seat].presence is Presence.LEFT else seat
    apart = request.click.argument == APART or not request.reply.clicked_private
    at_risk = not (apart or seen.solo)  # What the others do would replace it.
    in_hand = seat is not None and not (apart or at_risk)
    await request.show(details_screen(seen, seat, request.app.features, in_hand, request.now), new=at_risk)
