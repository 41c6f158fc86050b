"""A game's ladder of rivals, and a player's badges."""

from collections.abc import Mapping
from functools import partial

from bot.blocks.ids import Ids
from bot.blocks.markdown import bold, heading, lines, marked, small
from bot.blocks.screen import Button, ButtonStyle, Image, Row, Screen, rows
from bot.features.records.screens.stats import score_against
from bot.features.rivals.banter import last_word
from bot.features.rivals.rules import RIVAL, RivalScore
from bot.tables.table import Table
from bot.ui.feature import Result
from engines.registry import GAMES
from engines.rivals import LADDERS, RIVALS, Rival
from engines.text import Brief, Text, all_of, commas, joined, msg
from engines.view import View
from engines.words import remarked
from rendering import Scene
from rendering.portraits.ladder import draw_ladder

BADGE = "⭐"


def on_result(table: Table, scene: Scene[View], result: Result) -> Result:
    ladder = [Button(msg("Rivals"), Ids(table.id)("rivals", table.game))] * (table.occasion == RIVAL)
    return result._replace(
        news=lines(result.news, last_word(scene)), looks_back=[*result.looks_back, *ladder]
    )


def rivals_screen(game: str, records: Mapping[str, RivalScore], quiet: bool) -> Screen:
    """The next rival to beat has the bright button, but none is locked."""
    rivals, ids = LADDERS[game].rivals, Ids()
    badges = {key for key, record in records.items() if record.badge}
    highest = max((rung for rung, rival in enumerate(rivals) if rival.key in badges), default=-1)
    portraits = msg("Portraits of {names}.", names=all_of(rival.name for rival in rivals))
    others = [Button(GAMES[other].title, ids("rivals", other)) for other in LADDERS if other != game]
    speech = Button(
        msg("Let rivals talk") if quiet else msg("Silence rivals"), ids("talk" if quiet else "hush", game)
    )
    return Screen(
        [
            lines(
                heading(msg("{game} rivals", game=GAMES[game].title)),
                small(msg("From gentle to expert. Win two of three games without a hint for a badge.")),
            ),
            Image(partial(draw_ladder, rivals, badges), portraits),
            lines(*(_rung(rival, records.get(rival.key, RivalScore())) for rival in rivals)),
            *rows([_challenge(rival, rung == highest + 1) for rung, rival in enumerate(rivals)], 3),
            Row([*others, speech]),
        ]
    )


def _rung(rival: Rival, record: RivalScore) -> Text:
    name: Text = bold(rival.name)
    if record.badge:
        name = Brief(joined(" ", [name, BADGE]), remarked(name, msg("badge earned")))
    return lines(score_against(name, record) if record.games else name, small(rival.blurb))


def _challenge(rival: Rival, is_next: bool) -> Button:
    style = ButtonStyle.MAIN if is_next else ButtonStyle.PLAIN
    return Button(rival.name, Ids()("rival", rival.game, rival.key), style)


def badge_line(records: Mapping[str, RivalScore], game: str) -> Text:
    """List the badges of one game, or of all."""
    earned = [rival for key, rival in RIVALS.items() if key in records and records[key].badge]
    names = commas(rival.name for rival in earned if game in ("", rival.game))
    return names and marked(BADGE, msg("Badges: {names}", names=names))
