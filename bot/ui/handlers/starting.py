"""Open a table: `/play`, `/solo`, Play again, and what to do when the channel is taken."""

from contextlib import suppress
from dataclasses import replace

import discord
from discord import app_commands

from bot.blocks.ids import Ids, NotUnderstood
from bot.blocks.markdown import lines
from bot.blocks.screen import Button, ButtonStyle, Row, Screen
from bot.games.registry import PARTS
from bot.storage import newcomers
from bot.tables import dealing, leaving, lobby, series
from bot.tables.errors import ChannelTaken, Refusal, Unreadable
from bot.tables.options import LEVEL, LIVE, PACE, TableOptions, pace_for
from bot.tables.table import Status, Table
from bot.ui import permissions, threads
from bot.ui.command_words import choices_of
from bot.ui.faults import FAILURES
from bot.ui.handlers import members
from bot.ui.handlers.games import offer_shelved
from bot.ui.handlers.house_rules import preset_named, remember_rules, suggest_presets
from bot.ui.handlers.lobby import take_seat
from bot.ui.handlers.showing import make_way, show_hand, show_table
from bot.ui.request import Request
from bot.ui.routes import Routes
from bot.ui.screens.common import my_hand
from bot.ui.table_request import TableRequest
from engines.registry import GAMES
from engines.text import msg, sentences

routes = Routes(server_only=["play"])
_OPTIONS = {
    "game": msg("Which game to play"),
    "preset": msg("Which rules to use (default: the ones this server played last)"),
}
SOLO = msg("Play against the computer right now")
SOLO_OPTIONS = _OPTIONS | {
    "level": LEVEL.help,
    "sharps": msg("Whether a computer may cheat in Paskahousu"),
    "seats": msg("How many players, including you"),
    "private": msg("Play in private, with nothing posted in the channel"),
}


@routes.command(
    "play",
    msg("Open a table for friends and computers in this channel"),
    **_OPTIONS,
    pace=PACE.help,
    invite=msg("A friend to save a seat for"),
)
@app_commands.choices(pace=choices_of(PACE))
@app_commands.autocomplete(preset=suggest_presets)
async def play(
    request: Request, game: str, preset: str = "", pace: str = LIVE, invite: discord.Member | None = None
) -> None:
    if pace not in pace_for(GAMES[game]).choices:
        refusal = msg("{game} needs everyone at the table at once, so it has no relaxed pace.")
        raise Refusal(refusal.given(game=GAMES[game].title))
    await open_here(request, TableRequest(game, False, pace, False, preset), invite)


@routes.command("solo", SOLO, **SOLO_OPTIONS)
@app_commands.choices(level=choices_of(LEVEL))
@app_commands.autocomplete(preset=suggest_presets)
async def solo(
    request: Request,
    game: str,
    preset: str = "",
    level: str = "casual",
    sharps: bool = True,
    seats: app_commands.Range[int, 2, 9] | None = None,
    private: bool = False,
) -> None:
    wanted = TableRequest(game, True, level, sharps, preset, seats or 0)
    await (open_privately if private else open_here)(request, wanted)


async def open_here(request: Request, wanted: TableRequest, invite: discord.Member | None = None) -> None:
    if request.in_dm:
        await open_privately(request, wanted)
        return
    await request.require_permissions()
    guest = members.guest(request, invite) if invite else None
    with suppress(Unreadable):
        taken = await request.app.tables.in_channel(request.channel_id)
        if taken and (wanted.solo or not taken.solo):
            await _offer_elsewhere(request, wanted, taken, guest is not None)
            return
    table = await _new_table(request, wanted, request.channel_id)
    if not wanted.solo:
        await make_way(request)
    mention = guest is not None and request.app.invitations.allow(request.person.id, guest.id, request.now)
    table = await request.app.tables.open(
        lobby.invite(table, guest, mention, request.now) if guest else table
    )
    await show_table(request, table, hand_follows=True)  # A hand follows, and so lands below the table.
    await remember_rules(request, table)
    if guest and not mention:
        await request.say(
            msg("Their seat is saved, but I won't ping them: there have been too many invites this hour.")
        )
    if not wanted.solo:
        await offer_shelved(request)


@routes.action("friends")
async def play_with_friends(request: Request) -> None:
    """Friends who all press it land in one lobby."""
    wanted, here = (
        TableRequest.parse(request.click.argument),
        await request.app.tables.in_channel(request.channel_id),
    )
    if here and (here.status, here.game) == (Status.LOBBY, wanted.game):
        await take_seat(request, here)
    else:
        await open_here(request, wanted)


async def open_privately(request: Request, wanted: TableRequest) -> None:
    fresh = await _new_table(request, wanted, None)
    table = await request.app.tables.open_once(replace(fresh, id=request.one_table_id))
    if table.status is Status.FINISHED and not request.reply.clicked_private:
        # A public button stays to be pressed again. Presses within one minute are still one game.
        again = dealing.id_from(f"{table.id}:{request.now // 60}")
        table = await request.app.tables.open_once(replace(fresh, id=again))
    await show_hand(request, table)
    if request.in_dm:
        await remember_rules(request, table)


@routes.action("private")
async def play_privately(request: Request) -> None:
    if not (wanted := TableRequest.parse(request.click.argument)).solo:
        raise NotUnderstood
    await open_privately(request, wanted)


async def _new_table(request: Request, wanted: TableRequest, channel_id: int | None) -> Table:
    saved_as, rules = await preset_named(request, wanted.game, wanted.preset)
    options, person, now = TableOptions(saved_as=saved_as), request.person, request.now
    table = lobby.new_table(request.scope_id, channel_id, wanted.game, rules, options, person, now)
    table = table.with_seat(
        0, first_game=not await newcomers.has_played(request.app.database, person.id, wanted.game)
    )
    if not wanted.solo and wanted.choice in pace_for(table.engine).choices:
        return replace(table, options=replace(options, pace=wanted.choice))
    if wanted.solo and wanted.choice in LEVEL.choices:
        seats = wanted.seats or PARTS[wanted.game].presenter.solo_seats(table.rules)
        return lobby.solo(table, seats, wanted.choice, wanted.sharps, now)
    for feature in request.app.features:
        if dealt := feature.deal(wanted.choice, table, now):
            return dealt
    raise NotUnderstood


async def _offer_elsewhere(request: Request, wanted: TableRequest, taken: Table, invites: bool) -> None:
    ids, in_lobby = Ids(taken.id), taken.status is Status.LOBBY
    saved_as, rules = await preset_named(request, wanted.game, wanted.preset)
    asked = replace(wanted, preset=wanted.preset.strip() and (saved_as or rules["preset"]))
    seated = taken.seat_of(request.person.id) is not None
    buttons = [Button(msg("Play privately"), Ids()("private", asked), ButtonStyle.GOOD)] * wanted.solo
    buttons += [my_hand(taken)] if seated and not in_lobby else []
    buttons.append(Button(msg("Show the table"), ids("table")))
    if not permissions.complaint_about_threads(request.interaction):
        buttons.append(Button(msg("Open a thread"), Ids()("thread", asked), ButtonStyle.MAIN))
    if idle := taken.is_idle(request.now):
        buttons.append(
            Button(
                msg("Replace it") if in_lobby else msg("Save for later"),
                ids("shelve", asked),
                ButtonStyle.GOOD,
            )
        )
    held = (
        msg("This channel already has a {game} lobby.")
        if in_lobby
        else msg("This channel already has a {game} game.")
    )
    text = lines(
        sentences(held.given(game=taken.engine.title), msg("There's room for one per channel or thread.")),
        msg("Nobody's played for a while, so you can save it for later. Its players can come back to it.")
        if idle and not in_lobby
        else "",
        msg("To drop it, use `/leave` or `/end`.") if seated else "",
        msg("Your friend isn't invited yet. Use `/play` with `invite` in a free channel.") if invites else "",
    )
    await request.show(Screen([text, Row(buttons)]))


@routes.action("thread")
async def open_thread(request: Request) -> None:
    wanted, channel = TableRequest.parse(request.click.argument), request.interaction.channel
    if complaint := permissions.complaint_about_threads(request.interaction):
        raise Refusal(complaint)
    assert isinstance(channel, discord.TextChannel)
    table = await _new_table(request, wanted, None)
    await request.app.tables.make_room(request.scope_id)
    title = (await request.app.readers.reader(request.scope_id)).plain(GAMES[wanted.game].title)
    thread = await threads.create(channel, title)
    table = await request.app.tables.open(replace(table, channel_id=thread.id))
    await request.say(msg("Your table is in {thread}.", thread=thread.mention))
    await remember_rules(request, table)
    with suppress(*FAILURES):
        await thread.add_user(request.interaction.user)


@routes.action("shelve")
async def shelve(request: Request) -> None:
    wanted = TableRequest.parse(request.click.argument)
    await request.require_permissions()
    await request.change(lambda table, _, now: leaving.shelve_idle(table, now))
    await open_here(request, wanted)


@routes.action("rematch")
async def rematch(request: Request) -> None:
    """The first click opens the next game. Later ones confirm a seat in it, or show it."""
    clicked, tables = await request.table(), request.app.tables
    if clicked.channel_id is None:
        await _rematch_privately(request, clicked)
        return
    await request.require_permissions()
    old = await request.app.store.latest_in_series(clicked, request.person.id)
    table = await (tables.in_channel(request.channel_id) if old.solo else make_way(request))
    if table is None:
        waiting = [] if old.solo else await newcomers.newcomers_at(request.app.database, old.id)
        try:
            table = await tables.open(series.rematch(old, request.person, waiting, request.now))
            await show_table(request, table, hand_follows=True)
            return
        except ChannelTaken:
            table = await tables.in_channel(request.channel_id)
    if table is None or table.previous_id != old.id:
        raise ChannelTaken
    if table.status is not Status.LOBBY:
        await show_hand(request, table)
        return
    await take_seat(request, table)


async def _rematch_privately(request: Request, clicked: Table) -> None:
    """A second press finds the game that the first dealt."""
    old = await request.app.store.latest_in_series(clicked, request.person.id)
    table = replace(series.rematch(old, request.person, [], request.now), id=dealing.id_from(old.id))
    await show_hand(request, await request.app.tables.open_once(table))
