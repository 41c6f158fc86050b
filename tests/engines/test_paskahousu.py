"""Paskahousu's rules."""

from dataclasses import replace

import pytest

from engines.french import parse_cards
from engines.paskahousu.events import Rigged
from tests.engines.table import FRENCH, arrange, cards, casual, deal, hand, legal, play, refused

RANKS = "3 4 5 6 7 8 9 10 J Q K A 2"
STOCK = "6C 6D 6H 5C"
LOW_HAND = "3S 3H 4S 4H 5S"


def dealt(*hands, stock="", **rules):
    """Deal these hands and the top of the stock."""
    deck = arrange(FRENCH, *((text, 5) for text in hands), (stock, 0))
    return deal("paskahousu", len(hands), [deck], rules, first=1)


def position(*hands, pile="", stock="", **rules):
    """Set up the middle of a game, with seat 0 to move. The cards not named have left the game.

    No deck leads quickly to a chosen endgame, so this alone reaches inside the match.
    """

    def in_order(text):
        return tuple(parse_cards(name)[0] for name in text.split())

    match = dealt(*[""] * len(hands), **rules)
    places = {"hands": tuple(map(in_order, hands)), "pile": in_order(pile), "stock": in_order(stock)}
    match._state = replace(match._state, turn=0, opening_rank=None, **places)
    return match


def pile(match):
    return " ".join(map(str, match.view(None).pile))


def playable(top, stock, **rules):
    """Hold one card of each rank, and list those that may be played."""
    spades = " ".join(f"{rank}S" for rank in RANKS.split())
    match = position(spades, "3D", pile=top and f"{top}H", stock=stock, **rules)
    return " ".join(rank for rank in RANKS.split() if f"{rank}S" in legal(match))


def idle(match, moves):
    """Go nowhere: both seats play a two, and the leader takes them. Six moves restore the position."""
    for _ in range(moves):
        match.play("take" if len(match.view(None).pile) == 2 else match.view(match.turn).hand[-1])
    return match


class TestStart:
    @pytest.mark.parametrize(
        ("hands", "starter"),
        [
            (("3S 4S 4H 4D 5S", "3H 3D KS KH KD"), 1),
            (("4S 4H 4D 5S 5H", "3S 5D 6S 7S 8S", "3H 4C KS KH KD"), 2),
            (("5S 6S 7S 8S 2S", "5H 6H 7H 8H AS"), 1),
            (("9S 9H 9D KS KH", "5S 6S 7S 8S 2S", "5H 6H 7H 8H 2H"), 1),
        ],
        ids=["most threes", "most fours among the tied", "aces before twos", "then the lowest seat"],
    )
    def test_who_starts(self, hands, starter):
        assert dealt(*hands).turn == starter

    def test_first_is_ignored(self):
        assert dealt(LOW_HAND, "9S 9H 9D KS KH").turn == 0

    def test_the_starter_may_have_to_open_with_the_rank_that_won_the_start(self):
        hands = ("3S 4S 4H 7S 2S", "3H 4D 8S 9S 9H")
        assert "7S" in legal(dealt(*hands))
        match = dealt(*hands, open_with_start_rank=True, chance_any_time=True)
        assert legal(match) == {"4H", "4H 4S"}
        refused(match, "3S", "open with one or more 4s")
        refused(match, "chance")
        assert "8S" in legal(play(match, "4S"))

    @pytest.mark.parametrize(
        "hands",
        [("5S 6S 7S 8S 2S", "5H 6H 7H 8H 2H"), ("5S 6S 7S 8S JS", "5H 6H 7H 8H KH")],
        ids=["no rank won", "jacks cannot open"],
    )
    def test_the_opening_is_free_when_no_rank_can_make_it(self, hands):
        assert legal(dealt(*hands, open_with_start_rank=True)) >= cards("5S 6S 7S 8S")

    def test_a_hand_size_of_six_is_dealt_and_drawn_up_to(self):
        match = dealt("3S 3H 3D", "", hand_size=6)
        assert play(match, "3S 3H").view(None).hand_sizes == (6, 6)

    def test_traditional_turns_on_the_first_three_options(self):
        standard, traditional = (
            dealt("", "", preset=p).record()["rules"] for p in ("standard", "traditional")
        )
        changed = {key: value for key, value in traditional.items() if value != standard[key]}
        assert changed == {
            "preset": "traditional",
            "play_to_loser": True,
            "courts_from": 7,
            "open_with_start_rank": True,
        }


class TestWhatFits:
    @pytest.mark.parametrize(
        ("top", "while_stock_lasts", "once_it_is_empty"),
        [
            ("", "3 4 5 6 7 8 9 2", RANKS),
            ("3", "3 4 5 6 7 8 9 10 2", "3 4 5 6 7 8 9 10 J Q K 2"),
            ("4", "4 5 6 7 8 9 10 2", "4 5 6 7 8 9 10 J Q K 2"),
            ("5", "5 6 7 8 9 10 2", "5 6 7 8 9 10 J Q K 2"),
            ("6", "6 7 8 9 10 2", "6 7 8 9 10 J Q K 2"),
            ("7", "7 8 9 10 2", "7 8 9 10 J Q K 2"),
            ("8", "8 9 10 J Q K 2", "8 9 10 J Q K 2"),
            ("9", "9 10 J Q K 2", "9 10 J Q K 2"),
            ("J", "J Q K A 2", "J Q K A 2"),
            ("Q", "Q K A 2", "Q K A 2"),
            ("K", "K A 2", "K A 2"),
            ("2", "2", "2"),
        ],
    )
    def test_what_goes_on_each_top_card(self, top, while_stock_lasts, once_it_is_empty):
        assert (playable(top, STOCK), playable(top, "")) == (while_stock_lasts, once_it_is_empty)

    def test_courts_from_seven(self):
        assert playable("7", STOCK, courts_from=7) == "7 8 9 10 J Q K 2"
        assert playable("6", STOCK, courts_from=7) == "6 7 8 9 10 2"

    def test_any_card_opens_but_tens_still_pass_on(self):
        assert playable("", STOCK, any_card_opens=True) == RANKS
        assert "10S" in hand(play(dealt("3S 3H 3D 10S", "", any_card_opens=True), "10S"), 1)

    def test_the_count_need_not_match_and_the_player_draws_up_from_the_front(self):
        match = play(dealt(LOW_HAND, "7S 8S 9S 9H KS", stock="QS QH QD"), "3S 3H, 7S")
        assert (pile(match), hand(match, 0)) == ("3H 3S 7S", cards("4S 4H 5S QS QH"))
        assert hand(match, 1) == cards("8S 9S 9H KS QD")

    def test_one_move_is_listed_for_each_rank_and_count_and_any_suits_held_are_accepted(self):
        match = dealt("3S 3H 3D KS KH", "")
        assert sorted(len(move.split()) for move in legal(match)) == [1, 2, 3]
        assert hand(play(match, "3s 3d"), 0) & cards("3S 3H 3D") == {"3H"}

    @pytest.mark.parametrize(
        ("move", "reason"),
        [
            ("", "at least one card"),
            ("3S 4S", "same rank"),
            ("3S 3S", "twice"),
            ("3C", "don't have"),
            ("KS", "while the stock lasts"),
        ],
    )
    def test_an_empty_or_stale_selection_is_refused_and_the_next_move_works(self, move, reason):
        match = dealt("3S 3H 3D 4S KS", "")
        refused(match, move, reason)
        assert pile(play(match, "3S")) == "3S"


class TestTopple:
    @pytest.mark.parametrize(
        ("under", "move"),
        [
            ("3S 9S", "10S"),
            ("8S QS", "AS AH"),
            ("3S", "7S 7H 7D 7C"),
            ("", "7S 7H 7D 7C"),
            ("3S 7S 7H 7D", "7C"),
            ("KS KH", "KD KC"),
        ],
    )
    def test_the_pile_leaves_the_game_and_the_same_player_draws_up_and_leads(self, under, move):
        match = play(position(f"{move} 4S", "4H", pile=under, stock=STOCK), move)
        assert (pile(match), match.turn, match.view(None).hand_sizes) == ("", 0, (5, 1))

    @pytest.mark.parametrize(
        ("under", "move"),
        [("", "7S 7H 7D"), ("7S", "7H"), ("3S 7S 7H", "7D"), ("2S 2H", "2D 2C"), ("", "2S 2H 2D 2C")],
    )
    def test_fewer_than_four_of_a_rank_and_any_number_of_twos_stay(self, under, move):
        match = play(position(f"{move} 4S", "4H", pile=under, stock=STOCK), move)
        assert (cards(pile(match)), match.turn) == (cards(f"{under} {move}"), 1)

    @pytest.mark.parametrize("move", ["10S", "AS AH AD"])
    def test_tens_and_aces_on_an_empty_pile_cost_the_next_player_a_turn(self, move):
        match = play(position(f"{move} 4S", "4H", "4D"), move)
        assert (pile(match), hand(match, 1), match.turn) == ("", cards(f"{move} 4H"), 2)
        assert play(position(f"{move} 4S", "4H"), move).turn == 0

    def test_all_four_aces_on_an_empty_pile_topple(self):
        match = play(position("AS AH AD AC 4S", "4H", "4D"), "AS AH AD AC")
        assert (hand(match, 1), match.turn) == ({"4H"}, 0)


class TestTakeAndChance:
    def test_the_pile_may_be_taken_even_when_a_card_fits(self):
        match = play(dealt(LOW_HAND, "7S 8S 9S 9H KS"), "3S, take")
        assert (hand(match, 1), pile(match), match.turn) == (cards("3S 7S 8S 9S 9H KS"), "", 0)

    def test_an_empty_pile_cannot_be_taken(self):
        refused(dealt(LOW_HAND, ""), "take", "no pile")

    def test_there_is_no_last_chance_without_a_stock(self):
        match = position("3S", "4S", pile="KS", chance_any_time=True)
        refused(match, "chance", "stock is empty")
        assert legal(match) == {"take"}

    def test_a_last_chance_needs_a_hand_that_does_not_fit_unless_the_house_allows_it(self):
        refused(dealt(LOW_HAND, ""), "chance", "nothing in your hand fits")
        match = dealt(LOW_HAND, "", stock="9C", chance_any_time=True)
        assert "chance" in legal(match)
        assert pile(play(match, "chance")) == "9C"

    def test_a_last_chance_that_fits_is_played(self):
        match = play(position(LOW_HAND, "7S", pile="8S", stock="9S 6S"), "chance")
        assert (pile(match), hand(match, 0), match.turn) == ("8S 9S", cards(LOW_HAND), 1)

    def test_a_last_chance_that_topples_still_ends_the_turn(self):
        match = play(position(LOW_HAND, "7S", pile="8S", stock="10S 6S"), "chance")
        assert (pile(match), hand(match, 0), match.turn) == ("", cards(LOW_HAND), 1)

    def test_a_last_chance_that_fails_takes_the_card_and_the_pile(self):
        match = play(position(LOW_HAND, "7S", pile="8S", stock="6S 9S"), "chance")
        assert (pile(match), hand(match, 0), match.turn) == ("", cards(f"{LOW_HAND} 8S 6S"), 1)

    def test_the_last_stock_card_is_judged_as_if_the_stock_still_lasted(self):
        assert hand(play(position(LOW_HAND, "7S", pile="6S", stock="KS"), "chance"), 0) >= cards("6S KS")

    def test_a_hand_of_courts_on_an_empty_pile_has_only_the_last_chance(self):
        match = dealt("10S JS QS KS AS", "JH QH KH AH AD", stock="KD")
        assert legal(match) == {"chance"}
        assert (len(hand(play(match, "chance"), 0)), match.turn) == (6, 1)


class TestEnding:
    def test_nobody_goes_out_while_the_stock_lasts(self):
        match = play(position("7S", "4S", stock="KS"), "7S")
        assert (hand(match, 0), match.turn, match.scores, match.winners) == ({"KS"}, 1, [0, 0], [])

    @pytest.mark.parametrize(("under", "last"), [("3S", "7S"), ("3S", "2S"), ("3S", "10S"), ("", "AS")])
    def test_the_first_out_wins_whatever_the_last_play(self, under, last):
        match = play(position(last, "4S", pile=under), last)
        assert (match.turn, match.scores, match.winners) == (None, [1, 0], [0])

    def test_the_rest_are_placed_by_fewest_cards_and_ties_share_a_place(self):
        assert play(position("7S", "4S 4H", "5S", "6S"), "7S").places == [1, 4, 2, 2]

    def test_playing_to_a_loser_places_seats_by_their_order_of_going_out(self):
        match = play(position("3S", "4S 9S", "5S", play_to_loser=True), "3S")
        assert (match.turn, match.winners) == (1, [])
        play(match, "4S, 5S")
        assert (match.turn, match.places, match.scores) == (None, [1, 3, 2], [1, 0, 0])

    def test_going_out_on_a_topple_passes_the_lead_on(self):
        assert play(position("10S", "4S", "5S", pile="3S", play_to_loser=True), "10S").turn == 1

    def test_passed_aces_skip_a_seat_that_is_out(self):
        match = position("3S", "4S 9S", "10S 5S 5H", "AS 6S", play_to_loser=True)
        play(match, "3S, 4S, take, AS")
        assert (hand(match, 0), hand(match, 1), match.turn) == (set(), cards("9S AS"), 2)

    @pytest.mark.parametrize(("other", "winners"), [("2H 2D KS", [1]), ("2H 2D KS KH KD", [0, 1])])
    def test_after_a_hundred_idle_moves_the_fewest_cards_win(self, other, winners):
        match = idle(position("2S QS", other), 99)
        assert match.winners == []
        assert idle(match, 1).winners == winners

    def test_a_topple_starts_the_count_of_idle_moves_again(self):
        match = idle(position("2S 4S 4H 4D 4C QS", "2H 2D KS"), 96)
        assert idle(play(match, "4S 4H 4D 4C"), 99).turn is not None
        assert idle(match, 1).turn is None

    @pytest.mark.parametrize("move", ["chance", "3S 3H 3D"])
    def test_a_drawn_card_starts_the_count_of_idle_moves_again(self, move):
        hands = "2S 3S 3H 3D QS QH QD", "2H 2D KS KH KD JS JH"
        match = idle(position(*hands, stock="6C", chance_any_time=True), 96)
        assert idle(play(match, f"{move}, take"), 98).turn is not None
        assert idle(match, 1).turn is None


class TestCheats:
    def rigged_deal(self, cheats=(0,)):
        return dealt(LOW_HAND, "7S 8S 9S 9H KS", stock="QS 10H 10S 6S", cheats=list(cheats))

    def test_a_rig_brings_the_first_card_of_the_rank_to_the_top_and_keeps_the_turn(self):
        match = self.rigged_deal()
        assert "rig 10" in legal(match)
        assert play(match, "rig 10").turn == 0
        play(match, "3S, 7S")
        assert ("10H" in hand(match, 0), "QS" in hand(match, 1)) == (True, True)

    def test_a_seat_has_two_rigs_and_one_that_finds_nothing_is_wasted(self):
        match = play(position(LOW_HAND, "7S", stock="QS 6S", cheats=[0]), "rig A, rig A")
        refused(match, "rig 6")
        assert "QS" in hand(play(match, "3S"), 0)

    @pytest.mark.parametrize("cheats", [[], [1]])
    def test_an_honest_seat_cannot_rig(self, cheats):
        match = self.rigged_deal(cheats)
        assert "rig 10" not in legal(match)
        refused(match, "rig 10")

    def test_others_do_not_learn_who_may_cheat(self):
        one, other = (dealt("", "", "", cheats=[seat]) for seat in (1, 2))
        assert [one.view(0), one.view(None)] == [other.view(0), other.view(None)]

    def test_a_rig_has_no_event_and_leaves_no_trace_in_the_next_move(self):
        honest, rigged = self.rigged_deal(), self.rigged_deal()
        assert rigged.play("rig 10") == []
        assert rigged.play("3S") == honest.play("3S")
        assert [rigged.view(1), rigged.view(None)] == [honest.view(1), honest.view(None)]

    def test_rigs_do_not_count_toward_stalemate(self):
        match = idle(play(position("2S QS", "2H 2D KS", cheats=[0]), "rig 4, rig 5"), 99)
        assert match.turn is not None

    def test_the_end_of_the_game_tells_of_every_rig(self):
        match = play(position("3S", "KS", cheats=[0]), "rig 4")
        assert Rigged(seat=0, rank=4, move=1, worked=False) in match.play("3S")


class TestCasual:
    @pytest.mark.parametrize(
        ("held", "under", "stock", "move"),
        [
            ("4S 7S 7H 9S 2S", "5S", STOCK, "7S 7H"),
            ("2S AS 4S", "KS", STOCK, "AS"),
            ("2S 2H 4S", "KS", STOCK, "2S 2H"),
            ("4S", "KS", STOCK, "chance"),
            ("4S", "KS", "", "take"),
        ],
    )
    def test_it_plays_all_of_its_lowest_rank_then_tries_a_chance_then_takes(self, held, under, stock, move):
        assert cards(casual(position(held, "3D", pile=under, stock=stock))) == cards(move)

    def test_it_neither_cheats_nor_gambles_while_a_card_fits(self):
        assert cards(casual(dealt(LOW_HAND, "", cheats=[0], chance_any_time=True))) == cards("3S 3H")
