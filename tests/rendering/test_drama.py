"""Moments, headlines, highlights and threats: their values, and their place in a picture."""

from dataclasses import replace
from gettext import NullTranslations

import pytest

from engines.drama import Mood
from engines.koikoi import facts
from engines.koikoi.cards import BY_NOTATION, DECK
from engines.koikoi.events import Called, RoundEnded
from engines.koikoi.yaku import Yaku
from engines.native import NativeNames
from engines.paskahousu.events import PickedUp, Toppled
from engines.pusoy.events import Played
from engines.registry import GAMES
from engines.text import Translator, msg
from engines.view import Step
from engines.words import Players
from rendering import draw_deck
from rendering.cards import flower, french
from rendering.look import BROWN, PURPLE, RED
from tests.rendering.looking import LOOK, count, find, frame, happened, opened, positions, reach

NAMES = ["Ann", "Ben", "Cho", "Dev"]
PLAYERS = Players(NAMES)


def moment(view, since=None):
    return GAMES[view.game].moment(view, PLAYERS, since)


def public(view):
    return replace(view, seat=None, hand=())


def later(view, moves):
    """Add moves in which nothing happens."""
    return replace(view, history=(*view.history, *[Step(None, view.history[0].events)] * moves))


def big_pick_up(view):
    return any(isinstance(event, PickedUp) and len(event.cards) > 7 for event in view.latest)


def test_a_big_pick_up_names_who_left_the_pile_to_whom():
    view = reach("paskahousu", big_pick_up, 4)
    before, taker, cards = view.history[-2].seat, view.history[-1].seat, view.latest[-1].cards
    shown = moment(view)
    assert (shown.seat, shown.target, shown.cards) == (before, taker, cards)
    assert str(shown.words) == f"{NAMES[before]} left {NAMES[taker]} to pick up {len(cards)} cards."


def test_a_moment_stays_two_turns_of_the_table_or_as_long_as_the_scene_says():
    view = public(reach("paskahousu", big_pick_up, 4))
    step = len(view.history) - 1
    assert moment(later(view, 8)) == moment(later(view, 30), since=step) == moment(view)
    assert moment(later(view, 9)) is None
    assert count(frame(later(view, 8)), RED) > 30_000
    assert count(frame(later(view, 8), moments_since=step + 1), RED) < 5000


def test_a_small_topple_waits_its_turn_behind_a_big_pick_up():
    view = reach("paskahousu", big_pick_up, 4)
    view = replace(view, history=(*view.history, Step(0, (Toppled(0, view.latest[-1].cards[:2]),))))
    assert [moment(later(view, moves)).mood for moves in (0, 3, 4)] == [Mood.BLOW, Mood.BLOW, Mood.FEAT]


@pytest.mark.parametrize("game", ["paskahousu", "pusoy"])
def test_a_last_card_is_told_only_while_it_is_true(game):
    told = 0
    for match in (match for seed in range(4) for match in positions(game, 3, seed=seed)):
        view = match.view(None)
        shown, mover = moment(view), view.history[-1].seat
        if shown and str(shown.title) == "Last card!":
            told += 1
            assert (view.hand_sizes[shown.seat], shown.cards) == (1, ())
        elif mover is not None and type(view.latest[0]).__name__ == "Played":
            assert view.hand_sizes[mover] != 1
    assert told


def test_a_five_card_play_says_whom_it_beat():
    def fives(view):
        plays = [step.events[0] for step in view.history[-2:]]
        return all(isinstance(each, Played) and len(each.combination.cards) == 5 for each in plays)

    view = reach("pusoy", fives, 4, {"preset": "classic"})
    assert (moment(view).target, moment(view).seat) == tuple(step.seat for step in view.history[-2:])
    assert count(frame(public(view)), PURPLE) > 30_000


def test_a_call_and_a_rounds_result_reach_the_public_table():
    call = reach("koikoi", happened(Called))
    assert (str(moment(call).title), moment(call).seat) == ("Koi-koi!", call.history[-1].seat)
    view = reach("koikoi", lambda view: happened(RoundEnded)(view) and len(view.last_result.yaku) == 1)
    result = view.last_result
    assert str(moment(view).title).startswith(f"+{result.points} point")
    assert find(frame(public(view)), flower.face(str(result.yaku[0].cards[-1]), flower.GUIDE, LOOK))


@pytest.mark.parametrize("game", GAMES)
def test_every_seat_is_told_the_same(game):
    for match in positions(game):
        assert moment(match.view(0)) == moment(match.view(1)) == moment(match.view(None))


@pytest.mark.parametrize("preset", [preset.name for preset in GAMES["paskahousu"].rulebook.presets])
def test_the_result_names_the_paskahousu_and_turns_up_the_cards(preset):
    *_, match = positions("paskahousu", 4, {"preset": preset})
    hands = [match.view(seat).hand for seat in range(4)]
    loser = max(range(4), key=lambda seat: len(hands[seat]))
    headline = GAMES["paskahousu"].headline(match.places, PLAYERS)
    assert str(headline.words) == f"{NAMES[loser]} is the paskahousu!"
    image, closed = frame(match.view(None), open_hands=hands), frame(match.view(None))
    assert count(image, BROWN) > 40_000
    for face in (french.face(str(card), french.SMALL, False) for hand in hands for card in hand):
        assert find(image, face, (4, 8, 30, 62))
        assert not find(closed, face, (4, 8, 30, 62))


def test_a_shared_last_place_is_shared_and_a_tie_of_all_has_no_paskahousu():
    headline = GAMES["paskahousu"].headline
    assert str(headline([3, 1, 2, 3], PLAYERS).words) == "Ann and Dev are the paskahousus!"
    assert headline([1, 1], PLAYERS) is None


def test_highlights_are_true_and_come_only_at_the_end():
    view = reach("paskahousu", lambda view: view.over, 4)
    biggest = max((e for e in view.events() if isinstance(e, PickedUp)), key=lambda e: len(e.cards))
    title, seats = GAMES["paskahousu"].honours(view)[0]
    assert (str(title), seats) == (f"Biggest pick-up: {len(biggest.cards)} cards", (biggest.seat,))
    assert GAMES["paskahousu"].honours(replace(view, turn=0)) == []


def test_the_last_rounds_yaku_counts_as_a_highlight():
    view = reach("koikoi", lambda view: view.over and view.last_result.yaku, 2, {"rounds": 1})
    title, seats = GAMES["koikoi"].honours(view)[0]
    assert (str(title).startswith("Biggest yaku"), seats) == (True, view.winners)


def test_a_yaku_that_a_field_card_would_finish_comes_before_nearer_small_ones():
    def cards(notation):
        return tuple(BY_NOTATION[card] for card in notation.split())

    held = cards("6b 9b 4b 5b 2a 4a 5a 8b 1c 1d 2c 2d 3c 3d 4c 4d 5c")
    view = replace(next(positions("koikoi")).view(0), hand=cards("7c"), captured=((), held))
    view = replace(view, field=cards("10b 12b 7a"))
    assert str(facts.nearest(view, 1)[0]) == "Blue Ribbons 2/3 (Maple ribbon on the field)"
    assert len(facts.threats(view, 1)) == 2
    assert count(frame(view), RED) > 3000 > count(frame(replace(view, field=cards("12b 7a"))), RED)


def test_the_chart_of_months_has_every_card_in_order():
    image = opened(draw_deck("koikoi", LOOK))
    places = [find(image, flower.face(str(card), flower.GUIDE, LOOK))[0][::-1] for card in DECK]
    assert places == sorted(places)


def test_native_names_replace_the_yaku_and_nothing_else():
    say = Translator(NativeNames(NullTranslations())).say
    assert say(msg("{yaku}!", yaku=Yaku.BOAR_DEER_BUTTERFLIES.title)) == "Inoshikachō!"
    assert [yaku for yaku in Yaku if say(yaku.title) == str(yaku.title)] == []
    assert say(Yaku.BLUE_RIBBONS.both_names) == "Aotan"
    assert say(msg("Dealer")) == "Dealer"
