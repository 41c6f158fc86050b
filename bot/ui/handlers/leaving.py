"""`/leave` and `/end`."""

from bot.blocks.ids import Ids, NotUnderstood
from bot.blocks.markdown import bold, lines
from bot.blocks.screen import Button, ButtonStyle, Row, Screen
from bot.tables import clock, leaving, rights, series, turns, wishes
from bot.tables.errors import OutOfDate
from bot.tables.table import Permit, Status, Table, Wish
from bot.ui.feature import occasion_of
from bot.ui.handlers.showing import show_hand
from bot.ui.request import NO_CLICK, Request
from bot.ui.routes import Routes
from bot.ui.screens import waiting
from bot.ui.screens.details import APART, details_screen
from bot.ui.screens.question import question_screen
from engines.text import Text, msg, sentences

routes = Routes(server_only=["end"])


_WISHES = {"propose": Wish.END, "stand-in": Wish.PLAY_ON} | {each.value: each for each in Wish}


@routes.command("leave", msg("Leave the table. I'll check with you first if the game counts"))
async def leave(request: Request) -> None:
    here = await request.app.tables.in_channel(request.channel_id)
    if here is None or here.seat_of(request.person.id) is None:
        for feature in request.app.features:
            if screen := await feature.leave(request.scope_id, request.channel_id, request.person):
                await request.show(screen)
                return
    await give_up(request)


@routes.action("give-up")
async def give_up(request: Request) -> None:
    """Cancel brings back the hand whose place the question took."""
    table = await request.table()
    seat = turns.own_seat(table, request.person) if table.match else None
    if seat is not None and (cost := _cost_of_leaving(request, table, seat)):
        question, ids = lines(_which(table), sentences(msg("Leave this game?"), cost)), Ids(table.id)
        back = "" if request.click is NO_CLICK else ids("refresh")
        await request.show(question_screen(question, msg("Leave the game"), ids("quit"), back))
    else:
        await quit_game(request)


def _which(table: Table) -> Text:
    """A private game is in no channel, so the question names it."""
    return "" if table.channel_id else bold(msg("Your private {game} game", game=table.engine.title))


def _cost_of_leaving(request: Request, table: Table, seat: int) -> Text:
    if (
        leaving.may_decline(table, seat)
        or not table.counts_for(seat)
        or Permit.COUNT not in table.permits
        or table.view(None).earned_place(seat)
    ):
        return ""
    others = sum(each.is_playing for each in table.seats) - 1
    return sentences(
        msg("It counts as a loss, and you finish behind everyone who stays."),
        occasion_of(table, request.app.features).at_stake,
        msg("Your rating may go down, and can't go up.") if table.rated else "",
        msg("A computer takes your seat.") if others > 1 else msg("The game ends."),
    )


@routes.action("quit")
async def quit_game(request: Request) -> None:
    table = await request.change(leaving.leave)
    if table.match is None:
        await request.say(msg("You left the lobby."))
    elif table.channel_id is None:
        await show_hand(request, table)
    elif not table.counts_for(table.seat_of(request.person.id) or 0):
        await request.say(msg("You left the game, and it won't count against you."))
    elif (seat := table.seat_of(request.person.id)) is not None and not table.forfeits(seat):
        await request.say(msg("You left the game, and you keep your place."))
    elif table.status is Status.PLAYING:
        await request.say(msg("You left the game, and a computer took over."))
    else:
        await request.say(msg("You left the game, so the table closed."))


@routes.command("end", msg("End or pause this channel's game. I'll check with you first"))
async def end(request: Request) -> None:
    if await request.app.tables.in_channel(request.channel_id) is None:
        for feature in request.app.features:
            if answer := await feature.end(request.scope_id, request.channel_id):
                await request.say(answer)
                return
    table = await request.table()
    ids, question, seat = Ids(table.id), list[Text](), table.seat_of(request.person.id)
    if table.status is Status.LOBBY or seat is None:
        leaving.require_power_to_end(table, request.person)
    if table.status is Status.LOBBY:
        question.append(msg("Close this lobby?"))
        choices = [Button(msg("Yes, close it"), ids("end", "lobby"), ButtonStyle.RISKY)]
    elif seat is None:
        question.append(msg("End this game? Only places already won or given up will count."))
        choices = [Button(msg("Yes, end the game"), ids("end"), ButtonStyle.RISKY)]
    elif cost := _cost_of_leaving(request, table, turns.own_seat(table, request.person)):
        question += [msg("Concede this game?"), cost]
        choices = [
            Button(
                msg("Concede and end")
                if sum(each.is_playing for each in table.seats) < 3
                else msg("Concede"),
                ids("end"),
                ButtonStyle.RISKY,
            )
        ]
    else:
        question.append(msg("Leave this game? It won't count against you."))
        choices = [Button(msg("Leave the game"), ids("end"))]
    if open_ := rights.open_to(table, seat) if table.match and seat is not None else []:
        choices += [waiting.ask_button(table, wish) for wish in open_]
        if Wish.PLAY_ON in open_:
            question.append(waiting.status(table))
        elif Wish.END in open_:
            question.append(msg("Or ask the others to end it with no winner."))
    choices.append(Button(msg("Cancel"), ids("cancel")))
    await request.show(Screen([lines(_which(table), sentences(*question)), Row(choices)]))


@routes.action("end")
async def confirm(request: Request) -> None:
    if request.click.argument == "lobby" and (await request.table()).match is not None:
        await request.say(msg("The game has just started. Use `/end` again to end it."))
        return
    table = await request.change(leaving.end)
    if table.status is Status.PLAYING:
        await request.say(msg("You left the game, and a computer took over."))
        return
    await request.say(msg("The lobby is closed.") if table.match is None else msg("The game is over."))


@routes.action("cancel")
async def cancel(request: Request) -> None:
    await request.say(msg("Nothing has changed."))


@routes.action("propose", "pause", "stand-in", "agree")
async def wish(request: Request) -> None:
    click, step = request.click, wishes.agree if request.click.action == "agree" else wishes.ask
    if (wanted := _WISHES.get(click.argument or click.action)) is None:
        raise NotUnderstood
    try:
        await show_hand(request, await request.change(lambda t, person, now: step(t, person, wanted, now)))
    except OutOfDate as refusal:
        await show_hand(request, await request.change(clock.come_back), refusal.text)


@routes.action("last-game")
async def last_game(request: Request) -> None:
    choice, _, where = request.click.argument.partition(" ")
    table = await request.change(lambda t, person, _: series.set_last_game(t, person, choice == "yes"))
    await request.show(
        details_screen(
            table, table.seat_of(request.person.id), request.app.features, where != APART, request.now
        )
    )
