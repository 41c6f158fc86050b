"""Paskahousu and Pusoy Dos, as their players see them."""

from dataclasses import replace

import pytest

from engines.french import DECK
from engines.paskahousu.events import PickedUp, Toppled
from rendering import Look
from rendering.cards import french
from rendering.cards.french import LARGE, MEDIUM, SMALL
from rendering.cards.french_art import BLUE, GREEN
from rendering.look import PURPLE, RED
from tests.rendering.looking import count, find, frame, happened, positions, reach


def index_of(image, card, size, shaded=False):
    """Find a card by its rank and suit, all of which must show."""
    part = (4, 8, size.strip - 2, size.height * (9 if size is SMALL else 5) // 10)
    return find(image, french.face(str(card), size, False, shaded), part)


@pytest.mark.parametrize(
    ("held", "size"), [(1, LARGE), (11, LARGE), (12, MEDIUM), (18, MEDIUM), (45, MEDIUM), (52, MEDIUM)]
)
def test_every_index_of_a_hand_shows_in_order(held, size):
    view = replace(next(positions("paskahousu")).view(0), hand=DECK[:held], turn=1)
    image = frame(view)
    places = [index_of(image, card, size)[0][::-1] for card in view.hand]
    assert places == sorted(places)


def test_cards_that_fit_are_lifted_and_the_rest_shaded():
    view = reach("paskahousu", lambda view: len({view.fits(card.rank) for card in view.hand}) == 2)
    image, tops = frame(view), {True: set(), False: set()}
    for card in view.hand:
        [(_, y)] = index_of(image, card, LARGE, shaded=not view.fits(card.rank))
        tops[view.fits(card.rank)].add(y)
    assert max(tops[True]) < min(tops[False])


def test_a_staged_card_rises_above_the_playable_ones_and_hides_no_index():
    view = reach("pusoy", lambda view: not view.played)
    image = frame(view, staged=frozenset(view.hand[3:5]))
    tops = [
        find(image, french.face(str(c), LARGE, False), (4, 8, LARGE.strip - 4, 90))[0][1] for c in view.hand
    ]
    assert [top < tops[0] for top in tops] == [False] * 3 + [True] * 2 + [False] * 5


def test_the_play_to_beat_lies_on_the_public_table():
    view = reach(
        "pusoy", lambda view: view.to_beat and len(view.to_beat.cards) == 5, 4, {"preset": "classic"}
    )
    image = frame(replace(view, seat=None, hand=()))
    assert {card for card in DECK if index_of(image, card, LARGE)} == set(view.to_beat.cards)


def test_a_replay_shows_every_seats_cards():
    match = next(positions("paskahousu", 6))
    hands = [match.view(seat).hand for seat in range(6)]
    image = frame(match.view(None), open_hands=hands)
    assert all(index_of(image, card, SMALL) for hand in hands for card in hand)


@pytest.mark.parametrize(("event", "colour"), [(Toppled, PURPLE), (PickedUp, RED)])
def test_a_pile_that_has_gone_is_announced_and_shown(event, colour):
    view = reach("paskahousu", happened(event))
    gone = next(each for each in view.latest if isinstance(each, event))
    image = frame(view, moments_since=len(view.history) - 1)
    assert count(image, colour) > 20_000
    assert index_of(image, gone.cards[-1], SMALL)


def test_the_four_colour_deck_has_blue_diamonds_and_green_clubs():
    view = replace(next(positions("paskahousu")).view(0), hand=DECK[:4], turn=1)
    for colour in (BLUE, GREEN):
        assert count(frame(view), colour) == 0
        assert count(frame(view, Look(four_colour=True)), colour) > 500
