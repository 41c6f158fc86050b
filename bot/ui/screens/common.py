"""Lines that the lobby, the table and the hands share."""

from dataclasses import replace

from bot.blocks.ids import Ids
from bot.blocks.markdown import dotted, when
from bot.blocks.screen import Button, ButtonStyle
from bot.games.registry import PARTS
from bot.tables.clock import vanishes_at
from bot.tables.table import Ending, Presence, Table
from engines.text import Brief, Text, UserText, all_of, commas, joined, msg, one_of, sentences, term
from engines.view import View
from engines.words import n_points, remarked
from rendering import Scene

ABSENCES = {Presence.AWAY: term("of a player", "away"), Presence.LEFT: term("of a player", "left")}
_BANNERS = {
    Ending.CONCEDED: msg("Conceded"),
    Ending.ABANDONED: msg("Abandoned"),
    Ending.WALKOVER: msg("Walkover"),
    Ending.AGREED: msg("Ended"),
    Ending.MODERATOR: msg("Ended"),
    Ending.LAPSED: msg("Ended"),
    Ending.DECLINED: msg("Ended"),
}


def scene_of(table: Table, seat: int | None) -> Scene[View]:
    names = [remarked(table.names[n], ABSENCES.get(each.presence, "")) for n, each in enumerate(table.seats)]
    ended = _BANNERS.get(table.ending) if table.ending else None
    counted = [each.place for each in table.seats if each.place]
    return replace(scene_at(table, table.view(seat)), names=names, ended=ended, counted=counted or None)


def scene_at(table: Table, view: View) -> Scene[View]:
    """Give the scene of any position in a table's game."""
    return Scene(view, table.names, characters=[each.character for each in table.seats])


def rules_name(table: Table) -> Text:
    """Name the rules, unless they are the game's default."""
    rulebook = table.engine.rulebook
    preset = rulebook.preset(table.rules["preset"])
    if table.options.saved_as:
        return UserText(table.options.saved_as, preset.title)
    length = PARTS[table.game].short_rules  # A match's length is no house rule.
    changed = msg("House rules") if any(o.key not in length for o in rulebook.changes(table.rules)) else ""
    return dotted("" if preset is rulebook.presets[0] else preset.title, changed)


def details(table: Table) -> Button:
    return Button(msg("Details"), Ids(table.id)("details"))


def my_hand(table: Table) -> Button:
    return Button(msg("My hand"), Ids(table.id)("hand"), ButtonStyle.MAIN)


def deadline(table: Table) -> Text:
    if not table.deadline:
        return ""
    return Brief(f"⏱️ {when(table.deadline)}", msg("Time is up {when}.", when=when(table.deadline)))


def waiting_for(table: Table) -> Text:
    """Say whose turn it is, or why it is nobody's."""
    if table.paused:
        return msg(
            "**Paused.** A click from any player resumes it, and no clock runs for the others until theirs."
        )
    assert table.turn is not None
    name = table.names[table.turn]
    if table.seats[table.turn].presence in ABSENCES:
        return msg("A computer is moving for **{name}**.", name=name)
    if table.seats[table.turn].awaited and (at := vanishes_at(table)):
        return msg(
            "Waiting for **{name}** to come back. The others may play on without them {when}.",
            name=name,
            when=when(at),
        )
    return sentences(msg("**{name}** to move.", name=name), deadline(table))


def offer_to_end(table: Table) -> Text:
    keen = all_of(table.names[n] for n, seat in enumerate(table.seats) if seat.wants_to_end)
    return keen and msg(
        "{names} offered to end the game with no result. Another player's move declines.", names=keen
    )


def offer_to_pause(table: Table) -> Text:
    keen = all_of(table.names[n] for n, seat in enumerate(table.seats) if seat.wants_to_pause)
    return keen and msg("{names} asked for a pause.", names=keen)


def cheat_warning(table: Table) -> Text:
    """It follows the table's option, and so says nothing of whether a sharp was drawn."""
    return msg("A computer may cheat here.") if table.sharp_possible else ""


def series(table: Table) -> Text:
    if table.series_game == 1:
        return ""
    points = any(seat.points for seat in table.seats)
    wins = commas(
        remarked(joined(" ", [name, str(seat.wins)]), n_points(seat.points) if points else "")
        for name, seat in zip(table.names, table.seats, strict=True)
    )
    return msg("Series, game {number}: {wins}", number=table.series_game, wins=wins)


def shelved(table: Table) -> Text:
    return msg(
        "This {game} game is shelved. {names} can resume it with `/table` in a free channel. It lapses "
        "{when}.",
        when=when(table.wake_at or 0),
        game=table.engine.title,
        names=one_of(table.names[n] for n, seat in enumerate(table.seats) if seat.is_playing),
    )
