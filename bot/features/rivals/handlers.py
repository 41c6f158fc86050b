"""`/rivals`, and choosing one."""

import discord
from discord import app_commands

from bot.features.rivals.rules import RivalScore, letters, rival_at, spellings
from bot.features.rivals.screens import badge_line, rivals_screen
from bot.features.rivals.store import rival_records
from bot.tables.errors import Refusal
from bot.tables.options import LEVEL
from bot.tables.table import Status
from bot.ui.app import App
from bot.ui.command_words import choices_of
from bot.ui.handlers.finished import known_game
from bot.ui.handlers.house_rules import suggest_presets
from bot.ui.handlers.showing import show_hand
from bot.ui.handlers.starting import SOLO, SOLO_OPTIONS, open_privately, solo
from bot.ui.request import Request, elsewhere, language_of_user
from bot.ui.router import app_of
from bot.ui.routes import Routes
from bot.ui.table_request import TableRequest
from engines.rivals import LADDERS, RIVALS
from engines.text import Text, msg

routes = Routes()


async def _records(request: Request) -> dict[str, RivalScore]:
    return await rival_records(request.app.database, request.scope_id, request.person.id)


@routes.command(
    "rivals",
    msg("Meet a game's six rivals, from gentle to expert"),
    lambda game: game in LADDERS,
    game=msg("Which game to play"),
)
async def _show(request: Request, game: str = "") -> None:
    """With no game, show that of the last rival played. A finished hand stays where it is."""
    records = await _records(request)
    game = game or next((RIVALS[key].game for key in reversed(records)), next(iter(LADDERS)))
    if game not in LADDERS:
        raise Refusal(msg("That game has no rivals."))
    settings = await request.app.preferences.players.get(request.person.id)
    await request.show(rivals_screen(game, records, settings.mute_banter), new=request.click.table != "-")


@routes.action("rivals")
async def another_ladder(request: Request) -> None:
    await _show(request, request.click.argument)


@routes.action("hush", "talk")
async def set_talk(request: Request) -> None:
    quiet = request.click.action == "hush"
    await request.app.preferences.players.change(request.person.id, mute_banter=quiet)
    await _show(request, request.click.argument)


@routes.action("rival")
async def play_rival(request: Request) -> None:
    """Deal a private game, or return to one that is unfinished."""
    rival = rival_at(known_game(request.click.word(0)), request.click.word(1))
    if not (table_id := (await _records(request)).get(rival.key, RivalScore()).unfinished_id):
        await open_privately(request, TableRequest(rival.game, True, rival.key, False, ""))
        return
    table = await request.app.tables.get(table_id)
    if table.status is Status.PLAYING and table.channel_id not in (None, request.channel_id):
        raise elsewhere(table)
    await show_hand(request, table)


async def suggest_rivals(interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
    app = app_of(interaction)
    reader = app.readers.in_language(language_of_user(app, interaction))
    ladder, wanted = LADDERS.get(interaction.namespace.game or ""), letters(typed)
    return [
        app_commands.Choice(name=reader.plain(rival.name), value=rival.key)
        for rival in (ladder.rivals if ladder else ())
        if any(wanted in each for each in spellings(rival))
    ]


@routes.command("solo", SOLO, **SOLO_OPTIONS, rival=msg("Play a named rival instead of a level"))
@app_commands.choices(level=choices_of(LEVEL))
@app_commands.autocomplete(preset=suggest_presets, rival=suggest_rivals)
async def solo_with_rival(
    request: Request,
    game: str,
    preset: str = "",
    level: str = "casual",
    sharps: bool = True,
    seats: app_commands.Range[int, 2, 9] | None = None,
    private: bool = False,
    rival: str = "",
) -> None:
    """Serve the core's `/solo`, with one more option."""
    if rival and (preset or seats):
        raise Refusal(msg("Rivals play one on one, by the usual rules. Leave out `preset` and `seats`."))
    await solo(request, game, preset, rival_at(game, rival).key if rival else level, sharps, seats, private)


async def stats_line(app: App, scope_id: int, user_id: int, game: str) -> Text:
    return badge_line(await rival_records(app.database, scope_id, user_id), game)
