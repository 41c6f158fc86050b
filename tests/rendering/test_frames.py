"""What holds for the pictures of every game."""

from itertools import islice

import pytest
from PIL import ImageChops, ImageSequence

from engines.koikoi.events import YakuMade
from engines.paskahousu.events import Toppled
from engines.registry import GAMES
from rendering import Look, Scene, animate, draw, draw_guide, draw_rating, draw_result, is_big_moment
from rendering.look import GOLD, THEMES
from rendering.pictures import ARTISTS
from tests.engines.table import deal, shuffled
from tests.rendering.looking import LOOK, count, frame, happened, opened, positions, reach, scene

TABLES = [
    ("koikoi", 2, {"rounds": 3}),
    ("koikoi", 2, {"preset": "koikoi-japan", "rounds": 1, "viewings": "rain"}),
    ("paskahousu", 2, {}),
    ("paskahousu", 6, {"preset": "traditional", "hand_size": 6}),
    ("pusoy", 2, {"deals": 4}),
    ("pusoy", 4, {"preset": "big-two", "play_for_places": True, "pass_locks_out": True}),
]


def test_every_game_has_an_artist():
    assert ARTISTS.keys() == GAMES.keys()


@pytest.mark.parametrize(("game", "seats", "rules"), TABLES)
def test_a_whole_match_is_drawn_small_near_square_and_within_its_palette(game, seats, rules):
    for number, match in enumerate(positions(game, seats, rules)):
        if number % 5 and match.turn is not None:
            continue
        for seat in (None, match.turn or 0):
            picture = draw(scene(match.view(seat)), Look(("dark", "light")[number % 2]))
            image = opened(picture)
            assert (picture.extension, image.format) == ("png", "PNG")
            assert len(picture.data) < 100_000
            assert 0.6 < image.height / image.width < 1.35
            assert len(image.getpalette()) // 3 < 256  # A full palette has had to approximate.


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("watcher", [None, 0])
def test_no_frame_depends_on_a_hidden_card(game, watcher):
    """Swap a card of seat 1's hand with the stock's last, and play the same moves on both deals."""
    deck = shuffled([str(card) for card in GAMES[game].cards], "secret")
    first = deal(game, GAMES[game].seats[0], [deck], {})
    played = []
    for _ in range(3):
        played.append(str(first.legal_moves()[0]))
        first.play(played[-1])
    held = deal(game, GAMES[game].seats[0], [deck], {}).view(1).hand
    index = deck.index(str(next(card for card in reversed(held) if card in first.view(1).hand)))
    other = [*deck[:index], deck[-1], *deck[index + 1 : -1], deck[index]]
    matches = [deal(game, GAMES[game].seats[0], [each], {}) for each in (deck, other)]
    for move in played:
        for match in matches:
            match.play(move)
        assert len({draw(scene(match.view(watcher)), LOOK) for match in matches}) == 1
        assert len({draw(scene(match.view(1)), LOOK) for match in matches}) == 2


@pytest.mark.parametrize("game", [name for name, game in GAMES.items() if 2 in game.seats])
def test_a_table_ended_early_marks_nobody_to_move(game):
    """A larger table has gold arrows on its rail."""
    view = next(positions(game)).view(None)
    assert count(frame(view), GOLD) > 5000
    assert count(frame(view, ended="Conceded"), GOLD) < 500


@pytest.mark.parametrize("game", GAMES)
def test_the_felt_follows_the_theme(game):
    view = next(positions(game)).view(0)
    for name, theme in THEMES.items():
        assert frame(view, Look(name)).convert("RGB").getpixel((0, 0)) == theme.felt


@pytest.mark.parametrize("game", ["koikoi", "pusoy"])
def test_the_result_names_the_winner(game):
    view = reach(game, lambda view: view.over and len(view.winners) == 1)
    gold = []
    for renamed in (view.winners[0], 1 - view.winners[0]):
        names = ["Wilhelmiina" if seat == renamed else "Al" for seat in range(2)]
        gold.append(count(opened(draw(Scene(view, names), LOOK)), GOLD))
    assert gold[0] < gold[1] - 500  # The longer name covers more of the winner's gold banner.


@pytest.mark.parametrize(
    ("game", "wanted"),
    [("koikoi", happened(YakuMade)), ("paskahousu", happened(Toppled)), ("pusoy", lambda view: view.over)],
)
def test_a_big_moment_plays_once_and_begins_and_ends_on_the_still_frame(game, wanted):
    view = reach(game, wanted)
    assert is_big_moment(view)
    picture = animate(scene(view), LOOK)
    film, still = opened(picture), frame(view).convert("RGB")
    assert (picture.extension, film.format) == ("gif", "GIF")
    assert "loop" not in film.info
    moved = [
        bool(ImageChops.difference(f.convert("RGB"), still).getbbox()) for f in ImageSequence.Iterator(film)
    ]
    assert moved == [False, *[True] * 10, False]


@pytest.mark.parametrize("game", GAMES)
def test_an_ordinary_move_is_not_animated(game):
    view = next(islice(positions(game), 1, None)).view(None)
    assert not is_big_moment(view)
    assert animate(scene(view), LOOK) == draw(scene(view), LOOK)
    assert draw_result(scene(view), LOOK) is None


@pytest.mark.parametrize(
    ("game", "rules"),
    [
        ("koikoi", {"viewings": "off"}),
        ("koikoi", {"set_extras": True}),
        ("koikoi", {"sets_replace_counts": True}),
        ("koikoi", {"one_call_in_all": True}),
        ("paskahousu", {"one_two_at_a_time": True}),
        ("pusoy", {"suit_order": "DCHS"}),
        ("paskahousu", {"courts_from": 7}),
        ("paskahousu", {"any_card_opens": True}),
        ("pusoy", {"full_ladder": True}),
        ("pusoy", {"two_tops_straight": True}),
    ],
)
def test_the_guide_follows_the_house_rules(game, rules):
    usual, house = (draw_guide(next(positions(game, 2, each)).view(None), LOOK) for each in ({}, rules))
    assert usual != house


@pytest.mark.parametrize("points", [[25], [25, 25], [-3.5, 0.1], [1500.0, 1500.2], range(5000), [0, 1e6]])
def test_a_rating_graph_draws_its_line_for_any_history(points):
    plot = opened(draw_rating(points, "山田さくら", LOOK)).crop((0, 80, 640, 440))
    assert count(plot, GOLD) > 150


def test_a_rating_graph_may_be_empty_but_not_nonsense():
    assert count(opened(draw_rating([], "", LOOK)), GOLD) == 0
    with pytest.raises(ValueError, match="finite"):
        draw_rating([1, float("nan")], "Aiko", LOOK)


def test_a_wrong_theme_or_number_of_names_is_refused():
    with pytest.raises(ValueError, match="'sepia'"):
        Look("sepia")
    with pytest.raises(ValueError, match="2 seats cannot have 1 names"):
        Scene(next(positions("pusoy")).view(0), ["Aiko"])
