"""Which move a hint gives, that what it says is true, and what a review faults."""

from dataclasses import replace
from itertools import islice

import pytest

from benchmarks.blunders import new_match, play_on, review
from benchmarks.claims import false_claims
from benchmarks.claims.__main__ import main as check_claims
from benchmarks.claims.games import faults_of, hints
from bot.games.registry import PARTS
from engines import advice
from engines.expert.mind import Mind
from engines.expert.playouts import Difference
from engines.registry import GAMES
from tests.opponents.games import (
    WITH_MINDS,
    among,
    early,
    koikoi,
    mind_of,
    opening,
    paskahousu,
    pusoy,
    viewing,
)

PLAINS = "1c 1d 2c 2d 3c 3d 10c 10d 12c 12d"


def rate(monkeypatch, scores):
    """Stand in for the network."""
    monkeypatch.setattr(
        Mind, "policy_scores", lambda mind, moves: {m: scores.get(str(mind.move(m)), -1) for m in moves}
    )


def hinted(match):
    hint = advice.hint(match.view(0))
    assert faults_of(match, hint) == []
    return hint.move, str(hint.reason)


@pytest.mark.parametrize("game", WITH_MINDS)
def test_every_claim_in_the_hints_of_seeded_games_is_true(game):
    assert [fault for pair in islice(hints(game, "test"), 300) for fault in faults_of(*pair)] == []


@pytest.mark.parametrize(
    ("match", "move", "other", "falsehood"),
    [
        (
            opening(viewing("4c 5c", theirs=PLAINS), calls=(0, 1)),
            "koikoi",
            "stop",
            "Your opponent needs more than one capture to score, so try to beat 10 points.",
        ),
        (
            koikoi("8a 4c", "1c", theirs="9a 9c"),
            "4c",
            "8a",
            "Left on the field, Moon could let your opponent score Moon Viewing.",
        ),
        (
            among("5S 6S AS", "4S"),
            "pass",
            "AS",
            "It would take A♠ to beat this. Save that to win the lead later.",
        ),
        (
            pusoy("4S 5S AS", "9D 3D", to_beat="KS", unplayed="2D 6C 7C"),
            "pass",
            "AS",
            "It would take A♠ to beat this. Save that to win the lead later.",
        ),
        (
            among("4S 8S 9S KS", "3S"),
            "9S",
            "KS",
            "A lower play is enough here, so keep K♠ to beat something higher.",
        ),
        (
            early("10S KS 4S", "9H"),
            "take",
            "10S",
            "Better to pick up 1 card than to spend a 10 you may need later.",
        ),
        (
            early("2S 9S", "8H"),
            "2S",
            "take",
            "This is what a 2 is for: it goes on anything, and saves you picking up 1 card.",
        ),
    ],
)
def test_a_false_or_misleading_reason_is_caught_and_is_not_given(match, move, other, falsehood):
    mind, parse = mind_of(match), GAMES[match.view(0).game].parse
    assert false_claims(match, move, falsehood) == [falsehood]
    assert str(mind.reason(mind.code(parse(move)), mind.code(parse(other)), False)) != falsehood


def test_of_two_equal_singles_a_hint_gives_the_lower(monkeypatch):
    rate(monkeypatch, {"9S": 0, "8H": -0.01})
    assert hinted(pusoy("4S 8H 9S", "3D 5D JD", to_beat="7S"))[0] == "8H"


@pytest.mark.parametrize(
    ("shortfall", "hint"),
    [
        (0.001, ("5S", "Play low while you can, and keep a 6 for a higher pile.")),
        (
            0.5,
            (
                "6S",
                "There's no simple reason, but the expert likes it better than **5♠**. "
                "Usually, though, play your lowest.",
            ),
        ),
    ],
)
def test_a_hint_gives_an_unexplained_move_only_where_no_other_is_sound(monkeypatch, shortfall, hint):
    rate(monkeypatch, {"6S": 0, "5S": -shortfall})
    assert hinted(paskahousu("5S 6S", "3D 4D", "8D 9D", pile="4H", stock="3C")) == hint


def test_a_hint_says_when_moves_are_equal(monkeypatch):
    rate(monkeypatch, {"4c": -0.001, "5c": 0})
    assert hinted(koikoi("4c 5c", "1c")) == ("5c", "**Lay Wisteria plain** is about as good.")


@pytest.mark.parametrize(
    ("match", "move", "usual", "caveat"),
    [
        (viewing("3c 5c", "3a", "7a 7c 10a 10c"), "koikoi", "stop", "your opponent could score first."),
        (koikoi("4c 5a", "4d"), "5a", "4c", "capture when you can."),
        (early("4S 10S", "9H"), "take", "10S", "play when you can."),
        (early("4S 5S", "QH"), "take", "chance", "try your luck."),
        (early("9S 10S", "8H"), "10S", "9S", "save 10s, aces and 2s."),
        (early("KS KH 4S", "QH"), "KH", "KH KS", "play them all."),
        (among("4S 5S AS", "KS"), "pass", "AS", "play when you can."),
        (among("4S 4H 8S", "3S"), "4S", "8S", "break up a combination, though."),
        (among("4S 8S KS", "7S"), "KS", "8S", "play your lowest."),
    ],
)
def test_a_hint_keeps_to_the_lesson_where_that_is_sound_and_else_says_so(
    monkeypatch, match, move, usual, caveat
):
    rate(monkeypatch, {move: 0, usual: -0.001})
    assert hinted(match)[0] == usual
    rate(monkeypatch, {move: 0})
    given, reason = hinted(match)
    assert given == move
    assert reason.endswith(caveat)


@pytest.mark.parametrize("game", WITH_MINDS)
def test_in_a_whole_match_the_one_move_that_a_page_teaches_is_not_faulted_and_has_no_caveat(game):
    lesson = PARTS[game].lesson
    lesson = replace(lesson, rules={key: value for key, value in lesson.rules.items() if key != "rounds"})
    for number in range(len(lesson.pages)):
        move, *others = lesson.ways_on(number) or [""]
        if move and not others:
            mind = mind_of(match := lesson.match(number))
            assert not mind.caveat(mind.code(GAMES[game].parse(move))), (number, move)
            assert not advice.assess(match.view(0), move).significant, (number, move)


def test_a_missed_certain_win_is_no_estimate():
    verdict = advice.assess(pusoy("4S 2D", "5S", "KH 6C").view(0), "4S")
    assert (verdict.best, verdict.significant, verdict.certain, verdict.words) == ("2D", True, True, "")
    assert str(verdict.reason) == "Nobody can beat it, so you lead again, and nothing can stop you going out."


def test_another_way_to_a_certain_win_is_no_fault():
    view = pusoy("2H 2D 4S", "5S 6H 8C").view(0)
    assert [advice.assess(view, move).best for move in ("2H", "2D", "2D 2H")] == ["2H", "2D", "2D 2H"]


def test_a_costly_move_gets_its_margin_and_the_reason_against_that_very_move(monkeypatch):
    rate(monkeypatch, {"KS": 0})
    view = pusoy("4S 4H KS", "9D", to_beat="3S", unplayed="AS 10C 5C").view(0)
    verdict = advice.assess(view, "pass")
    assert (verdict.best, verdict.significant, verdict.certain, verdict.judged) == ("KS", True, False, False)
    assert str(verdict.words) == f"about {round(100 * verdict.loss)}% win chance"
    assert str(verdict.reason) == "An opponent is down to 1 card, so a pass could let them go out."
    assert verdict == advice.assess(view, "pass")


@pytest.mark.parametrize(
    ("best", "played", "gain", "judged"),
    [("5S", "take", 0, True), ("5S", "take", -0.3, False), ("6S", "5S", 0, False)],
    ids=["unsettled", "playouts favour the player", "no reason"],
)
def test_what_playouts_cannot_settle_is_a_judgement_if_it_has_a_reason(
    monkeypatch, best, played, gain, judged
):
    rate(monkeypatch, {best: 0})
    monkeypatch.setattr(advice, "compare", lambda *_: Difference(100, 100 * gain, 40))
    verdict = advice.assess(paskahousu("5S 6S", "3D 4D", "8D 9D", pile="4H", stock="3C").view(0), played)
    assert (verdict.best, verdict.significant, verdict.judged, bool(verdict.reason)) == (best, *[judged] * 3)


def test_playouts_go_to_the_moves_that_the_network_doubts_most(monkeypatch):
    spent = []
    monkeypatch.setattr(advice, "compare", lambda *args: spent.append(args[-1]) or Difference())
    rate(monkeypatch, {"5S": 0, "6S": -0.01, "7S": -0.032, "take": -0.5})
    for played in ("5S", "6S", "7S", "take"):
        advice.assess(early("5S 6S 7S", "4H").view(0), played)
    assert spent == [50, advice.MOST_DEALS]


@pytest.mark.parametrize(
    ("match", "blunder"),
    [
        (koikoi("9c 4c 6c 7c", "9a 2c", "8a 8c"), "4c"),
        (early("5S 6S 9S JS KS", "3S 3H 4S 4H 5H 6H 7H 8H"), "take"),
        (among("3S 4H 5S 6H 7S 9S KS"), "5S"),
    ],
    ids=WITH_MINDS,
)
def test_a_plain_blunder_is_shown_with_a_true_reason(match, blunder):
    verdict = advice.assess(match.view(0), blunder)
    assert verdict.significant
    assert false_claims(match, verdict.best, verdict.reason) == []


@pytest.mark.parametrize("game", WITH_MINDS)
def test_neither_the_experts_moves_nor_the_hints_are_faulted(game):
    made = [decision for _, decision in play_on(new_match(game, "test"))]
    assert made
    assert review(made) == review([each._replace(played=advice.hint(each.view).move) for each in made]) == []


def test_a_good_move_that_is_not_the_obvious_one_has_the_most_merit(monkeypatch):
    rate(monkeypatch, {"8S": 0})
    found, obvious = (advice.assess(among(hand, "3S").view(0), "8S") for hand in ("4S 4H 8S", "8S KS AS"))
    assert found.merit > obvious.merit > 0
    assert str(found.reason) == "Playing 4♠ would split your two 4s. Cards go faster together."


def test_the_claims_benchmark_runs_through_the_games_that_it_can_check(monkeypatch, capsys):
    monkeypatch.setattr("sys.argv", ["claims", "--count", "1"])
    with pytest.raises(SystemExit) as ended:
        check_claims()
    assert not ended.value.code
    games = [line.split(":")[0] for line in capsys.readouterr().out.splitlines()]
    assert games == ["koikoi", "paskahousu", "pusoy"]
