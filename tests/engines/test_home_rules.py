"""The rules that regulars play at home."""

import pytest

from engines import Match, opponent
from engines.koikoi.yaku import Yaku
from engines.rivals import RIVALS
from tests.engines.koikoi_deals import JAPAN, brights, collect
from tests.engines.table import FRENCH, arrange, cards, casual, deal, hand, legal, play, refused
from tests.engines.test_koikoi import beaten_call
from tests.engines.test_koikoi_yaku import POETRY_AND_BLUE, yaku
from tests.engines.test_paskahousu import position
from tests.engines.test_pusoy import CLASSIC_HAND, CLASSIC_PLAYS, DRAW_HAND, DRAW_PLAYS, dealt

SIX_ANIMALS = "6a 6c, 7a 7c, 10a 10c, 2a 2c, 4a 4c, 5a 5c"
POETRY_AND_THREE = "1b 1c, 2b 2c, 3b 3c, 4b 4c, 5b 5c, 6b 6c"


class TestKoiKoi:
    @pytest.mark.parametrize(
        ("captures", "rules", "expected"),
        [
            (SIX_ANIMALS, {}, {"Boar-Deer-Butterflies": 5}),
            (SIX_ANIMALS, {"set_extras": True}, {"Boar-Deer-Butterflies": 8}),
            (POETRY_AND_THREE, {}, {"Poetry Ribbons": 5}),
            (POETRY_AND_THREE, {"set_extras": True}, {"Poetry Ribbons": 8}),
            (POETRY_AND_BLUE, {"set_extras": True}, {"Poetry and Blue": 10}),
            (POETRY_AND_BLUE, {"preset": JAPAN}, {"Poetry and Blue": 20}),
            ("1b 1c, 2b 2c, 4b 4c, 5b 5c, 6b 6c, 7b 7c", {}, {"Ribbons": 2}),
        ],
    )
    def test_a_set_replaces_the_count_of_its_kind(self, captures, rules, expected):
        assert yaku(collect(captures, sets_replace_counts=True, **rules)) == expected

    @pytest.mark.parametrize("replaces", [False, True])
    def test_a_replaced_yaku_is_no_longer_a_goal(self, replaces):
        view = collect("6a 6c, 7a 7c, 10a 10c, 2a 2c", sets_replace_counts=replaces).view(0)
        assert (Yaku.ANIMALS in [goal.yaku for goal in view.nearest(0)]) != replaces

    def test_after_one_call_the_next_rise_by_either_seat_stops(self):
        assert legal(brights(1, one_call_in_all=True)) == {"stop", "koikoi"}
        assert brights(2, one_call_in_all=True).scores == [20, 0]
        assert beaten_call(one_call_in_all=True).scores == [0, 10]


SEVENTEEN = "3C 4C 5C 6C 7C 8C 9C 10C JC QC KC AC 2C 4D 5D 6D 7D"


def three_hands(*hands, last="", **rules):
    deck = arrange(FRENCH, *((text, 17) for text in hands), (last, 0))
    return deal("pusoy", 3, [deck], {"preset": "classic", "deal_all": True, **rules})


class TestPusoy:
    def test_the_suit_order_decides_who_opens_and_what_beats_what(self):
        match = dealt("3C 9S", "3D 9H", preset="classic", suit_order="DCHS")
        assert match.turn == 1
        refused(play(match, "3D, 9S"), "9H", "doesn't beat")

    @pytest.mark.parametrize(
        ("preset", "suits"), [("draw", "SCDH"), ("classic", "CSHD"), ("big-two", "DCHS")]
    )
    def test_rules_that_name_no_suit_order_keep_their_presets(self, preset, suits):
        assert Match("pusoy", 2, {"preset": preset}).record()["rules"]["suit_order"] == suits

    @pytest.mark.parametrize(("held", "last"), [("3C", "2D"), ("3S", "3C")])
    def test_the_last_card_goes_to_the_holder_of_the_lowest_who_opens(self, held, last):
        match = three_hands("", held, "", last=last)
        assert (match.view(None).hand_sizes, match.turn) == ((17, 18, 17), 1)
        assert last in hand(match, 1)
        assert all("3C" in cards(move) for move in legal(match))

    @pytest.mark.parametrize(
        ("preset", "seats", "size"), [("draw", 3, 10), ("classic", 2, 13), ("big-two", 4, 13)]
    )
    def test_other_tables_are_dealt_as_ever(self, preset, seats, size):
        match = Match("pusoy", seats, {"preset": preset, "deal_all": True})
        assert match.view(None).hand_sizes == (size,) * seats

    def test_only_a_loser_who_played_nothing_pays_three_a_card(self):
        match = three_hands(SEVENTEEN, "3S 4S 5S 6S", "", last="8D")
        play(match, "3C, 3S, pass, 4C, 4S, pass, 5C, 5S, pass, 6C, 6S, pass, 7C")
        for move in ("8C 9C 10C JC QC", "4D 5D 6D 7D 8D", "KC", "AC", "2C"):
            play(match, f"pass, pass, {move}")
        assert match.scores == [77, -2 * 13, -3 * 17]

    def test_the_holder_of_eighteen_cards_who_played_one_pays_two_a_card(self):
        held = SEVENTEEN.replace("3C", "8D")
        match = play(three_hands("3C", held, ""), "3C, 4C")
        for move in ("8C 9C 10C JC QC", "4D 5D 6D 7D 8D", "5C", "6C", "7C", "KC", "AC"):
            play(match, f"pass, pass, {move}")
        assert play(match, "pass, pass, 2C").scores[0] == -2 * 17

    def test_the_winner_opens_the_next_deal_with_any_play(self):
        match = dealt(DRAW_HAND, "", deals=4, winner_leads=True)
        refused(match, "KS KH", "single")
        play(match, ", pass, ".join(DRAW_PLAYS))
        assert (match.view(None).deal, match.turn) == (2, 0)
        assert cards("KS KH") in map(cards, legal(match))
        refused(match, "pass", "can't pass")
        match.play("KS KH")

    def test_the_winner_need_not_use_the_lowest_card(self):
        match = dealt(CLASSIC_HAND, "", preset="classic", deals=4, winner_leads=True)
        refused(match, "QC", "must include")
        assert play(match, ", pass, ".join(CLASSIC_PLAYS) + ", QC").turn == 1


class TestPaskahousu:
    def test_twos_go_singly_and_other_ranks_together(self):
        match = position("2S 2H 9S 9H", "4S", pile="8S", one_two_at_a_time=True)
        assert sorted(len(move.split()) for move in legal(match) if move[0] in "29") == [1, 1, 2]
        refused(match, "2S 2H", "several 2s")

    def test_casual_plays_one_two(self):
        assert casual(position("2S 2H", "4S", pile="KS", one_two_at_a_time=True)) in ("2S", "2H")


@pytest.mark.parametrize(
    ("game", "seats", "rules"),
    [
        ("koikoi", 2, {"preset": "nintendo", "rounds": 3}),
        ("paskahousu", 3, {"one_two_at_a_time": True}),
        (
            "pusoy",
            3,
            {"preset": "classic", "suit_order": "SCDH", "deal_all": True, "winner_leads": True, "deals": 4},
        ),
    ],
)
def test_every_level_and_rival_plays_by_them(game, seats, rules):
    names = ["beginner", "casual", "skilled", "expert", *(r.key for r in RIVALS.values() if r.game == game)]
    players, match = [opponent(name, seed=name) for name in names], Match(game, seats, rules, "home")
    for number in range(2000):
        if match.turn is not None:
            match.play(players[number % len(players)].choose(match.view(match.turn)))
    assert match.winners
