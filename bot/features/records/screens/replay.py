"""The list of finished games, and one of them a move at a time."""

from collections.abc import Sequence
from dataclasses import replace

from bot.blocks.ids import Ids
from bot.blocks.markdown import dotted, heading, lines, small, when
from bot.blocks.screen import (
    MENU_CHOICES,
    Block,
    Button,
    ButtonStyle,
    Choice,
    Menu,
    Row,
    Screen,
    Section,
)
from bot.features.records.rules.replay import Frame
from bot.features.records.store.archive import FinishedGame
from bot.games.registry import PARTS
from bot.tables.table import MoveSource, Table, names_of
from bot.ui.feature import Feature, Result
from bot.ui.screens import common, position, result
from bot.ui.screens.story import tell
from engines import Match
from engines.registry import GAMES
from engines.text import Text, all_of, msg, term

JUMP_MOVES = 10
"""In a game without rounds, the menu jumps by a multiple of this."""


def on_result(table: Table, _: object, result: Result) -> Result:
    replay = [Button(msg("Replay"), Ids(table.id)("replay"))] * (table.secret_until is None)
    ratings = [Button(msg("Ratings"), Ids(table.id)("ratings"))] * table.rated
    return result._replace(looks_back=[*result.looks_back, *replay, *ratings])


def games_screen(games: Sequence[FinishedGame], own: bool, in_dm: bool) -> Screen:
    label, whose = (msg("The server's games"), "server") if own else (msg("Only my games"), "own")
    return Screen(
        [
            heading(msg("Your latest games here") if own else msg("The latest games here")),
            *(Section(_summary(game), Button(msg("Replay"), Ids(game.table_id)("replay"))) for game in games),
            "" if games else msg("No finished games yet. `/solo` or `/play` starts one."),
            Row([] if in_dm else [Button(label, Ids()("games", whose))]),
        ]
    )


def _summary(game: FinishedGame) -> Text:
    names = names_of(tuple(game.seats))
    winners = all_of(names[n] for n, seat in enumerate(game.seats) if seat.place == 1)
    others = all_of(names[n] for n, seat in enumerate(game.seats) if seat.place != 1)
    story = msg("{winners} beat {others}") if others else msg("{winners} tied")
    story = (story if winners else msg("{others}: no winner")).given(winners=winners, others=others)
    return lines(story, small(dotted(GAMES[game.game].title, when(game.ended_at))))


def replay_screen(table: Table, frame: Frame, features: Sequence[Feature]) -> Screen:
    """The buttons come last, so they stay under the thumb."""
    (match, number, last, _), presenter = frame, PARTS[table.game].presenter
    view = match.view(None)
    views = [match.view(seat) for seat in range(view.seats)]
    scene = common.scene_of(table, None) if number == last else common.scene_at(table, view)
    scene = replace(scene, open_hands=[each.hand for each in views])
    where = msg("move {number} of {total}", number=number, total=last) if number else msg("the deal")
    return Screen(
        [
            lines(heading(msg("Replay")), small(dotted(table.engine.title, presenter.progress(view), where))),
            position.picture(scene),
            lines(
                tell(scene, view.latest),
                table.engine.hindsight(views[view.history[-1].seat or 0], number) or "",
                small(_source_note(table, match)),
                result.verdict(table, None, features) if number == last else "",
            ),
            _steps(table.id, number, last),
            _jumps(table, frame),
            Row(
                [
                    Button(msg("Download record"), Ids(table.id)("record")),
                    *[Button(msg("Review"), Ids(table.id)("review"))] * bool(table.engine.mind),
                ]
            ),
        ]
    )


def _source_note(table: Table, match: Match) -> Text:
    made = len(match.record()["moves"])
    notes = {
        MoveSource.STAND_IN: msg("A computer made this move for them."),
        MoveSource.HINTED: msg("Played after a hint."),
    }
    return notes.get(table.moves[made - 1].source, "") if made else ""


def _steps(table_id: str, number: int, last: int) -> Row:
    steps = (
        (msg("First"), "first", 0, ButtonStyle.PLAIN),
        (msg("Previous"), "previous", max(number - 1, 0), ButtonStyle.PLAIN),
        (msg("Next"), "next", min(number + 1, last), ButtonStyle.MAIN),
        (term("replay's step", "Last"), "last", last, ButtonStyle.PLAIN),
    )
    return Row(
        [
            Button(label, Ids(table_id)("step", to, key), style, to == number)
            for label, key, to, style in steps
        ]
    )


def _jumps(table: Table, frame: Frame) -> Block:
    starts: dict[Text, int] = {
        msg("Round {number}", number=n): at for n, at in enumerate(frame.round_starts, 1)
    }
    if len(starts) < 2:
        stride = JUMP_MOVES * (1 + frame.last // (JUMP_MOVES * MENU_CHOICES))
        starts = {msg("Move {number}", number=n): n for n in range(stride, frame.last + 1, stride)}
    choices = [Choice(label, str(number)) for label, number in starts.items()]
    return Menu(Ids(table.id)("jump"), msg("Jump to…"), choices[:MENU_CHOICES])
