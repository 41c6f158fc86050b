"""The rules page, and the editor in which a host changes the rules."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from bot.blocks.ids import Ids
from bot.blocks.markdown import dotted, heading, lines, numbered, small
from bot.blocks.screen import Block, Button, Choice, Image, Menu, Row, Screen
from bot.games.registry import PARTS
from bot.tables.options import options_for
from bot.tables.table import Table
from bot.ui.screens.lobby import option_choice, rules_summary
from engines import Match
from engines.game import Game
from engines.options import Option
from engines.text import Text, UserText, msg, sentences
from engines.view import View
from rendering import draw_deck, draw_guide


def rules_screen(game: Game, rules: Mapping[str, Any], back: str = "") -> Screen:
    match, presenter = _example(game, rules), PARTS[game.name].presenter
    title = msg("{game}: {rules}", game=game.title, rules=rules_summary(game, match.record()["rules"]))
    deck = presenter.deck_chart()
    return Screen(
        [
            lines(heading(title), presenter.how_to_play(match.view(None))),
            Image(partial(draw_deck, game.name), deck, presenter.deck_chart) if deck else "",
            _chart(game, match.view(None)),
            Row([Button(msg("Back"), back)] if back else []),
        ]
    )


def basics_screen(table: Table, more: Sequence[Button]) -> Screen:
    """Give a guest enough to start."""
    game, view = table.engine, _example(table.engine, table.rules).view(None)
    basics = numbered(*PARTS[table.game].presenter.basics(view))
    full = Button(msg("Full rules"), Ids(table.id)("explain", game.name))
    return Screen([lines(heading(game.title), basics), _chart(game, view), Row([*more, full])])


def _example(game: Game, rules: Mapping[str, Any]) -> Match:
    """Deal cards for a page of rules alone, so that no table's secrets come near it."""
    return Match(game.name, game.seats[0], game.rulebook.public(rules), seed="rules")


def _chart(game: Game, view: View) -> Image:
    presenter = PARTS[game.name].presenter
    alt = sentences(msg("A chart of {game}.", game=game.title), presenter.chart(view))
    return Image(partial(draw_guide, view), alt, partial(presenter.chart, view))


def editor_screen(
    table: Table, saved: Mapping[str, Mapping[str, Any]], edits: bool, manages: bool, note: Text
) -> Screen:
    """Offer the menus to someone who `edits` the table, and the server's presets to one who `manages` it."""
    ids, game = Ids(table.id), table.engine
    own = [
        Choice(UserText(name), name, rules_summary(game, game.rulebook.resolve(rules, 0)))
        for name, rules in saved.items()
    ]
    presets = [Choice(preset.title, preset.name, preset.help) for preset in game.rulebook.presets]
    options = dotted(*(option.setting(getattr(table.options, option.key)) for option in options_for(game)))
    saved_as = UserText(table.options.saved_as) if table.options.saved_as else game.title
    blocks: list[Block] = [note, lines(heading(saved_as), rules_summary(game, table.rules), small(options))]
    if edits:
        blocks += [
            Menu(ids("preset"), msg("Start from a preset…"), presets + own),
            Menu(
                ids("option", "rules"),
                msg("Change a house rule…"),
                _alternatives(game.rulebook.options, table.rules),
            ),
            Menu(
                ids("option", "table"),
                msg("Change a table option…"),
                _alternatives(options_for(game), vars(table.options)),
            ),
        ]
    if manages:
        blocks.append(Menu(ids("delete-preset"), msg("Delete a saved preset…"), own))
    save = [Button(msg("Save as a preset"), ids("name-preset"))] if manages else []
    setup = [Button(msg("Set up"), ids("setup"))] if edits else []
    return Screen([*blocks, Row([Button(msg("How to play"), ids("explain", game.name)), *setup, *save])])


def _alternatives(options: Sequence[Option], values: Mapping[str, Any]) -> list[Choice]:
    return [option_choice(o, value) for o in options for value in o.choices if value != values[o.key]]
