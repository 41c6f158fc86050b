"""The fast tables play exactly as the engines do, under every kind of rule."""

from dataclasses import replace
from itertools import pairwise
from random import Random

import pytest

from engines.expert.mind import clone
from engines.french import DECK
from engines.koikoi.cards import DECK as HANAFUDA
from engines.koikoi.events import RoundEnded
from engines.koikoi.expert.fast import mask
from engines.koikoi.expert.mind import fast_rules
from engines.koikoi.rules import Rules as KoiKoiRules
from engines.koikoi.yaku import yaku_points
from engines.paskahousu.expert.mind import counts
from engines.paskahousu.rules import RANK_ORDER
from engines.pusoy.combinations import all_plays, beats, classify
from engines.pusoy.events import Dealt, Scored
from engines.pusoy.expert.mind import notation_of
from engines.pusoy.expert.plays import PASS, plays
from engines.pusoy.rules import Rules as PusoyRules
from engines.registry import GAMES
from tests.engines.test_properties import draw_rules
from tests.opponents.games import TABLES, mind_of, paskahousu, positions


def tables_of(game):
    return pytest.mark.parametrize("table", [table for table in TABLES if table[0] == game], ids=str)


def true_table(match):
    """Fill the expert's picture of the position with the real hidden cards."""
    table, state = clone(mind_of(match).state), match._state
    game = match.view(None).game
    if game == "koikoi":
        table.hands = [mask(hand) for hand in state.hands]
        table.stock = [mask([card]) for card in reversed(state.stock)]
    elif game == "paskahousu":
        table.hands = [counts(hand) for hand in state.hands]
        table.stock = [RANK_ORDER.index(card.rank) for card in reversed(state.stock)]
    else:
        notation = notation_of(state.rules)
        table.hands = [notation.mask(hand) for hand in state.hands]
        table.stock = [notation.mask([card]) for card in reversed(state.stock)] if state.rules.draws else []
    return table


def steps(table):
    """Yield the fast table after each move of a match, beside the real match."""
    game = GAMES[table[0]]
    for before, after in pairwise(positions(*table)):
        fast = true_table(before)
        fast.play(mind_of(before).code(game.parse(after.record()["moves"][-1])))
        yield fast, after


@tables_of("koikoi")
def test_koikoi_turns_and_scores_match_the_engine(table):
    for fast, match in steps(table):
        view = match.view(None)
        if ended := [event for event in view.latest if isinstance(event, RoundEnded)]:
            assert (fast.turn, fast.lead) == (-1, ended[0].scores[0] - ended[0].scores[1])
            if len(ended) == 1 and view.over:
                assert fast.payoff(0) == (0 in view.winners) / len(view.winners)
            elif len(ended) == 1:
                assert fast.dealer == view.dealer
        else:
            real = true_table(match)
            assert fast == (real if fast.phase else replace(real, points_before=fast.points_before))


def test_koikoi_points_match_the_engine_for_any_captures():
    random = Random(1)
    for preset in ("standard", "koikoi-japan") * 30:
        rules = KoiKoiRules(**draw_rules("koikoi", 2, preset, random))
        for _ in range(40):
            held, called = random.sample(HANAFUDA, random.randrange(40)), random.random() < 0.5
            assert fast_rules(rules).points(mask(held), called) == yaku_points(held, rules, called)


@tables_of("paskahousu")
def test_paskahousu_moves_match_the_engine(table):
    for fast, match in steps(table):
        if match.turn is None:
            best = max(map(fast.payoff, range(table[1])))
            assert [seat for seat in range(table[1]) if fast.payoff(seat) == best] == match.winners
            assert fast.turn == -1
        else:
            # The expert also remembers suits, so it may know more of a hand than the table does.
            real = true_table(match)
            assert fast == replace(real, shown=fast.shown)
            assert {str(mind_of(match).move(move)) for move in replace(fast, takes_left=1).moves()} == {
                str(move) for move in match.legal_moves() if not str(move).startswith("rig")
            }


def test_the_fast_paskahousu_ends_in_stalemate_too():
    match = paskahousu("2S 5S", "2H 6S 7S")
    match._state = replace(match._state, quiet_moves=99)
    fast = true_table(match)
    fast.play(fast.moves()[0])
    assert (fast.turn, fast.payoff(0), fast.payoff(1)) == (-1, 1, 0)


@tables_of("pusoy")
def test_pusoy_moves_match_the_engine(table):
    for fast, match in steps(table):
        view = match.view(None)
        if scored := [event for event in view.latest if isinstance(event, Scored)]:
            assert tuple(map(fast.points, range(view.seats))) == scored[0].points
        if view.over or any(isinstance(event, Dealt) for event in view.latest):
            assert fast.turn == -1
        elif not (view.out and view.rules.deals > 1):  # Once points are counted, the rest is no matter.
            assert fast == true_table(match)


@pytest.mark.parametrize("preset", ["draw", "classic", "big-two"])
def test_pusoy_finds_only_real_plays_and_an_answer_whenever_there_is_one(preset):
    random = Random(preset)
    for _ in range(40):
        rules = PusoyRules(**draw_rules("pusoy", 2, preset, random))
        notation = notation_of(rules)
        deck = random.sample(DECK, 26)
        hand = deck[: random.choice([5, 8, 13, 13])]
        legal = all_plays(hand, rules)
        fast = plays(notation.rules, notation.mask(hand), PASS)
        assert set(fast) <= {notation.code(play) for play in legal}
        assert {code >> 59 for code in fast} == {play.kind for play in legal}
        for other in {(play.kind, play.strength): play for play in all_plays(deck[13:], rules)}.values():
            answers = {notation.code(play) for play in legal if beats(play, other, rules)}
            found = set(plays(notation.rules, notation.mask(hand), notation.code(other)))
            assert found <= answers
            assert bool(found) == bool(answers)


def test_pusoy_sees_any_five_cards_that_go_out():
    random = Random(2)
    for preset in ("draw", "classic") * 10:
        rules = PusoyRules(**draw_rules("pusoy", 2, preset, random))
        notation = notation_of(rules)
        for play in all_plays(random.sample(DECK, 13), rules, 5)[::3]:
            hand = notation.mask(play.cards)
            assert notation.code(classify(play.cards, rules)) in plays(notation.rules, hand, PASS)


@pytest.mark.parametrize("table", TABLES, ids=str)
def test_the_network_is_told_nothing_that_depends_on_hidden_cards(table):
    for match in positions(*table)[:-1:4]:
        mind = mind_of(match)
        rows = mind.features(true_table(match), mind.options)
        assert rows == mind.features(mind.sample_deal(), mind.options)
        assert all(0 <= feature < len(mind.network) for row in rows for feature in row)


@tables_of("paskahousu")
def test_imagined_paskahousu_deals_use_every_card_once_and_respect_what_was_shown(table):
    for match in positions(*table)[:-1:3]:
        mind, real = mind_of(match), true_table(match)
        deal = mind.sample_deal()
        assert len(deal.stock) == len(real.stock)
        assert sum(deal.hands) + sum(16**rank for rank in deal.stock) == sum(real.hands) + sum(
            16**rank for rank in real.stock
        )
        for hands in (deal.hands, real.hands):
            for hand, shown, size in zip(hands, real.shown, real.sizes, strict=True):
                assert all(hand >> bit & 15 >= shown >> bit & 15 for bit in range(0, 52, 4))
                assert sum(hand >> bit & 15 for bit in range(0, 52, 4)) == size
