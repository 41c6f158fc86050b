"""The lobby, and the summary of a table's rules."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from bot.blocks.ids import Ids
from bot.blocks.markdown import bold, dotted, heading, lines, numbered, small
from bot.blocks.screen import Button, ButtonStyle, Choice, Image, Menu, Row, Screen
from bot.games.registry import PARTS
from bot.tables.options import FRIENDLY, HINTS, LEVEL, PACE, SHARPS, pace_for
from bot.tables.table import Presence, Status, Table, Unrated
from bot.ui.screens import common
from engines.characters import CHARACTERS
from engines.game import Game
from engines.options import Option
from engines.text import Text, UserText, all_of, commas, msg, sentences
from rendering import Person, draw_lobby, portrait_of

_UNRATED = {
    Unrated.ALONE: msg("it needs two people"),
    Unrated.HINTS: msg("hints are on"),
    Unrated.SHARP: msg("a computer may cheat"),
}


def rules_summary(game: Game, rules: Mapping[str, Any]) -> Text:
    """Name the preset, and what differs from it."""
    changes = (option.setting(rules[option.key]) for option in game.rulebook.changes(rules))
    return dotted(game.rulebook.preset(rules["preset"]).title, *changes)


def option_choice(option: Option, value: object, chosen: bool = False) -> Choice:
    return Choice(option.setting(value), f"{option.key}={option.token(value)}", option.help, chosen)


def lobby_screen(table: Table, extras: common.Extras) -> Screen:
    ids, sizes, presenter = Ids(table.id), table.engine.seats, PARTS[table.game].presenter
    room = msg("{least} to {most} players.") if len(sizes) > 1 else msg("{most} players.")
    saved_as = UserText(table.options.saved_as) if table.options.saved_as else ""
    switched_on = [o.title for o in (HINTS, SHARPS) if getattr(table.options, o.key)]
    rules = dotted(
        bold(saved_as),
        rules_summary(table.engine, table.rules),
        PACE.setting(table.options.pace),
        *switched_on,
    )
    return Screen(
        [
            lines(heading(table.engine.title), small(presenter.pitch)),
            _picture(table, extras),
            numbered(*(_seat(table, number) for number in range(len(table.seats)))),
            Row(
                [
                    Button(msg("Join"), ids("join"), ButtonStyle.GOOD),
                    Button(msg("Start"), ids("start"), ButtonStyle.MAIN),
                ]
            ),
            small(
                msg("Rules: {rules}", rules=rules),
                presenter.surprise(table.rules),
                sentences(
                    room.given(least=sizes[0], most=sizes[-1]), _rated(table), common.cheat_warning(table)
                ),
                common.series(table),
            ),
            Row(
                [
                    Button(msg("Rules"), ids("rules")),
                    Button(msg("Leave"), ids("leave")),
                    Button(msg("Set up"), ids("setup")),
                ]
            ),
        ]
    )


def _picture(table: Table, extras: common.Extras) -> Image:
    """It shows one free seat, or as many as make four."""
    seats = zip(table.names, table.seats, strict=True)
    people = [
        Person(name, extras.avatar(seat.user_id) or portrait_of(seat.character)) for name, seat in seats
    ]
    size = min(max(4, len(people) + 1), table.engine.seats[-1])
    alt = msg("At the table: {names}", names=all_of(table.names))
    return Image(partial(draw_lobby, table.engine.title, people, size), alt)


def _rated(table: Table) -> Text:
    if table.beginners:
        names = all_of(table.names[number] for number in table.beginners)
        return msg("It's a first game for {names}, so they get hints and it isn't rated.", names=names)
    unrated = all_of(_UNRATED[reason] for reason in table.why_unrated)
    return msg("Not rated: {why}.", why=unrated) if unrated else msg("This game will be rated.")


def setup_screen(table: Table, note: Text, has_room: bool) -> Screen:
    """Give the host's controls. Each is there only while it can be used."""
    ids, computers = Ids(table.id), any(seat.presence is Presence.COMPUTER for seat in table.seats)
    seats = zip(table.names, table.seats, strict=True)
    others = [
        Choice(name, str(seat.user_id)) for name, seat in seats if seat.user_id not in (None, table.host_id)
    ]
    options = [
        pace_for(table.engine),
        *[LEVEL] * computers,
        *[FRIENDLY] * any(seat.first_game for seat in table.seats),
    ]
    add = [Button(msg("Add computer"), ids("add"))] * has_room
    shuffle = [Button(msg("Shuffle the seats"), ids("shuffle"))] * (len(table.seats) > 2)
    return Screen(
        [
            lines(heading(msg("Set up")), commas(table.names), note),
            Row(add),
            *(_menu(table, option, ids) for option in options),
            Menu(ids("remove-player"), msg("Remove a player…"), others),
            Row([*[Button(msg("Remove computer"), ids("remove"))] * computers, *shuffle]),
            Row(
                [
                    Button(msg("Change the rules"), ids("rules")),
                    Button(msg("Start"), ids("start"), ButtonStyle.MAIN),
                ]
            ),
        ]
    )


def rematch_offer(table: Table) -> Text:
    keen = all_of(table.names[n] for n, seat in enumerate(table.seats) if seat.presence is Presence.HERE)
    return msg("🔁 Ready for another game: **{names}**", names=keen) if table.status is Status.LOBBY else ""


def _seat(table: Table, number: int) -> Text:
    seat, name = table.seats[number], bold(table.names[number])
    if seat.character in CHARACTERS:
        return dotted(name, CHARACTERS[seat.character].blurb)
    role = msg("host") if seat.user_id == table.host_id else ""
    return dotted(name, role, msg("press Join to confirm") if seat.presence is Presence.INVITED else "")


def _menu(table: Table, option: Option, ids: Ids) -> Menu:
    current = getattr(table.options, option.key)
    choices = [option_choice(option, value, value == current) for value in option.choices]
    return Menu(ids("setup", option.key), option.title, choices)
