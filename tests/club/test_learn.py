"""`/learn`."""

import pytest

from bot.games.registry import PARTS
from bot.storage import schema
from bot.ui.throttle import BURST
from engines import advice
from engines.registry import GAMES
from tests.club.games import plain, press, rows, words_only
from tests.opponents.games import mind_of
from tests.words import says


def way_on(lesson, message, choice=0):
    """Find the button that a page asks for."""
    number = next(n for n, page in enumerate(lesson.pages) if str(page.says) in plain(message.text))
    if not (ways := list(lesson.ways_on(number))):
        return None
    return f"1:-:0:lesson-move:{lesson.game} {number} {ways[choice]}" if ways[0] else message.id_of("Next")


@pytest.mark.parametrize("game", GAMES)
async def test_a_lesson_is_clicked_to_its_end_beside_a_game_and_stores_nothing(room, game):
    await room.ben.slash("play", game=game)
    before = await rows(room.app.database, *schema.metadata.tables.keys() - {"heartbeats"})
    page = await room.ann.slash("learn", game=game)
    while custom_id := way_on(PARTS[game].lesson, page, -1):
        assert page.alt_texts
        if " as " in custom_id:
            await room.ann.select(*custom_id.split()[2:-2], hand=page, action="lesson-stage")
        assert (await room.ann.click(page, custom_id=custom_id)).id == page.id
    assert page.private
    assert page.ids("lesson-deal")
    assert len(room.public()) == 1
    assert await rows(room.app.database, *before) == before


async def test_koi_koi_in_words_reaches_a_yaku_and_both_answers_win(room):
    await words_only(room, room.ann)
    page = await room.ann.slash("learn", game="koikoi")
    for label in ("Next", "Crane", "Moon", "Lay Iris plain"):
        await press(room.ann, page, label)
    await room.restart()
    await press(room.ann, page, "Sake cup")
    assert "You made Moon Viewing" in page.text
    assert "You scored 5" in (await room.ann.click(page, "Stop and score 5")).text
    stopped = (await room.ann.click(page, "Next")).text
    assert page.ids("lesson-deal")
    for label in ("Back", "Back", "Koi-koi! Play on", "Curtain", "Stop and score 30"):
        await press(room.ann, page, label)
    assert "You scored 30" in page.text
    for ending in (stopped, (await room.ann.click(page, "Next")).text):
        assert "Five Brights: 10" in ending
        assert says(ending, "7 points or more score double.")
        assert says(ending, "Beating a koi-koi call scores double.")
    assert not page.files


async def test_a_wrong_or_illegal_choice_is_explained_and_the_lesson_goes_on(room):
    page = await room.ann.slash("learn", game="pusoy")
    assert "hard to play later" in (await room.ann.click(page, "K♥")).text
    assert "must be a single" in (await room.ann.raw(page, "1:-:0:lesson-move:pusoy 0 JS JH")).text
    await room.ann.select("4C", "5D", hand=page, action="lesson-stage")
    assert "Two cards must be a pair." in page.text
    await room.ann.click(page, "Back")
    await room.ann.select("2S", hand=page, action="lesson-stage")
    assert "Beat my king" in (await press(room.ann, page, "Play")).text
    for garbled in ("1:-:0:lesson-page:pusoy 99", "1:-:0:lesson-move:chess 0 e4"):
        assert (await room.ann.raw(page, garbled)).ids("commands")


async def test_turning_pages_quickly_is_never_throttled(room):
    await words_only(room, room.ann)
    page = await room.ann.slash("learn", game="koikoi")
    for _ in range(BURST - 5):
        room.app.throttle.allow(room.ann.id)
    for label in ["Next", "Back"] * 8:
        assert (await room.ann.click(page, label)).id == page.id


@pytest.mark.parametrize("lesson", [parts.lesson for parts in PARTS.values()], ids=PARTS)
def test_every_legal_move_on_every_page_leads_on_or_is_explained(lesson):
    for number, page in enumerate(lesson.pages):
        match, ways = lesson.match(number), lesson.ways_on(number)
        if ways and "" not in ways:
            legal = [str(move) for move in match.legal_moves()]
            assert match.turn == 0
            assert {*ways, *page.slips} <= {*legal}
            for move in legal:
                to, why = lesson.answer(number, move)
                assert (to == ways[move]) if move in ways else (to == number and why), (number, move)


@pytest.mark.parametrize("lesson", [parts.lesson for parts in PARTS.values()], ids=PARTS)
def test_the_coach_has_a_reason_for_each_move_taught_over_each_slip(lesson):
    parse = GAMES[lesson.game].parse
    for number, page in enumerate(lesson.pages):
        for slip in page.slips:
            mind = mind_of(lesson.match(number))
            (taught,) = lesson.ways_on(number)
            assert mind.reason(mind.code(parse(taught)), mind.code(parse(slip)), False), (number, slip)


@pytest.mark.parametrize("lesson", [parts.lesson for parts in PARTS.values()], ids=list(PARTS))
def test_a_hint_gives_a_move_that_the_lesson_teaches(lesson):
    for number in range(len(lesson.pages)):
        if taught := set(lesson.ways_on(number)) - {""}:
            assert advice.hint(lesson.match(number).view(0)).move in taught
