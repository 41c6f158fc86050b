"""Each kind of reason, in a position that calls for it. No network chooses these moves."""

import ast
import inspect
from copy import copy
from importlib import import_module
from random import Random

import pytest

from benchmarks.claims import false_claims
from engines import advice
from engines.registry import GAMES
from tests.opponents.games import (
    TABLES,
    WITH_MINDS,
    among,
    early,
    koikoi,
    mind_of,
    opening,
    paskahousu,
    positions,
    pusoy,
    viewing,
)

# Each case is a position, "move / other move", and the reason.
CASES = [
    (
        koikoi("9c 4c", "9a 4b", "8a 8c", rounds=1),
        "9c / 4c",
        "That scores enough to win you the match.",
    ),
    (koikoi("4c", "4b"), "4c", "It's your last card, and it has a match on the field."),
    (
        koikoi("4c", "5b"),
        "4c",
        "Your last card matches nothing, so hope for a good draw.",
    ),
    (koikoi("4c 4d", "5b"), "4c / 4d", "Plains of the same month are alike, so either will do."),
    (
        koikoi("4b 4a", "5b", "4c 4d"),
        "4a / 4b",
        "Either will do: the one you keep can capture the one you lay.",
    ),
    (
        koikoi("9c 4c", "9a 4b", "8a 8c"),
        "9c / 4c",
        "It makes Moon Viewing right now. Wisteria ribbon wouldn't.",
    ),
    (
        koikoi("3c 4c", "3a 4b", "8a 8c 9a 9c"),
        "3c / 4c",
        "It takes your yaku to 10 points. With Wisteria ribbon you'd have 5.",
    ),
    (
        koikoi("11d 4c", "11a 4b", "8a 8c 9a 9c", viewings="rain"),
        "4c / 11d",
        "Capturing the Rain man instead would spoil your viewing.",
    ),
    (
        koikoi("6c 1c", "6a 1a", theirs="7a 7c 10a 10c"),
        "6c / 1c",
        "Left on the field, Butterflies could let your opponent score Boar-Deer-Butterflies.",
    ),
    (
        koikoi("8a 4c", "1c", theirs="9a 9c"),
        "4c / 8a",
        "Laying Moon could let your opponent score Moon Viewing.",
    ),
    (
        koikoi("6c 4c", "6b 4d", theirs="9b 9c"),
        "6c / 4c",
        "Left on the field, Peony ribbon could put your opponent one card from Blue Ribbons.",
    ),
    (
        koikoi("6b 4c", "1c", theirs="9b 9c"),
        "4c / 6b",
        "Laying Peony ribbon could put your opponent one card from Blue Ribbons.",
    ),
    (
        koikoi("3a 4c", "3c 4b", "3b 3d"),
        "4c / 3a",
        "Cherry plain can wait: only you can still capture it.",
    ),
    (
        koikoi("6c 4c", "6a 4b", "7a 7c"),
        "6c / 4c",
        "Butterflies leaves you one card from Boar-Deer-Butterflies. Wisteria ribbon wouldn't.",
    ),
    (
        koikoi("6c 4c", "6a 4b"),
        "6c / 4c",
        "Butterflies counts toward Boar-Deer-Butterflies. Wisteria ribbon doesn't.",
    ),
    (
        koikoi("5c 4c", "5b 4a", "7b 7c 11c 11d"),
        "5c / 4c",
        "Iris ribbon gets you to 3 of 5 for Ribbons. Cuckoo would help less.",
    ),
    (
        koikoi("8c 4c", "1c", "9a 9c"),
        "4c / 8c",
        "Keep Pampas plain to capture Moon, which you need for Moon Viewing.",
    ),
    (
        koikoi("8c 4c", "1c", theirs="12a 12c"),
        "4c / 8c",
        "Keep Pampas plain to capture Moon, which your opponent needs for Three Brights.",
    ),
    (
        koikoi("8c 4c", "1c"),
        "4c / 8c",
        "Keep Pampas plain: it can capture Moon, which hasn't turned up yet.",
    ),
    (koikoi("4c 5a", "4d"), "4c / 5a", "Only captured cards make yaku. Laying Bridge would win nothing."),
    (koikoi("4c 5a", "4a 4b 4d 5c"), "4c / 5a", "It wins all four cards of the month. Bridge would win two."),
    (
        koikoi("4c 5c", "4a 5d", theirs="5a 2a"),
        "4c / 5c",
        "Take this first: 2 unseen cards could steal it, and only one could steal Iris plain.",
    ),
    (
        koikoi("4c 5c 5a", "4a 5d", theirs="4b"),
        "4c / 5c",
        "Cuckoo is worth more than Iris plain: it takes ten plains to make a yaku.",
    ),
    (
        koikoi("4c 4d 5c", "1c", "4a 4b"),
        "4c / 5c",
        "Your opponent can't capture this, but might capture Iris plain.",
    ),
    (
        koikoi("4c 4a 5c", "1c"),
        "4c / 5c",
        "Your Cuckoo can capture it later. You hold nothing to win back Iris plain.",
    ),
    (koikoi("4c 9a", "1c"), "4c / 9a", "Give up the cheaper card, and keep Sake cup for Flower Viewing."),
    (
        koikoi("4a 5a", "1c", "4c 4d"),
        "4a / 5a",
        "Only 1 unseen card can capture it, but 3 can capture Bridge.",
    ),
    (
        viewing("4c", rounds=1),
        "stop / koikoi",
        "Stop, and the match is yours. Calling could only put that at risk.",
    ),
    (
        viewing("4c", theirs="7a 7c 10a 10c"),
        "stop / koikoi",
        "Calling risks 5 points, and your opponent is one capture from scoring Boar-Deer-Butterflies.",
    ),
    (
        viewing("4c 6a", theirs="7a 7c 10a 10c"),
        "stop / koikoi",
        "Calling risks 5 points, and you have just 2 turns left to score again.",
    ),
    (
        viewing("4c 5c 6c"),
        "stop / koikoi",
        "Calling risks 5 points, and nothing you can capture yet would add more.",
    ),
    (
        viewing("3c 5c 6c", "3a", behind=2),
        "stop / koikoi",
        "Stopping puts you 3 ahead. Calling would put that at risk.",
    ),
    (
        viewing("3c 5c 6c", "3a", behind=9),
        "stop / koikoi",
        "Calling risks 5 points: if your opponent stops first, you get none.",
    ),
    (viewing("4c", behind=6, rounds=1), "koikoi / stop", "Stopping now would lose the match."),
    (viewing("4c", behind=5, rounds=1), "koikoi / stop", "Stopping now would only tie the match."),
    (
        viewing("3c 5c", "3a"),
        "koikoi / stop",
        "Stopping scores 5 points, but your Cherry plain could add more next turn.",
    ),
    (
        viewing("4c 5c"),
        "koikoi / stop",
        "Your opponent needs more than one capture to score, so try to beat 5 points.",
    ),
    (
        viewing("4c", theirs="7a 7c 10a 10c", behind=12),
        "koikoi / stop",
        "Stopping would still leave you 7 behind, so play for more.",
    ),
    (
        viewing("4c 5c 12c", theirs="7a 7c 10a 10c"),
        "koikoi / stop",
        "Stopping scores 5 points, but you have 3 turns left to add more.",
    ),
    (
        paskahousu("7S 7H", "9S 2H", "KS", pile="5S"),
        "7S 7H / 7S",
        "That empties your hand, so you go out.",
    ),
    (
        opening(paskahousu("4S KS KH", "6S 7S 8S", "6H 7H", pile="3S"), quiet_moves=99),
        "KS KH / 4S",
        "It ends the game in a stalemate, and you win with the fewest cards.",
    ),
    (
        paskahousu("4S 10S", "9S", "KS", pile="3S"),
        "10S / 4S",
        "Topple and go again. After that, nobody can stop you going out.",
    ),
    (
        paskahousu("2S 2H", "9S 5S", pile="3S"),
        "2S / take",
        "Play it right from here and you're the next one out, whatever the others do.",
    ),
    (
        early("10S JS AS"),
        "chance",
        "While the stock lasts, you can't start a pile with a 10, J, Q, K or ace.",
    ),
    (early("KS AS", "2H", ""), "take", "Only another 2 goes on a 2, and you have none."),
    (early("4S AS", "9H", ""), "take", "An ace can't go on a number, and nothing else of yours fits."),
    (
        early("4S 10S", "QH", ""),
        "take",
        "A 10 only topples numbers, and nothing else of yours fits.",
    ),
    (early("4S 5S", "8H", ""), "take", "You'd need an 8 or higher, or a 2."),
    (
        early("4S 5S", "QH"),
        "chance / take",
        "4 of 20 unseen cards fit, and a miss costs just one card more than taking.",
    ),
    (
        early("4S 5S", "QH"),
        "take / chance",
        "A last chance would miss 16 times in 20, and a miss adds one more card.",
    ),
    (
        early("4S 2S", "QH", chance_any_time=True),
        "chance / 2S",
        "Save your 2 for when you're stuck: it goes on anything.",
    ),
    (early("AS AH 2S", "AD AC QH"), "take / 2S", "The pile gives you all four aces, which topple."),
    (early("4S 2S", "2H 2D"), "take / 2S", "The pile gives you two 2s, and a 2 goes on anything."),
    (
        early("4S 10S", "9H"),
        "take / 10S",
        "Better to pick up 1 card than to spend a 10 you may need later.",
    ),
    (
        early("4S 9S", "4H"),
        "take / 9S",
        "You already hold every rank in the pile, so those cards can go with yours.",
    ),
    (opening(early("3S 9S"), opening_rank=3), "3S", "You must open with the rank that made you go first."),
    (
        early("2S 2H KS", one_two_at_a_time=True),
        "2H",
        "Only your 2s can start a pile, and they go one at a time.",
    ),
    (early("4S KS AS"), "4S", "It's your only card that can start a pile."),
    (
        early("9S 4S", "8H", chance_any_time=True),
        "9S / chance",
        "This is sure to fit. A last chance might not.",
    ),
    (
        early("4S 10S", "8H 9H"),
        "10S / take",
        "Topple and go again. Taking the pile would add 2 cards to your hand.",
    ),
    (
        early("4S 2S", "8H 9H"),
        "2S / take",
        "This is what a 2 is for: it goes on anything, and saves you picking up 2 cards.",
    ),
    (
        early("4S 9S", "8H 9H"),
        "9S / take",
        "Play when you can: taking the pile would add 2 cards to get rid of.",
    ),
    (
        early("6S 6H 9S", "6D 6C", "3C 4C"),
        "6S 6H / 6S",
        "Four of a rank in a row topple the pile, and you go again. Fewer wouldn't.",
    ),
    (early("6S 6H 9S", "4H"), "6S 6H / 6S", "Play your 6s together: any you keep will need another turn."),
    (
        early("2S 2H 4S", "KH"),
        "2S / 2S 2H",
        "That many is enough, and you keep a 2 for the next tight spot.",
    ),
    (
        early("6S 6H 9S", "6C", "3C 4C"),
        "6S / 6S 6H",
        "Playing more would leave three 6s on top, for the fourth to topple.",
    ),
    (
        early("KS KH 4S", "QH"),
        "KS / KS KH",
        "Keep a king back, so you have a high card for next turn.",
    ),
    (
        early("4S 9S 2S", "3H"),
        "2S / 4S",
        "Going by the cards seen, the next player has no answer to this, but might to a 4.",
    ),
    (
        paskahousu("4S 5H QS", "9D", "KD 5D 6D", pile="3H"),
        "QS / 4S",
        "The next player is down to 1 card, and this is harder to play on than a 4.",
    ),
    (
        early("3S 3H 9S 10S", "8H"),
        "10S / 9S",
        "Topple, then get rid of two 3s. Playing a 9 would end your turn.",
    ),
    (early("9S 10S", "8H"), "10S / 9S", "A topple lets you go again. Playing a 9 wouldn't."),
    (
        early("4S 5S 10S", stock=""),
        "10S / 4S",
        "The next player has to pick it up and miss a turn. Not so with a 4.",
    ),
    (
        early("9S 10S", "8H"),
        "9S / 10S",
        "Save your 10: it can topple a bigger pile, or get you out of trouble.",
    ),
    (early("KS AS", "QH"), "KS / AS", "Save your ace: it topples any jack, queen or king."),
    (early("5S 7S 7H", "4H"), "7S 7H / 5S", "It gets rid of 2 cards at once, more than a 5 would."),
    (
        early("9S QS", "8H"),
        "QS / 9S",
        "J, Q and K fit few piles while the stock lasts, so play them before a 9.",
    ),
    (
        early("5S 7S", "4H"),
        "5S / 7S",
        "Play low while you can, and keep a 7 for a higher pile.",
    ),
    (
        early("5S 7S", "4H"),
        "7S / 5S",
        "Make it hard for the next player: 6 unseen cards fit on this, but 10 on a 5.",
    ),
    (pusoy("9S 9H", "KS KH 3C"), "9S 9H / 9S", "That empties your hand, so you go out."),
    (
        pusoy("4S 2D", "5S", "KH 6C"),
        "2D / 4S",
        "Nobody can beat it, so you lead again, and nothing can stop you going out.",
    ),
    (
        opening(among("3C 9S KS"), played=()),
        "3C",
        "You must open with your lowest card, and nothing goes with it.",
    ),
    (
        among("4S 9S", "4H 5H 6H 7H 8C"),
        "pass",
        "You need a stronger five-card play, and you have none.",
    ),
    (among("4S 9S", "8S 8H"), "pass", "You need a pair of your own, and you have none."),
    (among("4S 9S", "9H"), "pass", "The ranks tie, so the suit decides, and hearts beat your spades."),
    (among("4S 4H 9S", "8S 8H"), "pass", "Even your best, pair 4♠ 4♥, is too low."),
    (
        among("4S 5H 6S 7H 8S KS", "3S"),
        "KS / 4S",
        "Playing 4♠ would break up your straight: five cards you can play at once.",
    ),
    (among("4S 4H 8S", "3S"), "8S / 4S", "Playing 4♠ would split your two 4s. Cards go faster together."),
    (
        among("4S 5S AS", "KS"),
        "pass / AS",
        "It would take A♠ to beat this. Save that to win the lead later.",
    ),
    (among("4S 8S 8H", "7S"), "pass / 8S", "Every way to beat it breaks up cards that go faster together."),
    (
        among("4S 8S 8H AS", "7S"),
        "pass / 8S",
        "You'd have to break up a combination, or spend A♠. Save them for later.",
    ),
    (
        pusoy("4S 5S 9S", "KS", to_beat="8S"),
        "9S / pass",
        "An opponent is down to 1 card, so a pass could let them go out.",
    ),
    (
        among("4S 5S 8S 8H", "6S 6H"),
        "8S 8H / pass",
        "Nobody can beat it, so you win the lead. Why pass that up?",
    ),
    (
        among("4S 5S 8S", "7S", preset="draw"),
        "8S / pass",
        "Passing draws a card, so you'd hold 4. Play this and you hold 2.",
    ),
    (
        pusoy("4S 8S 8H", "KS KH 3C", to_beat="6S 6H"),
        "8S 8H / pass",
        "Play your pair while you can. Later you may need the lead for it.",
    ),
    (
        among("4S 5S 8S", "7S"),
        "8S / pass",
        "This card goes with nothing else, so get rid of it while you can.",
    ),
    (
        among("4S 8S 8H", "7S"),
        "8S / pass",
        "It gets rid of a card, and gives you a shot at the lead.",
    ),
    (
        pusoy("4S 5S 8S 8H", "KS"),
        "8S 8H / 4S",
        "An opponent with 1 card can't answer this, but might beat 4♠.",
    ),
    (
        pusoy("4S 5S QS", "9D", unplayed="KS"),
        "QS / 4S",
        "An opponent is down to 1 card, so play high: 4♠ is easier to go out on.",
    ),
    (
        pusoy("4S JS KS", "9D", to_beat="5S", unplayed="AS QS"),
        "JS / KS",
        "An opponent has one card, but you can't go out yet. Keep K♠ to block later.",
    ),
    (
        pusoy("4S 5S AS", "9D 6D 3D", to_beat="3S"),
        "AS / 4S",
        "Nobody can beat it, so you lead next. Someone might beat 4♠.",
    ),
    (
        pusoy("4S 8S 8H", "KS KH 3C"),
        "8S 8H / 4S",
        "Use your lead to get rid of 2 cards at once, more than 4♠ would.",
    ),
    (
        among("4S AS AH"),
        "AS / AS AH",
        "One at a time, A♠ A♥ could win you the lead twice. Together, only once.",
    ),
    (
        among("4S 5S 8S 8H"),
        "4S / 8S 8H",
        "Nobody can beat 8♠ 8♥, so it can wait. Get rid of something weak first.",
    ),
    (
        pusoy("4S 8S 8H", "KS KH 3C"),
        "4S / 8S 8H",
        "Low cards are hard to play without the lead, so they go before 8♠ 8♥.",
    ),
    (
        pusoy("3S 4H 5S 6H 7S 9S", "8D 9D 10D JD QD"),
        "9S / 3S 4H 5S 6H 7S",
        "Save the straight for a later lead: those five cards can still go at once.",
    ),
    (
        among("4S 8S 9S", "7S"),
        "8S / 9S",
        "A lower play is enough here, so keep 9♠ to beat something higher.",
    ),
    (
        among("4S 8S KS"),
        "4S / 8S",
        "Lead low: 8♠ will be easier to play on someone else's lead.",
    ),
    (
        pusoy("4S 5S AS", "9D 6D 3D", to_beat="3S", unplayed="7C"),
        "4S / AS",
        "Nobody can beat A♠, so save it to win the lead when you need it.",
    ),
    (among("4S 8S KS", "7S"), "8S / KS", "A lower play is enough here, so keep K♠ to beat something higher."),
    (
        among("3S 4S 5S 10S 8S 8H 8C", preset="draw"),
        "3S 10S 8S 8H 8C / 4S 5S 8S 8H 8C",
        "It takes 3♠ along, which would be harder to play alone.",
    ),
    (
        among("3S 4S 10S 8S 8H 8C JS", preset="draw"),
        "10S / 3S",
        "Keep 3♠: it can be part of your triple plus two.",
    ),
    (
        among("4S 8S KS", "7S"),
        "KS / 8S",
        "Go for the lead: only 2 unseen cards are higher than this, but 5 top 8♠.",
    ),
    (
        pusoy("4S 5H 6S 7H 8S 9S 3H 3C", "10D JD QD KD AC"),
        "5H 6S 7H 8S 9S / 4S 5H 6S 7H 8S",
        "It's harder to beat than 4♠ 5♥ 6♠ 7♥ 8♠, so you have a better shot at the lead.",
    ),
    (
        pusoy("4S 5S AS", "9D 6D 3D", to_beat="3S"),
        "4S / AS",
        "Play it right from here and you're the next one out, whatever the others do.",
    ),
    (
        among("3S 4S 8S KS"),
        "4S / 3S",
        "Near the end, your lowest card can go last, so keep 3♠ to go out with.",
    ),
    (
        among("3S 4S 5S 10S 8S 8H 8C", preset="draw"),
        "3S 4S 8S 8H 8C / 3S 10S 8S 8H 8C",
        "Fill it out with low cards, and keep 10♠.",
    ),
    (
        pusoy("4S 4H 8S", "KS KH 3C"),
        "8S / 4S 4H",
        "Get rid of a loose card while you lead. You can still play 4♠ 4♥ later.",
    ),
    (
        paskahousu("KS 2S 2H", "KD 2D 4D", pile="QH", stock="3C"),
        "2S / KS",
        "You hold two 2s, so you can spare one. Only another 2 goes on it.",
    ),
]


def reason_for(match, moves):
    mind, parse = mind_of(match), GAMES[match.view(0).game].parse
    move, *other = (mind.code(parse(each)) for each in moves.split(" / "))
    return mind.reason(move, other[0] if other else None, mind.sure_win([move]) is not None)


@pytest.mark.parametrize(("match", "moves", "reason"), CASES, ids=[case[2][:50] for case in CASES])
def test_a_reason_gives_the_values_of_its_position(match, moves, reason):
    for move in moves.split(" / "):
        copy(match).play(move)
    assert str(reason_for(match, moves)) == reason
    assert false_claims(match, str(GAMES[match.view(0).game].parse(moves.split(" / ")[0])), reason) == []


@pytest.mark.parametrize("game", WITH_MINDS)
def test_every_kind_of_reason_has_a_case(game):
    calls = ast.walk(ast.parse(inspect.getsource(import_module(f"engines.{game}.expert.reasons"))))
    keys = {
        c.args[0].value for c in calls if getattr(getattr(c, "func", None), "id", "") in ("msg", "plural")
    }
    shown = {reason_for(match, moves).key for match, moves, _ in CASES if match.view(0).game == game}
    assert {key for key in keys - shown if key.endswith(".")} == set()


def test_any_two_moves_can_be_compared_briefly_and_a_hint_is_legal_and_has_a_reason():
    random = Random(0)
    for match in (match for table in TABLES for match in positions(*table)[-2::-23]):
        view, mind = match.view(match.turn), mind_of(match)
        hint = advice.hint(view)
        copy(match).play(hint.move)
        assert hint.reason
        assert hint == advice.hint(view)
        moves = [mind.code(move) for move in view.legal_moves() if not str(move).startswith("rig")]
        for _ in range(3 * (len(moves) > 1)):
            assert len(str(mind.reason(*random.sample(moves, 2), False))) <= 110
