"""A game's ladder of rivals, and a player's badges."""

from collections.abc import Callable, Mapping
from functools import partial

from bot.blocks.ids import Ids
from bot.blocks.markdown import bold, dotted, heading, lines, marked, small
from bot.blocks.screen import Button, ButtonStyle, Image, Row, Screen, rows
from bot.features.records.screens.stats import score_against
from bot.features.rivals.banter import last_word
from bot.features.rivals.rules import RIVAL, Meeting, RivalScore
from bot.tables.table import Table
from bot.ui.feature import Result
from engines.registry import GAMES
from engines.rivals import LADDERS, RIVALS, Rival
from engines.text import Brief, Text, all_of, commas, joined, msg
from engines.view import View
from engines.words import Players, remarked
from rendering import Scene
from rendering.portraits.ladder import draw_ladder

BADGE = "⭐"
LATEST_GAMES = 5
_COUNTED = Brief("✅", msg("win that counts"))
_HELPED = Brief("💡", msg("win with a hint"))
_NO_WIN = Brief("➖", msg("no win"))


def on_result(
    earned_badge: Callable[[Table], bool], table: Table, scene: Scene[View], result: Result
) -> Result:
    ladder = [Button(msg("Rivals"), Ids(table.id)("rivals", table.game))] * (table.occasion == RIVAL)
    cheer = _cheer(table, scene.view.seat) if earned_badge(table) else ""
    return result._replace(
        news=lines(cheer, result.news, last_word(scene)), looks_back=[*result.looks_back, *ladder]
    )


def _cheer(table: Table, reader: int | None) -> Text:
    own, other = msg("**You earned {rival}'s badge!**"), msg("**{name} earned {rival}'s badge!**")
    rival = RIVALS[table.seats[1].character or ""]
    return marked(BADGE, Players(table.names, reader).tell(0, own, other, rival=rival.name))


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
    key = dotted(*(joined(" ", [mark.short, mark.full]) for mark in (_COUNTED, _HELPED, _NO_WIN)))
    return Screen(
        [
            lines(
                heading(msg("{game} rivals", game=GAMES[game].title)),
                small(msg("From gentle to expert. Win 2 of 3 games without hints to earn a badge.")),
            ),
            Image(partial(draw_ladder, rivals, badges), portraits),
            lines(*(_rung(rival, records.get(rival.key, RivalScore())) for rival in rivals)),
            Brief(
                small(key) if any(records.get(rival.key, RivalScore()).games for rival in rivals) else "", ""
            ),
            *rows([_challenge(rival, rung == highest + 1) for rung, rival in enumerate(rivals)], 3),
            Row([*others, speech]),
        ]
    )


def _rung(rival: Rival, record: RivalScore) -> Text:
    name: Text = bold(rival.name)
    if record.badge:
        name = Brief(joined(" ", [name, BADGE]), remarked(name, msg("badge earned")))
    if not record.games:
        return lines(name, small(rival.blurb))
    marks = [_outcome(each) for each in record.meetings[-LATEST_GAMES:]]
    latest = Brief(joined("", marks), msg("latest games: {games}", games=commas(marks)))
    return lines(dotted(score_against(name, record), latest), small(rival.blurb))


def _outcome(meeting: Meeting) -> Text:
    return _COUNTED if meeting.counts else _HELPED if meeting.won else _NO_WIN


def _challenge(rival: Rival, is_next: bool) -> Button:
    style = ButtonStyle.MAIN if is_next else ButtonStyle.PLAIN
    return Button(rival.name, Ids()("rival", rival.game, rival.key), style)


def badge_line(records: Mapping[str, RivalScore], game: str) -> Text:
    """List the badges of one game, or of all."""
    earned = [rival for key, rival in RIVALS.items() if key in records and records[key].badge]
    names = commas(rival.name for rival in earned if game in ("", rival.game))
    return names and marked(BADGE, msg("Badges: {names}", names=names))
