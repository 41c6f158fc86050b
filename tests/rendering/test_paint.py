"""Names, caches and the canvas."""

from dataclasses import replace

import pytest
from PIL import ImageChops

from engines.text import UserText
from rendering import Scene, draw, draw_guide, draw_result, encode, warm
from rendering.hanafuda import Deck
from rendering.paint.cache import ENTRY_OVERHEAD, SPRITES, Cache
from rendering.paint.canvas import Box, Canvas
from rendering.paint.fonts import drawable
from rendering.paint.shapes import rounded
from rendering.paint.text import lettering
from tests.rendering.looking import LOOK, frame, opened, positions

AWKWARD = [
    "W" * 5000,
    "山" * 32,
    "🎴" * 32,
    "a" + "\u0301" * 300,
    "﷽" * 20,
    "i " * 40,
    "\u200d山\u200d",
    "ab\ud800",
]


@pytest.mark.parametrize(
    "name", ["Väinö Åke", "山田さくら", "김민준", "Жанна", "🎴🐗★", "محمد", "שלום", "ไทย", "हिन्दी"]
)
def test_names_in_many_scripts_keep_every_character_and_draw_no_boxes(name):
    assert drawable(name) == name
    glyphs = [lettering(character, 28).tobytes() for character in set(name)]
    assert len(set(glyphs)) == len(glyphs)  # Boxes would all look alike.


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("𝓐𝓲𝓴𝓸", "Aiko"),
        ("A\u0308ke", "Äke"),
        (" two\nlines\t", "two lines"),
        ("\u202eAiko\x00", "Aiko"),
        ("꧁Aiko꧂", "Aiko"),
        ("\u3164\u200b\ue000", ""),
    ],
)
def test_what_cannot_be_drawn_is_folded_or_left_out(name, shown):
    assert drawable(name) == shown


def test_a_name_with_nothing_to_draw_becomes_the_seats_number():
    scene = Scene(next(positions("pusoy")).view(0), ["Aiko", "\u200b"])
    assert Canvas(1, LOOK).words(scene.name(1)) == "Player 2"


@pytest.mark.parametrize("name", AWKWARD, ids=range(len(AWKWARD)))
def test_an_awkward_name_stays_on_its_own_plate(name):
    assert all(Canvas(1, LOOK).line(UserText(name), 28, room).width <= room for room in (8, 50, 130, 400))
    view = next(positions("koikoi")).view(0)
    renamed = opened(draw(Scene(view, ["Aiko", name]), LOOK)).convert("RGB")
    left, top, right, bottom = ImageChops.difference(renamed, frame(view).convert("RGB")).getbbox()
    assert 10 <= left < right <= 174
    assert 10 <= top < bottom <= 146


def test_a_cache_drops_the_least_recently_used_to_stay_in_its_budget():
    cache = Cache(2 * (rounded(10, 10, 1).weight + ENTRY_OVERHEAD))
    made = []

    @cache
    def square(radius):
        made.append(radius)
        return rounded(10, 10, radius)

    for radius in (1, 2, 1, 3, 1, 2):
        square(radius)
        assert cache.used <= cache.budget
    assert made == [1, 2, 3, 2]


def test_after_the_warm_up_a_frame_has_no_card_left_to_prepare():
    assert sum(1 for _ in warm(LOOK)) > 300
    used = SPRITES.used
    frame(next(positions("koikoi", seed=99)).view(0))
    assert SPRITES.used == used


@pytest.mark.parametrize("month_numbers", [True, False])
def test_after_the_warm_up_no_picture_of_a_match_rasterises_a_card(monkeypatch, month_numbers):
    list(warm(LOOK))
    monkeypatch.setattr(Deck, "face", lambda _, *what: pytest.fail(f"{what} was not warmed"))
    look = replace(LOOK, month_numbers=month_numbers)
    for match in positions("koikoi", seed=99):
        if (view := match.view(0)).over or len(view.hand) == 8:
            draw(Scene(view, ["Ann", "Ben"]), look)
            draw_result(Scene(view, ["Ann", "Ben"]), look)
    assert view.over
    assert opened(draw_guide(view, look)).width


def test_a_png_holds_the_canvas_exactly():
    canvas = Canvas(90, LOOK)
    canvas.pill("Väinö", 0, 20, 30, ((1, 2, 3), (250, 240, 9)))
    picture = encode.encode_png(canvas)
    opened(picture).verify()
    assert opened(picture).convert("RGB") == canvas.image().convert("RGB")


def test_a_canvas_that_runs_out_of_colours_takes_the_nearest():
    canvas = Canvas(10, LOOK, [(grey, grey, grey) for grey in range(255)])
    canvas.fill(Box(0, 0, 5, 5), (100, 101, 99))
    assert canvas.image().convert("RGB").getpixel((0, 0)) == (100, 100, 100)
