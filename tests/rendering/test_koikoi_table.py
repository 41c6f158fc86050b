"""Koi-Koi, as its players see it."""

from dataclasses import replace
from itertools import islice, pairwise

import pytest
from PIL import ImageChops, ImageStat

from bot.games.registry import PARTS
from engines.koikoi.cards import BY_NOTATION, CUP, DECK
from engines.koikoi.events import RoundEnd
from engines.koikoi.facts import yaku_chart
from engines.words import Players
from rendering import Look, draw_result
from rendering.cards import flower
from rendering.cards.flower import CROWDED, FIELD, HAND
from rendering.look import THEMES
from tests.rendering.looking import LOOK, count, find, frame, opened, positions, reach, scene


def places(image, card, width):
    """Find a card by all that lies below the corner where a match is starred."""
    return find(image, flower.face(str(card), width, LOOK), (6, 28, width - 6, flower.height_of(width) - 6))


def test_field_cards_keep_their_places():
    seen = []
    for match in islice(positions("koikoi"), 10):
        view = match.view(None)
        image = frame(view)
        seen.append({card: places(image, card, FIELD)[0] for card in view.field if card})
    for before, after in pairwise(seen):
        stayed = before.keys() & after.keys()
        assert stayed
        assert all(before[card] == after[card] for card in stayed)


@pytest.mark.parametrize(("size", "width"), [(12, FIELD), (13, CROWDED), (16, CROWDED)])
def test_every_card_of_a_crowded_field_shows(size, width):
    view = replace(next(positions("koikoi")).view(None), field=DECK[:size])
    image = frame(view)
    assert all(len(places(image, card, width)) == 1 for card in view.field)


def test_cards_that_can_capture_are_lifted_and_their_matches_glow():
    view = reach("koikoi", lambda view: len({bool(view.capture(move)) for move in view.legal_moves()}) == 2)
    image = frame(view)
    tops = {card: places(image, card, HAND)[0][1] for card in view.hand}
    captures = [cards for move in view.legal_moves() if (cards := view.capture(move))]
    assert {card for card in tops if tops[card] == min(tops.values())} == {cards[0] for cards in captures}
    pixels, glowing = image.convert("RGB"), set()
    for card in view.field:
        [(x, y)] = places(image, card, FIELD)
        if pixels.getpixel((x - 2, y + 60)) == THEMES["dark"].glow:
            glowing.add(card)
    assert glowing == {card for cards in captures for card in cards[1:]}


def test_the_drawn_card_is_shown_while_it_waits_for_a_pick():
    view = reach("koikoi", lambda view: view.drawn)
    image = frame(view)
    assert places(image, view.drawn, CROWDED)
    assert count(image, THEMES["dark"].drawn) > 1000


def test_a_replay_shows_both_hands():
    match = next(positions("koikoi"))
    hands = [match.view(seat).hand for seat in (0, 1)]
    image = frame(match.view(None), open_hands=hands)
    for card in (*hands[0], *hands[1]):
        assert find(image, flower.face(str(card), CROWDED, LOOK))


def test_month_numbers_can_be_turned_off():
    view = next(positions("koikoi")).view(0)
    assert frame(view).tobytes() != frame(view, Look(month_numbers=False)).tobytes()


def test_the_result_shows_the_winning_yakus_cards():
    view = reach(
        "koikoi", lambda view: view.last_result and [len(m.cards) for m in view.last_result.yaku] == [3]
    )
    image = opened(draw_result(scene(view), LOOK))
    assert all(places(image, card, flower.SHOWN) for card in view.last_result.yaku[0].cards)


@pytest.mark.parametrize(("privilege", "drawn"), [(0, False), (6, True)])
def test_hands_that_run_out_have_a_result_only_if_the_dealer_scores(privilege, drawn):
    rules = {"dealer_privilege": privilege}
    view = reach(
        "koikoi", lambda view: view.last_result and view.last_result.how is RoundEnd.RUN_OUT, 2, rules
    )
    assert (draw_result(scene(view), LOOK) is not None) == drawn


@pytest.mark.parametrize(
    ("rules", "expected"),
    [
        ({}, {"Moon Viewing": "5", "Blue Ribbons": "5", "10 Plains": "1+", "Poetry and Blue": None}),
        ({"viewings": "limited", "set_extras": True}, {"Moon Viewing": "5", "Blue Ribbons": "5+"}),
        ({"viewings": "off"}, {"Moon Viewing": None, "Five Brights": "10"}),
        ({"preset": "koikoi-japan"}, {"Moon Viewing": "1", "Poetry and Blue": "10"}),
        ({"preset": "nintendo"}, {"Blue Ribbons": "5+", "5 Ribbons": "1+", "Poetry and Blue": "10+"}),
    ],
)
def test_the_guide_scores_yaku_as_the_table_does(rules, expected):
    points = {
        str(name): worth for name, worth, _ in yaku_chart(next(positions("koikoi", 2, rules)).view(0).rules)
    }
    assert {name: points.get(name) for name in expected} == expected


def test_the_palette_keeps_every_card_close_to_its_true_colours():
    look = Look(month_numbers=False)
    colours = b"".join(map(bytes, flower.palette(look.deck).colours))
    for card in map(str, DECK):
        reduced = flower.face(card, FIELD, look).indices.copy()
        reduced.putpalette(colours)
        true = look.deck.face(card, *reduced.size).convert("RGB")
        assert max(ImageStat.Stat(ImageChops.difference(reduced.convert("RGB"), true)).mean) < 8, card


def test_the_words_count_the_cup_among_the_plains_as_the_picture_does():
    view = replace(next(positions("koikoi")).view(None), captured=((CUP, BY_NOTATION["1c"]), ()))
    assert "Animals 1: Sake cup · Plains 2: Sake cup, Pine plain" in str(
        dict(PARTS["koikoi"].presenter.facts(view, Players(["Ann", "Ben"])))["Ann"]
    )
