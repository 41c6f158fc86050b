"""A page of a lesson, with the table's own words, picture and buttons."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from bot.blocks.ids import Ids
from bot.blocks.markdown import heading, lines, marked
from bot.blocks.screen import Button, ButtonStyle, Image, Row, Screen
from bot.games.lesson import LEARNER, Lesson
from bot.games.presenter import Controls
from bot.games.registry import PARTS
from bot.ui.screens import position
from bot.ui.screens.story import story
from engines.registry import GAMES
from engines.text import Brief, Text, msg
from rendering import Scene, draw_guide

_NAMES = (msg("Learner"), msg("Teacher"), msg("Classmate"))
MOST_PICKS = 12
"""An id holds 100 characters."""


class _LessonIds(Ids):
    """Send a presenter's clicks to the lesson. Nothing is stored, so each id has the game, page and picks."""

    page: tuple[str, int]
    picks: list[str]

    def __call__(self, action: str, *arguments: object) -> str:
        adds_up = action == "stage" and str(arguments[0])[:1] in "+-"
        return super().__call__(
            f"lesson-{action}", *self.page, *self.picks[-MOST_PICKS:] * adds_up, *arguments
        )


def learn_button(game: str) -> list[Button]:
    return [Button(msg("Learn"), Ids()("lesson-page", game, 0))] if PARTS[game].lesson else []


def lesson_screen(lesson: Lesson, number: int, picks: Sequence[str] = (), note: Text = "") -> Screen:
    """Show a page, or a `note` on the move just tried. The words stand by the buttons, always in sight."""
    page, ways_on, parent = lesson.pages[number], lesson.ways_on(number), lesson.parent(number)
    game, presenter = GAMES[lesson.game], PARTS[lesson.game].presenter
    view = presenter.arranged(lesson.match(number).view(LEARNER), picks)
    scene, ids, controls = Scene(view, _NAMES[: view.seats]), _LessonIds(), Controls("")
    ids.page, ids.picks = (lesson.game, number), [*picks]
    if ways_on and "" not in ways_on:
        controls = presenter.controls(view, ids, picks)
    picture = position.picture(replace(scene, staged=controls.selected))
    if page.guide:
        alt = msg("A chart of {game}. /rules says the same in words.", game=game.title)
        picture = Image(partial(draw_guide, view), alt, partial(presenter.chart, view))
    paging = [
        Button(msg("Back"), Ids()("help") if parent is None else Ids()("lesson-page", lesson.game, parent))
    ]
    if "" in ways_on:
        paging.append(Button(msg("Next"), Ids()("lesson-page", lesson.game, ways_on[""]), ButtonStyle.MAIN))
    elif not ways_on:
        paging.append(Button(msg("Play a real game"), Ids()("lesson-deal", lesson.game), ButtonStyle.GOOD))
    return Screen(
        [
            Brief(
                "", lines(heading(msg("Learn {game}", game=game.title)), story(scene) if page.after else "")
            ),
            Row(controls.apart),
            _with_months(picture),
            lines(marked("💬", note) or page.says, Brief("", controls.question)),
            *controls.blocks,
            Row(controls.tools or paging),
        ]
    )


def _with_months(image: Image) -> Image:
    """The lessons speak of the cards' month numbers, so they show whatever the reader has set."""
    return replace(image, draw=lambda look: image.draw(replace(look, month_numbers=True)))
