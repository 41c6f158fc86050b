"""Valepaska's rules, its secrets and its computers."""

import re
from copy import copy
from dataclasses import replace
from random import Random

import pytest

from benchmarks import bluffs
from engines import Match, advice, opponent
from engines.french import parse_cards
from engines.opponents import LEVELS
from engines.registry import GAMES
from tests.engines.table import FRENCH, arrange, cards, deal, hand, legal, play, refused

GAME = GAMES["valepaska"]
HANDS = ("3S 3H 7S 10S KS", "4S 7H 7D 7C AS", "5S 8S 2S 2H QS")


def early(hands=HANDS, **rules):
    return deal("valepaska", len(hands), [arrange(FRENCH, *((each, 5) for each in hands))], rules)


def late(*hands, quiet_moves=0, **rules):
    """Give a position with no stock and no pile, in which seat 0 leads."""
    match = Match("valepaska", len(hands), rules, "late")
    held = tuple(map(parse_cards, hands))
    match._state = replace(match._state, hands=held, stock=(), turn=0, quiet_moves=quiet_moves)
    return match


def test_a_play_is_any_cards_under_a_claim_that_fits_and_its_player_draws_at_once():
    match = early()
    for move, why in [
        ("10S as 10", "can't start a pile"),
        ("3S 3H 7S 10S KS as 3", "one to four"),
        ("3S", "Say what rank"),
        ("3S as 1", "isn't a rank"),
        ("4S as 4", "don't have"),
        ("take", "no pile"),
        ("doubt 1", "no play to doubt"),
        ("doubt", "own seat"),
        ("believe", "nothing to believe"),
    ]:
        refused(match, move, why)
    match.play("ks  3s AS 7")
    assert (match.record()["moves"], len(hand(match, 0)), match.turn) == (["3S KS as 7"], 5, 1)
    refused(match, "AS as 6", "can't go on a 7")
    refused(match, "as as j", "while the stock lasts")
    play(early(courts_from=7), "3S as 7, as as j")
    play(early(), "3S as K")


def test_a_liar_takes_the_pile_and_the_seat_after_them_leads_whoever_doubted():
    match = play(early(), "3S as 3, 4S 7H as 7")
    refused(match, "doubt 1", "someone else's play")
    refused(match, "doubt 3", "someone else's play")
    match.play("doubt 0")
    assert (match.turn, match.view(None).history[-1].seat) == (2, 0)
    assert cards("3S 4S 7H") <= hand(match, 1)
    refused(match, "doubt 2", "no play to doubt")


def test_whoever_doubts_the_truth_takes_the_pile_and_alone_sees_the_rest_of_it():
    match = play(early(), "KS as 3, 7H 7D as 7, doubt 2")
    assert match.turn == 1
    assert cards("KS 7H 7D") <= hand(match, 2)
    king = repr(parse_cards("KS")[0])
    assert [king in repr(match.view(seat)) for seat in (None, 1, 2)] == [False, False, True]


@pytest.mark.parametrize("moves", ["3S as 3, 4S as 10", "KS as K, 4S as A", "7S as 7, 7H 7D 4S as 7"])
def test_a_topple_is_held_until_it_is_believed(moves):
    match = play(early(), moves)
    assert (match.turn, legal(match)) == (2, {"believe", "doubt 2"})
    refused(match, "take", "First believe")
    assert play(copy(match), "doubt 0").view(None).hand_sizes[1] > 5
    match.play("believe")
    assert (match.turn, match.view(None).pile, match.view(None).hand_sizes) == (1, (), (5, 5, 5))
    refused(match, "doubt 0", "no play to doubt")


def test_four_twos_do_not_topple_and_nothing_topples_after_a_doubt():
    assert "take" in legal(play(early(), "3S 3H as 2, 4S 7H as 2"))
    match = play(early(), "3S as 3, 4S as 4, 5S as 5, 10S as 10, doubt 2")
    assert (match.turn, len(hand(match, 2))) == (0, 9)


def test_last_cards_go_out_only_once_believed_or_proved():
    start = late("5S", "6S 6H", "7S 7H")
    believed = play(copy(start), "5S as 6, believe")
    assert (believed.turn, believed.view(None).out, believed.view(None).pile_size) == (1, (0,), 1)
    refused(believed, "doubt 2", "no play to doubt")
    refused(play(believed, "6S as 6"), "doubt 0", "while you're still in")
    assert play(copy(start), "5S as 6, doubt 2").view(None).out == ()
    proved = play(copy(start), "5S as 5, doubt 2")
    assert (proved.turn, proved.view(None).out) == (1, (0,))
    assert play(proved, "6S 6H as 6, believe").places == [1, 2, 3]
    assert proved.turn is None
    assert play(late("5S", "6S", "7S", play_to_loser=False), "5S as 5, believe").winners == [0]


def test_a_lead_won_with_the_last_cards_goes_to_the_next_seat():
    match = play(late("5S 5H", "10S", "7S 7H"), "5S as 5, 10S as 10, believe")
    assert (match.turn, match.view(None).pile) == (2, ())


def test_a_stalemate_waits_for_a_pile_to_be_taken():
    hands = "3S 3H 4S", "5S 5H", "6S 6H 7S 8S"
    assert play(late(*hands, quiet_moves=97), "3S as 3, take").turn == 2
    match = play(late(*hands, quiet_moves=99), "3S as 3, 5S as 5, 6S as 6")
    assert match.turn == 0
    assert (play(match, "doubt 0").turn, match.places) == (None, [3, 1, 2])


def test_the_true_cards_of_a_play_change_no_other_view_and_no_computers_answer():
    honest, lying = (play(early(), f"{two} as 3, 7H as 7, take") for two in ("3S 3H", "7S KS"))
    assert [honest.view(seat) == lying.view(seat) for seat in (None, 1, 2)] == [True, True, False]
    honest, lying = (play(early(), f"3S as 3, {card} as 7, 8S as 10, believe") for card in ("7H", "AS"))
    for level in LEVELS:
        assert len({opponent(level, 1).choose(match.view(2)) for match in (honest, lying)}) == 1
    assert honest.view(0) == lying.view(0)


def test_the_result_has_the_best_bluff_that_was_never_called():
    match = late("3S 4S 5S 6S 9H", "7S 8S KS", "9S", play_to_loser=False)
    play(match, "3S 4S 5S as 6, doubt 1, 7S 8S as 9")
    assert match.view(None).bluffs == ()
    title, seats = GAME.honours(play(match, "9S as 9, believe").view(None))[0]
    assert (str(title), seats) == ("Best bluff: 7♠ 8♠ as two 9s", (1,))


def test_a_stand_in_never_doubts_and_lies_only_with_no_other_move():
    def moves(match):
        return str(GAME.stand_in(match.view(match.turn)))

    assert moves(play(early(), "3S 3H as 7")) == "7C 7D 7H as 7"
    assert moves(play(early(), "3S as 2")) == "take"
    assert moves(play(early(), "3S as 3, 4S as 10")) == "believe"
    assert moves(late("10S AS", "4S", "5S")) == "10S as 3"


@pytest.mark.parametrize("level", ["casual", "skilled", "expert"])
def test_a_computer_counts_its_own_cards_in_or_out_of_turn(level):
    match = play(early(), "3S as 3, 7H as 7, 5S 8S as 7")
    assert {str(opponent(level, seed).challenge(match.view(1))) for seed in range(5)} == {"doubt 1"}
    assert opponent(level).challenge(match.view(2)) is None


def test_each_hints_reason_is_borne_out_by_playing_on():
    told = set()
    for seed in range(8):
        match, random = Match("valepaska", 3, {"play_to_loser": False}, str(seed)), Random(seed)
        while (seat := match.turn) is not None:
            hint, after = advice.hint(match.view(seat)), copy(match)
            reason, before = str(hint.reason), match.view(None).hand_sizes
            after.play(hint.move)
            if " as " in hint.move:
                before = after.view(None).hand_sizes
                after.play(f"doubt {after.turn}")
            gains = [new - old for new, old in zip(after.view(None).hand_sizes, before, strict=True)]
            checks = {
                "If caught": f"pick up {gains[seat]} card" in reason,
                "It's true": gains[seat] == 0,
                "whoever doubts": f"picks up {max(gains)} card" in reason,
                "you go out": after.winners == [seat],
                "must be a lie": gains[seat] == 0,
                "Nothing of yours": all(move.lie for move in match.legal_moves() if " as " in str(move)),
                "taking the pile": gains[seat] <= match.view(seat).pile_size,
                "the real thing": any(
                    str(card)[:-1] == hint.move.split()[-1] for card in after.view(seat).hand
                ),
            }
            assert not (hint.move.startswith("doubt") and re.search("about [1-4]0%", reason))
            assert all(holds for words, holds in checks.items() if words in reason), reason
            told |= {words for words in checks if words in reason}
            match.play(hint.move if seat else GAME.casual(match.view(seat), random))
    assert told == set(checks)


def test_the_expert_beats_casual_and_bluffs_with_sets_and_singles():
    share, lies = bluffs.contest([bluffs.level("expert"), *[bluffs.level("casual")] * 2], 18, "test")
    assert share >= 0.5
    assert all(0.1 < sum(lies[kind]) / len(lies[kind]) < 0.6 for kind in ("sets", "singles"))
