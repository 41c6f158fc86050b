"""Pusoy Dos's rules."""

from copy import copy

import pytest

from engines import IllegalMove
from tests.engines.table import FRENCH, arrange, cards, casual, deal, hand, legal, play, refused

LADDERS = ["classic", "big-two"]
PRESETS = ["draw", *LADDERS]
SUITS = {"draw": "SCDH", "classic": "CSHD", "big-two": "DCHS"}
LOWEST = {"draw": "2S", "classic": "3C", "big-two": "3D"}

# Hands, and the plays that shed them.
DRAW_HAND, DRAW_PLAYS = "2S 3S 4H 5S 6S 7S KS KH AS AH", ["2S", "3S 4H 5S 6S 7S", "KS KH", "AS AH"]
CLASSIC_HAND = "3C 3D 5H 6C 7C 4C 8D 9C 10C JC QC 3H 3S"
CLASSIC_PLAYS = ["3C 3D 3H 3S 4C", "5H", "6C", "7C", "8D 9C 10C JC QC"]


def deck(*hands, stock="", preset="draw"):
    return arrange(FRENCH, *((text, 10 if preset == "draw" else 13) for text in hands), (stock, 0))


def dealt(*hands, stock="", first=0, preset="draw", **rules):
    """Deal these hands, filled up with other cards. Later deals use the same deck."""
    decks = [deck(*hands, stock=stock, preset=preset)] * 8
    return deal("pusoy", len(hands), decks, {"preset": preset, **rules}, first)


def leading(held, *others, preset="draw", **rules):
    """Give seat 0 a free lead: it opens with the deck's lowest card, and the others pass."""
    match = dealt(f"{LOWEST[preset]} {held}", *others, preset=preset, **rules)
    return play(match, ", ".join([LOWEST[preset], *["pass"] * len(others)]))


def accepts(match, move):
    """Try a move, and check that the list of legal moves agrees."""
    listed = cards(move) in map(cards, legal(match))
    try:
        copy(match).play(move)
    except IllegalMove:
        assert not listed
        return False
    assert listed
    return True


def can_lead(move, **rules):
    return accepts(leading(move, "", **rules), move)


def follows(lead, answer, **rules):
    return accepts(play(leading(lead, answer, **rules), lead), answer)


def outranks(high, low, **rules):
    return follows(low, high, **rules) and not follows(high, low, **rules)


def shed(match, plays):
    """Let the seat to move make these plays, while the others pass."""
    seat = match.turn
    for move in plays:
        while match.turn != seat:
            match.play("pass")
        match.play(move)
    return match


class TestDealAndOpening:
    @pytest.mark.parametrize(("preset", "size"), [("draw", 10), ("classic", 13), ("big-two", 13)])
    def test_each_seat_gets_its_whole_hand_in_turn(self, preset, size):
        match = dealt("", "", "", preset=preset)
        assert [hand(match, n) for n in range(3)] == [set(FRENCH[n * size :][:size]) for n in range(3)]

    def test_in_draw_the_first_seat_opens_with_any_single(self):
        match = dealt("", "KS KH", first=1)
        assert (match.turn, legal(match)) == (1, hand(match, 1))
        refused(match, "KS KH", "single")
        refused(match, "pass", "can't pass")

    @pytest.mark.parametrize(("preset", "opener", "lowest"), [("classic", 1, "3C"), ("big-two", 2, "3D")])
    def test_the_lowest_card_opens_whatever_first_says(self, preset, opener, lowest):
        match = dealt("3S", "3C KS", "3D KH", preset=preset)
        assert match.turn == opener
        assert all(lowest in cards(move) for move in legal(match))
        refused(match, {1: "KS", 2: "KH"}[opener], "must include 3")

    def test_when_the_threes_are_not_dealt_the_lowest_card_dealt_opens_in_any_play(self):
        match = dealt("4H 2S", "4C 4D", stock="3S 3H 3D 3C", preset="classic")
        assert (match.turn, accepts(match, "4C 4D"), accepts(match, "4D")) == (1, True, False)

    @pytest.mark.parametrize("preset", PRESETS)
    def test_a_hand_is_sorted_by_the_presets_ranks_and_suits(self, preset):
        match = dealt("2S 2H 2D 2C 9S 9H 9D 9C", "", preset=preset)
        order = [str(card) for card in match.view(0).hand if card.rank in (2, 9)]
        assert order == [
            rank + suit for rank in ("29" if preset == "draw" else "92") for suit in SUITS[preset]
        ]


class TestCombinations:
    @pytest.mark.parametrize(
        ("move", "in_draw", "on_the_ladder"),
        [
            ("7S 7H", True, True),
            ("7S 8S", False, False),
            ("7S 7H 7D", False, True),
            ("7S 7H 7D 7C", False, False),
            ("7S 7H 8S 8H", False, False),
            ("7S 7H 8S 8H 9S", False, False),
            ("7S 7H 7D 9S KH", True, False),
            ("7S 7H 7D 9S 9H", True, True),
            ("7S 7H 7D 7C 9S", False, True),
            ("4H 6H 8H 10H QH", False, True),
            ("4H 5H 6H 7H 8H", True, True),
            ("AS 2H 3H 4S 5S", True, True),
            ("JS QH KS AS 2H", False, False),
            ("QH KS AS 2H 3H", False, False),
            ("4H 5S 6H 7H 8H 9H", False, False),
        ],
    )
    def test_what_may_be_led(self, move, in_draw, on_the_ladder):
        assert can_lead(move) == can_lead(move, preset="classic", full_ladder=False) == in_draw
        assert can_lead(move, preset="classic") == can_lead(move, preset="big-two") == on_the_ladder
        assert can_lead(move, full_ladder=True) == on_the_ladder

    @pytest.mark.parametrize("preset", PRESETS)
    def test_singles_go_by_rank_then_suit_and_pairs_by_their_higher_suit(self, preset):
        a, b, c, d = SUITS[preset]
        for high, low in [(f"9{b}", f"9{a}"), (f"9{c}", f"9{b}"), (f"9{d}", f"9{c}"), (f"10{a}", f"9{d}")]:
            assert outranks(high, low, preset=preset)
        assert outranks(f"9{a} 9{d}", f"9{b} 9{c}", preset=preset)
        assert outranks(f"10{a} 10{b}", f"9{c} 9{d}", preset=preset)

    def test_twos_are_lowest_in_draw_and_highest_elsewhere(self):
        assert outranks("3S", "2H")
        assert all(outranks("2C", "AH", preset=preset) for preset in LADDERS)

    def test_a_play_is_answered_only_by_as_many_cards(self):
        assert not follows("4S", "KS KH")
        assert not follows("4S 4H", "KS KH KD", preset="classic")
        assert not follows("4S", "KS KH KD KC 5S", preset="classic")

    @pytest.mark.parametrize(
        ("preset", "high", "low"),
        [
            ("draw", "8S 8C 8D 3S 4S", "7H 7D 7C AH KH"),
            ("classic", "2S 2C 2H", "AS AH AD"),
            ("classic", "8S 8C 8H 4S 4C", "7H 7D 7C 2H 2D"),
            ("big-two", "8S 8C 8H 8D 4C", "7H 7D 7C 7S 2S"),
        ],
    )
    def test_sets_go_by_the_rank_of_the_set_alone(self, preset, high, low):
        assert outranks(high, low, preset=preset)

    @pytest.mark.parametrize("preset", PRESETS)
    def test_the_straight_to_the_five_is_lowest_and_that_to_the_six_is_next(self, preset):
        assert outranks("2C 3S 4C 5C 6C", "AH 2H 3H 4D 5H", preset=preset)
        assert outranks("3S 4C 5C 6C 7C", "2H 3H 4D 5H 6H", preset=preset)
        assert outranks("10C JC QC KS AC", "9H 10H JH QD KH", preset=preset)

    @pytest.mark.parametrize("preset", LADDERS)
    def test_straight_flushes_compare_like_straights(self, preset):
        assert outranks("2S 3S 4S 5S 6S", "AH 2H 3H 4H 5H", preset=preset)
        assert outranks("5H 6H 7H 8H 9H", "5C 6C 7C 8C 9C", preset=preset)

    @pytest.mark.parametrize("preset", PRESETS)
    def test_tied_straights_go_by_the_suit_of_the_runs_last_card(self, preset):
        assert outranks("AC 2C 3S 4C 5H", "AH 2H 3H 4H 5C", preset=preset)
        assert outranks("2C 3S 4C 5C 6H", "2H 3H 4H 5H 6C", preset=preset)

    @pytest.mark.parametrize("preset", PRESETS)
    def test_two_tops_straight_is_the_highest_and_nothing_else_wraps(self, preset):
        assert outranks("JC QC KC AS 2C", "10H JH QH KD AH", preset=preset, two_tops_straight=True)
        assert not can_lead("QH KS AS 2H 3H", preset=preset, two_tops_straight=True)

    def test_in_draw_only_the_same_kind_follows_and_a_suited_run_is_just_a_straight(self):
        straight, triple = "4H 5H 6H 7H 8H", "KS KH KD 9S 9C"
        assert not follows(straight, triple)
        assert not follows(triple, straight)
        assert outranks("5S 6C 7S 8S 9S", straight)

    @pytest.mark.parametrize("rules", [{"preset": "classic"}, {"preset": "big-two"}, {"full_ladder": True}])
    def test_the_five_card_ladder(self, rules):
        ladder = ["10S JS QD KD AD", "7C 5C 10C JC KC", "9S 9H 9D 2C 2D", "8S 8H 8D 8C 7D", "AH 2H 3H 4H 5H"]
        for rung, low in enumerate(ladder):
            for high in ladder[rung + 1 :]:
                assert outranks(high, low, **rules)

    def test_flushes_go_by_suit_then_by_top_card_with_twos_high(self):
        assert outranks("4D 5D 6D 7D 9D", "4H 6H 8H AH 2H", preset="classic")
        assert outranks("4H 5H 6H 7H 2H", "9H JH QH KH AH", preset="classic")

    def test_flushes_by_rank_go_by_top_card_then_its_suit(self):
        assert outranks("4H 6H 8H AH 2H", "4D 5D 6D 7D 9D", preset="classic", flush_by="rank")
        assert outranks("4D 5D 6D 7D KD", "8H 10H JH QH KH", preset="classic", flush_by="rank")


class TestPassing:
    def test_a_pass_draws_the_top_of_the_stock_in_draw_and_nothing_elsewhere(self):
        assert "AC" in hand(play(dealt("2S", "", stock="AC"), "2S, pass"), 1)
        assert len(hand(leading("", "", preset="classic"), 1)) == 13

    def test_a_pass_with_the_stock_empty_is_allowed_and_draws_nothing(self):
        match = shed(dealt("2S 3S 4S 5S 6S", "", "", ""), ["2S", "3S", "4S", "5S", "6S"])
        assert match.view(None).hand_sizes == (5, 14, 14, 14)
        assert (play(match, "pass").view(None).hand_sizes, match.turn) == ((5, 14, 14, 14), 2)

    def test_the_lead_after_everyone_passed_is_checked_like_any_other_play(self):
        match = leading("7S 8H", "KS", "")
        assert match.turn == 0
        refused(match, "7S 8H", "must be a pair")
        refused(match, "KS", "don't have")
        refused(match, "pass", "can't pass")

    def test_someone_who_passed_may_come_back_in(self):
        match = play(dealt("2S", "KS", "7S"), "2S, pass, 7S, pass")
        assert (match.turn, accepts(match, "KS")) == (1, True)
        assert (play(match, "pass").turn, "pass" in legal(match)) == (2, False)

    def test_a_pass_can_lock_a_seat_out_until_the_next_trick(self):
        match = play(dealt("2S 9S", "KS", "7S 3S", pass_locks_out=True), "2S, pass, 7S, 9S")
        assert match.turn == 2
        play(match, "pass")
        assert (match.turn, "pass" in legal(match)) == (0, False)
        assert play(match, str(match.legal_moves()[0])).turn == 1


class TestEnding:
    def test_the_first_out_wins_at_once_and_draw_has_no_points(self):
        match = shed(dealt(DRAW_HAND, "", ""), DRAW_PLAYS)
        assert (match.turn, match.scores, match.places, match.winners) == (None, [1, 0, 0], [1, 2, 2], [0])

    @pytest.mark.parametrize("preset", LADDERS)
    def test_a_loser_with_all_thirteen_pays_three_a_card(self, preset):
        assert shed(dealt(CLASSIC_HAND, "", preset=preset), CLASSIC_PLAYS).scores == [39, -39]

    @pytest.mark.parametrize(("shed_cards", "paid"), [(1, 24), (3, 20), (4, 9)])
    def test_losers_pay_two_a_card_from_ten_cards_and_one_below(self, shed_cards, paid):
        match = dealt("3C 4C 5C 6C 7C 2S 2H 2D 2C 8D 8H 8S 8C", "9S 10S JS QS", preset="classic")
        for trick in ["3C, 9S, 2C", "4C, 10S, 2S", "5C, JS, 2H", "6C, QS, 2D"][:shed_cards]:
            play(match, f"{trick}, pass")
        shed(match, [str(card) for card in match.view(0).hand])
        assert (match.scores, match.places) == ([paid, -paid], [1, 2])

    def last_play(self, **rules):
        """Seat 0 goes out on a pair of kings. Seat 2 holds aces."""
        match = dealt("2S 3S 4H 5S 6S 7S QS QH KS KH", "", "AS AH", play_for_places=True, **rules)
        return shed(match, ["2S", "3S 4H 5S 6S 7S", "QS QH", "KS KH"])

    def test_playing_for_places_everyone_may_answer_a_last_play(self):
        match = play(self.last_play(), "pass")
        assert (match.turn, match.winners, accepts(match, "AS AH")) == (2, [], True)
        assert (play(match, "AS AH, pass").turn, "pass" in legal(match)) == (2, False)

    def test_an_unanswered_last_play_gives_the_lead_to_the_next_seat_still_in(self):
        match = play(self.last_play(), "pass, pass")
        assert (match.turn, "pass" in legal(match)) == (1, False)

    def test_a_seat_that_is_locked_out_does_not_answer_a_last_play(self):
        match = dealt(CLASSIC_HAND, "2S", "6S", preset="classic", play_for_places=True, pass_locks_out=True)
        shed(match, ["3C 3D 3H 3S 4C", "8D 9C 10C JC QC", "6C", "5H"])
        assert play(match, "pass, 6S, 7C").turn == 2
        assert (play(match, "pass").turn, "pass" in legal(match)) == (1, False)

    def test_points_are_counted_when_the_first_goes_out_and_places_by_going_out(self):
        match = shed(dealt(CLASSIC_HAND, "", "", preset="classic", play_for_places=True), CLASSIC_PLAYS)
        assert (match.scores, match.turn) == ([78, -39, -39], 1)
        play(match, "pass, pass")
        shed(play(match, str(match.view(1).hand[0])), [str(card) for card in match.view(2).hand[::-1]])
        assert (match.turn, match.scores, match.places) == (None, [78, -39, -39], [1, 3, 2])

    @pytest.mark.parametrize("deals", [4, 8])
    def test_several_deals_make_a_match_on_points(self, deals):
        match = dealt(CLASSIC_HAND, "", preset="classic", deals=deals)
        for _ in range(deals):
            assert match.winners == []
            shed(match, CLASSIC_PLAYS)
        assert (match.turn, match.scores) == (None, [39 * deals, -39 * deals])

    def test_a_draw_match_pays_one_a_card_rotates_its_opener_and_can_be_tied(self):
        decks = [deck("", DRAW_HAND), deck(DRAW_HAND, "")] * 2
        match = shed(deal("pusoy", 2, decks, {"deals": 4}, first=1), DRAW_PLAYS)
        assert (match.scores, match.turn) == ([-13, 13], 0)
        for _ in range(3):
            shed(match, DRAW_PLAYS)
        assert (match.scores, match.places, match.winners) == ([0, 0], [1, 1], [0, 1])


class TestCasual:
    def choice(self, match, seed=0):
        return cards(casual(match, seed))

    def test_it_answers_with_its_lowest_play_and_passes_only_when_it_must(self):
        other = "3S 4S 9H 9D KS KH 5D 5C 7H 7C"
        assert casual(play(dealt("8S", other), "8S")) == "9D"
        assert casual(play(dealt("AS", other), "AS")) == "pass"

    @pytest.mark.parametrize(
        ("held", "move"),
        [
            ("3S 5S 7S 9S 9H 9D JS KS KH", "9S 9H 9D 3S 5S"),
            ("3S 3H 4S 5S 6S 7S 7H KS KH", "3S 4S 5S 6S 7S"),
            ("3S 4S 5S 6S 7S 5H 5D KS KH", "5S 5H 5D 3S 4S"),
            ("3S 4S 5S 6S 7S 8H 8D 8C KH", "3S 4S 5S 6S 7S"),
            ("3S 5S 7S 9S 9H JS QS KS KH", "9S 9H"),
            ("3S 4S 5S 7S 8S 9S JS QS KS", "3S"),
        ],
    )
    def test_it_leads_the_lowest_play_of_its_largest_size_from_its_lowest_cards(self, held, move):
        assert self.choice(leading(held, "")) == cards(move)

    def test_on_the_ladder_it_leads_a_triple_before_a_single(self):
        held = "4S 5H 6D 8S 9H 9D 9C 10C QS KH AD 2C"
        assert self.choice(leading(held, "", preset="classic")) == cards("9H 9D 9C")

    @pytest.mark.parametrize(
        ("plays", "left", "answers"),
        [
            (["3C 3D 3H 3S 4C", "6C", "5H"], 6, {"7S"}),
            (["3C 3D 3H 3S 4C", "7C", "6C", "5H"], 5, {"7S", "AS"}),
            (["3C 3D 3H 3S 4C", "8D", "7C", "6C", "5H"], 4, {"7S", "AS"}),
            (["3C 3D 3H 3S 4C", "9C", "8D", "7C", "6C", "5H"], 3, {"2S"}),
        ],
    )
    def test_it_plays_higher_as_the_smallest_other_hand_shrinks(self, plays, left, answers):
        other = "4S 4H 4D 5S 5C 7S 8S 9S 10S JS KS AS 2S"
        match = shed(dealt(CLASSIC_HAND, other, "", preset="classic"), plays)
        assert len(hand(match, 0)) == left
        assert {casual(match, seed) for seed in range(20)} == answers
