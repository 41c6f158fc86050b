"""Choose a table's rules, and keep a server's own presets."""

import re
from collections.abc import Iterable
from contextlib import suppress
from typing import Any, cast

import discord
from discord import app_commands

from bot.blocks.ids import Ids
from bot.blocks.markdown import marked
from bot.tables import lobby, names
from bot.tables.errors import Refusal, StorageError
from bot.tables.table import Status, Table
from bot.ui.layout import clip
from bot.ui.readers import Reader
from bot.ui.request import Request, language_of_user, scope_of
from bot.ui.router import app_of
from bot.ui.routes import Routes
from bot.ui.screens.question import question_screen
from bot.ui.screens.rules import basics_screen, editor_screen, rules_screen
from engines.game import Game
from engines.options import Preset
from engines.registry import GAMES
from engines.text import Text, UserText, joined, msg, one_of
from engines.words import remarked

routes = Routes()
MOST_PRESETS = 20


async def suggest_presets(interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
    game = GAMES.get(interaction.namespace.game or "")
    if game is None:
        return []
    app, saved = app_of(interaction), {}
    with suppress(StorageError):
        saved = await app.presets.saved(scope_of(interaction), game.name)
        await app.preferences.players.get(interaction.user.id)
    labels = _labels(game, saved, app.readers.in_language(language_of_user(app, interaction))).items()
    wanted = typed.strip().casefold()
    return [
        app_commands.Choice(name=label, value=name) for label, name in labels if wanted in name.casefold()
    ]


def _labels(game: Game, saved: Iterable[str], reader: Reader) -> dict[str, str]:
    """Give the presets' names by their labels. A client may send the label in place of the name."""
    texts = {each.name: joined(": ", [each.name, each.help]) for each in game.rulebook.presets}
    texts |= {name: remarked(UserText(name), msg("saved in this server")) for name in saved}
    return {clip(reader.plain(text), 100): name for name, text in texts.items()}


def _built_in(game: str, name: str) -> Preset | None:
    """Find a game's own preset by its key, whatever the case, spaces and hyphens."""
    by_letters = {each.name.replace("-", ""): each for each in GAMES[game].rulebook.presets}
    return by_letters.get(re.sub(r"[\s_-]", "", name.casefold()))


async def remember_rules(request: Request, table: Table) -> None:
    """Make a dealt game's rules the server's default. The game goes on even if that cannot be stored."""
    if table.match is not None and not table.occasion:
        with suppress(StorageError):
            await request.app.presets.remember(table.scope_id, table.game, table.rules)


async def preset_named(request: Request, game: str, name: str) -> tuple[str, dict[str, Any]]:
    """Find a game's or a server's preset, in any letter case. No name gives the rules last played.

    Return the name that the server saved the rules under, if any, and the rules.
    """
    presets = request.app.presets
    saved = await presets.saved(request.scope_id, game)
    name = name if name in saved else _labels(GAMES[game], saved, request.plain_reader).get(name, name)
    wanted = name.strip().casefold()
    if not wanted:
        last = await presets.last_played(request.scope_id, game)
        return next((key for key, rules in saved.items() if rules == last), ""), last
    for key, rules in saved.items():
        if key.casefold() == wanted:
            return key, rules
    if built_in := _built_in(game, wanted):
        return "", {"preset": built_in.name}
    known = one_of([*(preset.name for preset in GAMES[game].rulebook.presets), *map(UserText, saved)])
    unknown = msg('{game} has no preset "{name}". Choose {known}.')
    raise Refusal(unknown.given(game=GAMES[game].title, name=UserText(names.clean(name)), known=known))


def _may_edit(request: Request, table: Table) -> bool:
    try:
        lobby.managed_by(table, request.person, request.now)
    except Refusal:
        return False
    return True


async def _show_editor(request: Request, table: Table, note: Text = "") -> None:
    saved = await request.app.presets.saved(table.scope_id, table.game)
    await request.show(editor_screen(table, saved, _may_edit(request, table), request.is_manager, note))


@routes.action("rules")
async def open_rules(request: Request) -> None:
    """Whoever may change or save the rules gets the editor. Anyone else reads them."""
    table = await request.table()
    if _may_edit(request, table) or (request.is_manager and table.match is None):
        await _show_editor(request, table)
    elif table.match is None:
        await request.show(
            basics_screen(table, [b for each in request.app.features for b in each.game_buttons(table.game)])
        )
    else:
        back = Ids(table.id)("details", request.click.argument) if request.reply.clicked_private else ""
        await request.show(rules_screen(table.engine, table.rules, back))


@routes.action("option")
async def set_option(request: Request) -> None:
    key, _, token = request.picked.partition("=")
    try:
        table = await request.change(lambda t, person, now: lobby.set_option(t, person, key, token, now))
    except Refusal as refusal:
        await _show_editor(request, await request.table(), marked("⚠️", refusal.text))
        return
    await _show_editor(request, table)


@routes.action("preset")
async def set_preset(request: Request) -> None:
    saved_as, rules = await preset_named(request, (await request.table()).game, request.picked)
    await _show_editor(
        request, await request.change(lambda t, person, now: lobby.set_rules(t, person, rules, now, saved_as))
    )


@routes.action("name-preset")
async def name_preset(request: Request) -> None:
    request.require_manager()
    say = request.plain_reader.plain
    modal = discord.ui.Modal(
        title=say(msg("Save these rules")), custom_id=Ids(request.click.table)("save-preset")
    )
    field: discord.ui.TextInput[Any] = discord.ui.TextInput(custom_id="name", max_length=names.LONGEST_NAME)
    modal.add_item(discord.ui.Label(text=say(msg("Name of the preset")), component=field))
    await request.reply.ask(modal)


@routes.action("save-preset")
async def save_preset(request: Request) -> None:
    request.require_manager()
    table, presets = await request.table(), request.app.presets
    name = names.clean(cast(dict[str, Any], request.interaction.data)["components"][0]["component"]["value"])
    saved = await presets.saved(table.scope_id, table.game)
    name = next((key for key in saved if key.casefold() == name.casefold()), name)
    if not name:
        raise Refusal(msg("A preset needs a name."))
    if _built_in(table.game, name):
        raise Refusal(msg('"{name}" is a built-in preset. Choose another name.', name=UserText(name)))
    if name not in saved and len(saved) >= MOST_PRESETS:
        raise Refusal(
            msg("A server can keep up to {count} presets per game. Delete one first.", count=MOST_PRESETS)
        )
    if name in saved and saved[name] != table.engine.rulebook.public(table.rules):
        ids, text = (
            Ids(table.id),
            msg('Replace the preset "{name}"? Its rules will be lost.', name=UserText(name)),
        )
        await request.show(
            question_screen(text, msg("Replace the preset"), ids("replace-preset", name), ids("rules"))
        )
    else:
        await _save(request, table, name)


@routes.action("replace-preset")
async def replace_preset(request: Request) -> None:
    request.require_manager()
    table, name = await request.table(), request.click.argument
    if name not in await request.app.presets.saved(table.scope_id, table.game):
        raise Refusal(msg("That preset has been deleted. Save the rules again."))
    await _save(request, table, name)


async def _save(request: Request, table: Table, name: str) -> None:
    await request.app.presets.save(table.scope_id, table.game, name, rules := table.rules)
    if table.status is Status.LOBBY:
        table = await request.change(lambda t, *_: lobby.name_rules(t, name) if t.rules == rules else t)
    await _show_editor(request, table, msg('Saved as "{name}".', name=UserText(name)))


@routes.action("delete-preset")
async def ask_to_delete(request: Request) -> None:
    request.require_manager()
    ids, name = Ids(request.click.table), names.clean(request.picked)
    text = msg('Delete the preset "{name}"? You can\'t undo this.', name=UserText(name))
    await request.show(
        question_screen(text, msg("Delete the preset"), ids("delete-preset-now", name), ids("rules"))
    )


@routes.action("delete-preset-now")
async def delete_preset(request: Request) -> None:
    request.require_manager()
    table = await request.table()
    if name := request.click.argument:
        await request.app.presets.delete(table.scope_id, table.game, name)
    await _show_editor(request, table, msg("Preset deleted."))
