"""A player's unfinished games, and the tables that they could join or watch."""

from collections.abc import Callable, Sequence
from math import inf
from typing import NamedTuple

from bot.blocks.ids import Ids
from bot.blocks.markdown import bold, dotted, heading, lines, small, when
from bot.blocks.screen import Block, Button, ButtonStyle, Screen, Section
from bot.games.registry import PARTS
from bot.tables.table import Status, Table
from bot.ui.feature import Feature, occasion_of
from bot.ui.screens import common
from engines.registry import GAMES
from engines.text import Text, UserText, all_of, msg, plural, sentences

MOST_OWN = 12
"""Each can take three of a message's forty components."""
MOST_OTHERS = 8


class Asker(NamedTuple):
    user_id: int
    scope_id: int
    can_reach: Callable[[int], bool]
    """Whether a scope's private games can be played from here."""
    server_name: Callable[[int], str]
    """A scope's name, if it is a server that this process knows."""


class OtherTable(NamedTuple):
    channel_id: int
    game: str
    status: str


def games_screen(
    asker: Asker, own: Sequence[Table], others: Sequence[OtherTable], features: Sequence[Feature]
) -> Screen:
    def urgency(table: Table) -> tuple[bool, bool, float]:
        return not _is_turn(table, asker), table.status is Status.SHELVED, table.deadline or inf

    more = len(own) - MOST_OWN
    open_here = lines(*map(_other, others[:MOST_OTHERS]))
    return Screen(
        [
            heading(msg("Your games")),
            *(
                _entry(table, asker, dotted(_number(table, own), occasion_of(table, features).label))
                for table in sorted(own, key=urgency)[:MOST_OWN]
            ),
            lines(
                "" if own else msg("No games going on. `/solo` starts one right away."),
                small(plural("And {n} more.", "And {n} more.", more) if more > 0 else ""),
                open_here and lines(heading(msg("Open in this server")), open_here),
            ),
        ]
    )


def _is_turn(table: Table, asker: Asker) -> bool:
    return not table.paused and table.turn is not None and table.turn == table.seat_of(asker.user_id)


def _number(table: Table, own: Sequence[Table]) -> Text:
    """Number the games of one kind, oldest first."""
    alike = sorted((each.created_at, each.id) for each in own if each.game == table.game)
    return f"#{alike.index((table.created_at, table.id)) + 1}" if len(alike) > 1 else ""


def _about(table: Table, asker: Asker) -> Text:
    server = asker.server_name(table.scope_id)
    return dotted(
        server and UserText(server),
        *common.rules_names(table),
        PARTS[table.game].presenter.progress(table.view(None)) if table.match else "",
        msg("started {when}", when=when(table.started_at)) if table.started_at else "",
    )


def _entry(table: Table, asker: Asker, label: Text) -> Block:
    ids, game = Ids(table.id), table.engine.title
    others = all_of(table.names[n] for n, seat in enumerate(table.seats) if seat.user_id != asker.user_id)
    title = msg("**{game}** with {names}", game=game, names=others) if others else bold(game)
    title = lines(dotted(title, label), small(_about(table, asker)))
    state = _state(table, asker)
    if table.status is Status.SHELVED and table.scope_id == asker.scope_id:
        return Section(lines(title, state), Button(msg("Resume here"), ids("resume"), ButtonStyle.MAIN))
    if table.channel_id is None and asker.can_reach(table.scope_id):
        return Section(lines(title, state), Button(msg("Open"), ids("hand"), ButtonStyle.MAIN))
    if table.channel_id is None and table.scope_id < 0:
        return lines(title, dotted(state, msg("In my DMs")))
    link = f"<#{table.channel_id}>" if table.channel_id else f"https://discord.com/channels/{table.scope_id}"
    return lines(title, dotted(state, link))


def _state(table: Table, asker: Asker) -> Text:
    if table.status is Status.LOBBY:
        return msg("In the lobby")
    if table.status is Status.SHELVED or table.paused:
        state = (
            msg("Paused. Expires {when}.")
            if table.status is Status.PLAYING
            else msg("Saved for later. Expires {when}.")
        )
        return state.given(when=when(table.lapses_at or 0))
    if not _is_turn(table, asker):
        return sentences(
            msg("**{name}** to move.", name=table.names[table.turn or 0]), common.deadline(table)
        )
    closes = msg("It closes {when}.", when=when(table.secret_until)) if table.secret_until else ""
    return sentences(msg("**Your turn.**"), common.deadline(table), closes)


def _other(table: OtherTable) -> Text:
    line = (
        msg("Join {game} in {channel}") if table.status == Status.LOBBY else msg("Watch {game} in {channel}")
    )
    return line.given(game=GAMES[table.game].title, channel=f"<#{table.channel_id}>")
