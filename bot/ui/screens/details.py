"""What a hand or a table leaves out, for whoever asks: the cards in words, the rules and the seed."""

from collections.abc import Sequence

from bot.blocks.ids import Ids
from bot.blocks.markdown import heading, lines, small
from bot.blocks.screen import Button, ButtonStyle, InFull, Row, Screen
from bot.tables import rights
from bot.tables.table import Status, Table, Wish
from bot.ui.feature import Feature, occasion_of
from bot.ui.screens import common, position, waiting
from bot.ui.screens.lobby import rules_summary
from bot.ui.screens.story import whole_story
from engines.dealing import digest
from engines.text import msg

APART = "apart"
"""In a button's id: its message is not the hand's."""


def details_screen(
    table: Table, seat: int | None, features: Sequence[Feature], in_hand: bool, now: float
) -> Screen:
    """`in_hand` says that it takes the hand's place, so that Back brings the hand again."""
    scene, ids, seed = common.scene_of(table, seat), Ids(table.id), table.seed or ""
    small_print = small(
        common.cheat_warning(table),
        common.series(table),
        msg("This game is rated.") if table.rated else "",
        msg("Seed's SHA-256: `{hash}`", hash=digest(seed)),
        msg("Seed: `{seed}`", seed=seed) if not table.is_secret(now) else "",
    )
    where = "" if in_hand else APART
    back = [Button(msg("Back"), ids("refresh"), ButtonStyle.MAIN)] * in_hand
    return Screen(
        [
            lines(heading(table.engine.title), rules_summary(table.engine, table.rules)),
            whole_story(scene, table),
            InFull(position.listing(position.facts_of(scene))),
            small_print,
            Row(_table_buttons(table, seat, features, where)),
            Row([*back, Button(msg("Rules"), ids("rules", where))]),
        ]
    )


def _table_buttons(
    table: Table, seat: int | None, features: Sequence[Feature], where: str
) -> Sequence[Button]:
    ids = Ids(table.id)
    if table.status is not Status.PLAYING:
        return []
    if own := occasion_of(table, features).details:
        return own(table, seat)
    if table.solo:
        return [] if seat is None else [Button(msg("Give up"), ids("give-up"))]
    if seat is None:
        return [Button(msg("Play in the next game"), ids("join"))]
    last = Button(msg("Last game for me"), ids("last-game", f"yes {where}"))
    if table.seats[seat].last_game:
        last = Button(msg("Stay for the next game"), ids("last-game", f"no {where}"))
    return [*[waiting.ask_button(table, Wish.PAUSE)] * (Wish.PAUSE in rights.open_to(table, seat)), last]
