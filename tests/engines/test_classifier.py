"""The five-card classifier against poker's counts. benchmarks/classifier.py tries every single hand."""

from collections import Counter
from itertools import combinations, combinations_with_replacement
from math import comb, prod
from random import Random

import pytest

from engines import Match
from engines.french import DECK, Card
from engines.pusoy.combinations import all_plays, classify


def rules_of(**rules):
    return Match("pusoy", rules=rules, seed="rules").view(None).rules


def census(rules):
    """Count all 2,598,960 hands by kind. A kind depends only on the ranks, and on whether the suits agree."""
    counts = Counter()
    for ranks in combinations_with_replacement(range(2, 15), 5):
        hands = prod(comb(4, count) for count in Counter(ranks).values())
        suitings = {"SSSSS": 4, "SHDCS": hands - 4} if len(set(ranks)) == 5 else {"SHDCS": hands}
        for suits, weight in suitings.items():
            if weight and (play := classify(list(map(Card, ranks, suits)), rules)):
                counts[str(play.kind.title)] += weight
            else:
                counts["nothing"] += weight
    assert counts.total() == 2_598_960
    del counts["nothing"]
    return counts


@pytest.mark.parametrize("preset", ["classic", "big-two"])
def test_the_full_ladder_has_pokers_counts(preset):
    assert census(rules_of(preset=preset)) == {
        "straight flush": 40,
        "four of a kind": 624,
        "full house": 3_744,
        "flush": 5_108,
        "straight": 10_200,
    }


def test_draw_has_pokers_straights_and_its_triples_and_full_houses():
    assert census(rules_of()) == {"straight": 10_200 + 40, "triple plus two": 54_912 + 3_744}


@pytest.mark.parametrize(
    "rules", [{}, {"preset": "classic"}, {"preset": "big-two", "two_tops_straight": True}]
)
def test_every_legal_set_of_cards_in_a_hand_is_found_once(rules):
    rules, random = rules_of(**rules), Random(1)
    crowded = [card for card in DECK if card.rank not in range(6, 11)]
    for cards in (DECK, crowded, crowded, crowded):
        hand = random.sample(cards, 13)
        tried = [set_ for size in range(1, 6) for set_ in combinations(hand, size) if classify(set_, rules)]
        assert sorted(sorted(play.cards) for play in all_plays(hand, rules)) == sorted(map(sorted, tried))
