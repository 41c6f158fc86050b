"""Lines that the lobby, the table and the hands share."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from bot.blocks.ids import Ids
from bot.blocks.markdown import dotted, when
from bot.blocks.screen import Button, ButtonStyle
from bot.games.registry import PARTS
from bot.tables.table import Ending, Presence, Status, Table
from bot.ui.feature import Feature
from engines.reactions import Reaction
from engines.text import Brief, Text, UserText, commas, joined, msg, term
from engines.view import View
from engines.words import n_points, remarked
from rendering import Face, Scene, portrait_of

ABSENCES = {Presence.AWAY: term("of a player", "away"), Presence.LEFT: term("of a player", "left")}
_BANNERS = {
    Ending.CONCEDED: msg("Conceded"),
    Ending.ABANDONED: msg("Abandoned"),
    Ending.WALKOVER: msg("Forfeit win"),
    Ending.AGREED: msg("Ended"),
    Ending.MODERATOR: msg("Ended"),
    Ending.LAPSED: msg("Ended"),
    Ending.DECLINED: msg("Ended"),
}


class Extras(NamedTuple):
    """What a table's screens show that is not stored with it."""

    features: Sequence[Feature] = ()
    avatar: Callable[[int | None], Face | None] = lambda user_id: None
    reactions: dict[int, Reaction] | None = None
    """By whoever sent them. It is None for a reader who has muted them."""
    rematch: Text = ""


PLAIN = Extras()


def scene_of(table: Table, seat: int | None, extras: Extras = PLAIN) -> Scene[View]:
    """At the end the cards that were left are turned up, unless others may still play the deal."""
    names = [remarked(table.names[n], ABSENCES.get(each.presence, "")) for n, each in enumerate(table.seats)]
    ended = _BANNERS.get(table.ending) if table.ending else None
    counted = [each.place for each in table.seats if each.place]
    over, sent = table.status is Status.FINISHED, extras.reactions or {}
    if over and len(counted) < len(names):
        ended, counted = ended or msg("Game over"), []
    return replace(
        scene_at(table, table.view(seat)),
        names=names,
        ended=ended,
        counted=counted or None,
        open_hands=[table.view(n).hand for n in range(len(names))]
        if over and not table.secret_until
        else None,
        faces=[
            portrait_of("stand-in") if s.presence in ABSENCES and not over else extras.avatar(s.user_id)
            for s in table.seats
        ],
        reactions={
            n: sent[each.user_id]
            for n, each in enumerate(table.seats)
            if each.user_id in sent and each.user_id
        },
        crowd=[reaction for user_id, reaction in sent.items() if table.seat_of(user_id) is None],
    )


def react(table: Table, extras: Extras) -> list[Button]:
    """Offer reactions where someone else may see them."""
    button = Button(Brief("🙂", msg("React")), Ids(table.id)("react"))
    return [button] if extras.reactions is not None and not table.solo else []


def scene_at(table: Table, view: View) -> Scene[View]:
    """Give the scene of any position in a table's game."""
    return Scene(view, table.names, characters=[each.character for each in table.seats])


def rules_names(table: Table) -> list[Text]:
    """Name the preset, unless it is the game's default, and then any change to it."""
    rulebook = table.engine.rulebook
    preset = rulebook.preset(table.rules["preset"])
    if table.options.saved_as:
        return [UserText(table.options.saved_as, preset.title)]
    length = PARTS[table.game].short_rules  # A match's length is no house rule.
    changed = any(option.key not in length for option in rulebook.changes(table.rules))
    return [preset.title] * (preset is not rulebook.presets[0]) + [msg("House rules")] * changed


def details(table: Table) -> Button:
    return Button(msg("Details"), Ids(table.id)("details"))


def my_hand(table: Table) -> Button:
    return Button(msg("My hand"), Ids(table.id)("hand"), ButtonStyle.MAIN)


def deadline(table: Table) -> Text:
    if not table.deadline:
        return ""
    return Brief(f"⏱️ {when(table.deadline)}", msg("Time is up {when}.", when=when(table.deadline)))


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
    tally = commas(
        msg("{thing} ×{count}", thing=name, count=seat.headlines)
        for name, seat in zip(table.names, table.seats, strict=True)
        if seat.headlines
    )
    text = msg("Series, game {number}: {wins}", number=table.series_game, wins=wins)
    return dotted(text, tally and PARTS[table.game].stats.headline_tally.given(names=tally))
