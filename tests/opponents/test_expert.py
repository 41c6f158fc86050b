"""Positions in which there is no excuse."""

from dataclasses import replace
from random import Random

import pytest

from engines import Match
from engines.characters import CHARACTERS
from engines.expert.network import SCALE, UNITS, Network
from tests.engines.koikoi_deals import brights, deck, koikoi
from tests.engines.table import FRENCH, arrange, casual, deal, play
from tests.opponents.games import expert, mind_of, paskahousu, pusoy

everyone = pytest.mark.parametrize("character", [None, *CHARACTERS])
STOCK = "3C 4C 5C 6C 7C 8C 9C JC QC KC AC 3D 4D 5D 6D"


def standing(match, *scores):
    match._state = replace(match._state, scores=scores)
    return match


def stalling(match):
    match._state = replace(match._state, quiet_moves=99)
    return match


WINS = {
    "the fewest cards at stalemate": (
        lambda: stalling(paskahousu("4S 5S KS KH KD", "6S 7S 8S", "6H 7H 8H", pile="3S")),
        "KS KH KD",
    ),
    "a last pair": (lambda: pusoy("9S 9H", "KS KH 3C", to_beat="5S 5H"), "9H 9S"),
    "a last straight": (lambda: pusoy("5S 6H 7S 8D 9S", "KS KH 3C"), "5S 6H 7S 8D 9S"),
    "the top card, then the last": (lambda: pusoy("4S 2D", "5S", "KH 6C", unplayed="3C"), "2D"),
    "a pair that one card cannot follow": (lambda: pusoy("4S 5S 5H", "KS", unplayed="AS AH"), "5H 5S"),
    "the last sevens": (lambda: paskahousu("7S 7H", "9S 2H", "KS", pile="5S"), "7H 7S"),
    "a topple, then the last card": (lambda: paskahousu("4S 10S", "9S", "KS", pile="3S"), "10S"),
    "four of a kind, then the rest": (lambda: paskahousu("4S 9S 9H 9D 9C", "5S", "KS"), "9C 9D 9H 9S"),
    "a stop that takes the match": (lambda: brights(1, rounds=1), "stop"),
}


@everyone
@pytest.mark.parametrize("name", WINS)
def test_a_win_on_the_move_is_never_missed(name, character):
    position, winning = WINS[name]
    assert set(expert(position(), character).split()) == set(winning.split())


@everyone
def test_a_capture_that_takes_the_match_is_never_missed(character):
    cards = deck("9c 3c 1c 12b", "2c", "9a 3a 1a 12a 2a", "5d 6d")
    match = play(koikoi(cards, rounds=1), "9c, 2c")
    assert expert(match, character) == "3c"


@everyone
@pytest.mark.parametrize("behind", [9, 90])
def test_it_calls_when_stopping_would_lose_the_match(character, behind):
    assert expert(standing(brights(1, rounds=1), 0, behind), character) == "koikoi"


@everyone
def test_it_lays_a_plain_rather_than_give_away_the_moon(character):
    cards = deck("8a 4c 5c 7c 11d 12b 6c 10c", "8b", "1c 1d 2c 2d 3c 3d 9c 1b")
    assert expert(koikoi(cards), character) != "8a"


def test_it_takes_the_ribbon_that_would_complete_the_other_seats_poetry():
    cards = deck("5c 6c 3c 4c 7c 10c 11d 12b", "1c 2c 3d", "1b 2b 3b 4d 8c 8d 9c 9d", "5d 11b 6d 11c")
    assert expert(play(koikoi(cards, first=1), "1c, 5c, 2c")) == "3c"


@everyone
def test_it_does_not_spend_the_top_card_on_a_trick_that_a_nine_wins(character):
    match = pusoy("3H 4D 9S 2D", "4S 5H 6C 7D 4H 7C 8C 6D", to_beat="3S", unplayed="KS")
    assert expert(match, character) != "2D"


@everyone
def test_it_does_not_lead_its_best_card_from_a_full_hand(character):
    hands = ("3C 4H 6S 7D 9H 10S JD KH KS 5C 5D QC 2D", 13), ("", 13), ("", 13), ("", 13)
    match = play(deal("pusoy", 4, [arrange(FRENCH, *hands)], {"preset": "classic"}), "3C, pass, pass, pass")
    assert "2D" not in expert(match, character)


@everyone
def test_it_does_not_waste_a_two_where_a_low_card_fits(character):
    match = paskahousu("4S 5S 8H KH 2S", "6S 7S 9S JS QS", "6H 7H 9H JH QH", pile="3S", stock=STOCK)
    assert expert(match, character) != "2S"


@everyone
def test_it_blocks_a_player_who_has_one_card_left(character):
    assert expert(pusoy("4S 4H 6C 6D 8H KS", "9D", to_beat="3S", unplayed="AS 10C 5C"), character) == "KS"


def test_it_solves_an_ending_in_which_every_card_is_known():
    match = paskahousu("5S 9S KS 2S", "6H 7H QH", pile="4S")
    mind = mind_of(match)
    assert mind.sure_win() is not None
    random = Random(0)
    while match.turn is not None:
        match.play(expert(match) if match.turn == 0 else random.choice(match.legal_moves()))
    assert match.winners == [0]


def test_it_claims_no_sure_win_while_a_better_card_is_unseen():
    assert mind_of(pusoy("4S 2H", "5S 6S", unplayed="2D")).sure_win() is None


def test_two_twos_are_no_sure_way_out_if_they_go_singly():
    hands = "10S 2S 2H", "2D", "2C"
    assert mind_of(paskahousu(*hands, pile="4S")).sure_win() is not None
    assert mind_of(paskahousu(*hands, pile="4S", one_two_at_a_time=True)).sure_win() is None


def test_a_winners_lead_says_nothing_of_the_lower_cards():
    match = Match("pusoy", 2, {"preset": "classic", "deals": 4, "winner_leads": True}, "lead")
    while match.view(None).deal == 1:
        match.play(casual(match))
    leader = match.turn
    match.play(str(match.view(leader).hand[-1]))
    mind = mind_of(match)
    assert any(mind.sample_deal().hands[leader] & (1 << 20) - 1 for _ in range(5))


def test_it_remembers_a_pick_up_and_what_a_last_chance_gave_away():
    cards = arrange(FRENCH, ("3S 3H 9S 9H KS", 5), ("4S 4H 5S 5H 6S", 5), ("KH KD 7C 7D 8C", 0))
    match = play(deal("paskahousu", 2, [cards], {}), "9S 9H, chance")
    mind = mind_of(match)
    for _ in range(20):
        hand = mind.sample_deal().hands[1]
        held = [hand >> 4 * rank & 15 for rank in range(13)]
        assert held[6] == 2, "the two nines that it picked up, and no other"
        assert held[4] >= 1, "the seven that did not fit"
        assert held[7:11] + held[12:] == [0] * 5, "nothing that goes on a nine"


def test_the_packed_network_scores_as_plain_arithmetic_does():
    random = Random(0)
    weights = [[random.randint(-60, 60) for _ in range(UNITS)] for _ in range(30)]
    network = Network(b"".join(w.to_bytes(2, "little", signed=True) for row in weights for w in row))
    situation, *moves = rows = [random.sample(range(30), 12) for _ in range(9)]
    expected = [
        sum((-1) ** unit * max(0, sum(weights[f][unit] for f in situation + move)) for unit in range(UNITS))
        for move in moves
    ]
    assert network.scores(rows) == [total / SCALE for total in expected]
