"""The public interface: seeds, rules and records."""

import json
import pickle
from hashlib import sha256
from pathlib import Path

import pytest

from engines import IllegalMove, Match, opponent
from engines.registry import GAMES
from tests.engines.koikoi_deals import BRIGHTS
from tests.engines.table import FRENCH, HANAFUDA, casual, deal, hand, play, shuffled
from tests.shared import shared

SEEDED = {"format": 1, "game": "pusoy", "seats": 2, "seed": "9f2c", "moves": []}
ARRANGED = {"format": 1, "game": "pusoy", "seats": 2, "decks": [FRENCH], "moves": []}

# Matches that every release must replay. Add lines to this file; never change one.
RECORDED = list(
    map(json.loads, (Path(__file__).parents[1] / "formats/recorded_games.jsonl").read_text().splitlines())
)


def without(record, key):
    return {other: value for other, value in record.items() if other != key}


class TestReplays:
    @pytest.mark.parametrize(("name", "count"), [("games", 100), ("nintendo", 30)])
    def test_koikoi_matches_that_others_recorded_replay_to_their_scores(self, name, count):
        lines = shared(f"koikoi-records/{name}.jsonl").read_text().splitlines()
        assert len(lines) == count
        for number, game in enumerate(map(json.loads, lines), 1):
            match = Match.from_record(game["record"])
            assert (match.turn, match.scores) == (None, game["scores"]), f"match {number}"

    @pytest.mark.parametrize("game", RECORDED, ids=lambda game: game["record"]["seed"])
    def test_our_recorded_games_still_replay(self, game):
        match = Match.from_record(game["record"])
        assert (match.scores, match.places, match.winners) == (
            game["scores"],
            game["places"],
            game["winners"],
        )

    def test_every_preset_has_a_recorded_game_that_names_nothing_else(self):
        recorded = [(game["record"]["game"], game["record"].get("rules")) for game in RECORDED]
        for game in GAMES.values():
            assert all((game.name, {"preset": preset.name}) in recorded for preset in game.rulebook.presets)


class TestSeeds:
    @pytest.mark.parametrize(
        ("game", "cards", "size"), [("koikoi", HANAFUDA, 8), ("paskahousu", FRENCH, 5), ("pusoy", FRENCH, 10)]
    )
    def test_anyone_can_check_a_deal_by_sorting_digests(self, game, cards, size):
        match, deck = Match(game, seats=2, seed="9f2c"), shuffled(cards, "9f2c")
        assert [hand(match, 0), hand(match, 1)] == [set(deck[:size]), set(deck[size : 2 * size])]

    def test_each_deal_uses_the_next_deck(self):
        match = Match("pusoy", rules={"deals": 4}, seed="9f2c")
        for number in range(4):
            assert hand(match, 0) == set(shuffled(FRENCH, "9f2c", number)[:10])
            while match.turn is not None and match.view(None).deal == number + 1:
                match.play(casual(match))

    @pytest.mark.parametrize(("game", "seats"), [("koikoi", 2), ("pusoy", 2), ("pusoy", 3), ("pusoy", 4)])
    def test_the_first_seat_is_a_digest_modulo_the_seats(self, game, seats):
        rules = {"lucky_hands": False} if game == "koikoi" else {}
        for seed in ["", "sää", *"abcdefgh"]:
            first = int(sha256(f"{seed}:first".encode()).hexdigest(), 16) % seats
            assert Match(game, seats, rules, seed).turn == first

    def test_without_a_seed_each_match_draws_256_bits(self):
        one, other = (Match("pusoy").record()["seed"] for _ in range(2))
        assert one != other
        assert len(bytes.fromhex(one)) == 32

    @pytest.mark.parametrize("game", GAMES)
    def test_no_view_shows_the_seed(self, game):
        assert "5ec7e7" not in repr(Match(game, seed="5ec7e7").view(0))


class TestRules:
    @pytest.mark.parametrize(
        ("game", "defaults"),
        [
            (
                "koikoi",
                '{"preset": "standard", "rounds": 6, "viewings": "on", "cup_is_plain": true,'
                ' "double_at_seven": true, "double_after_call": true, "one_call": false,'
                ' "lucky_hands": true, "dealer_privilege": 0, "set_extras": false,'
                ' "sets_replace_counts": false, "one_call_in_all": false}',
            ),
            (
                "paskahousu",
                '{"preset": "standard", "play_to_loser": false, "courts_from": 8, "hand_size": 5,'
                ' "open_with_start_rank": false, "any_card_opens": false, "chance_any_time": false,'
                ' "one_two_at_a_time": false, "cheats": []}',
            ),
            (
                "pusoy",
                '{"preset": "draw", "full_ladder": false, "two_tops_straight": false, "flush_by": "suit",'
                ' "pass_locks_out": false, "play_for_places": false, "deals": 1, "suit_order": "SCDH",'
                ' "deal_all": false, "winner_leads": false}',
            ),
        ],
    )
    def test_a_record_writes_every_options_value(self, game, defaults):
        assert Match(game).record()["rules"] == json.loads(defaults)

    @pytest.mark.parametrize(
        ("game", "rules", "named"),
        [
            ("koikoi", {"round": 6}, 'no rule "round"'),
            ("koikoi", {"deals": 4}, 'no rule "deals"'),
            ("koikoi", {"preset": "classic"}, 'no preset "classic"'),
            ("koikoi", {"dealer_privilege": True}, "`dealer_privilege`.*not true"),
            ("koikoi", {"one_call": 1}, "`one_call`.*not 1"),
            ("koikoi", {"rounds": "6"}, '`rounds`.*not "6"'),
            ("paskahousu", {"cheats": [2]}, "`cheats`"),
            ("paskahousu", {"cheats": 1}, "`cheats`"),
            ("paskahousu", {"cheats": [True]}, "`cheats`"),
            ("pusoy", {"flush_by": "rank"}, "`flush_by`.*`full_ladder`"),
            ("pusoy", {"preset": "classic", "flush_by": "rank", "full_ladder": False}, "conflict"),
            ("pusoy", ["classic"], "`rules`"),
        ],
    )
    def test_unknown_options_bad_values_and_conflicts_are_refused_by_name(self, game, rules, named):
        with pytest.raises(ValueError, match=named):
            Match(game, rules=rules)

    @pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
    def test_every_option_refuses_a_value_that_it_does_not_list(self, game):
        for option in game.rulebook.options:
            for value in (None, 99, "maybe", [], {}):
                with pytest.raises(ValueError, match=f"`{option.key}`"):
                    Match(game.name, rules={option.key: value})

    @pytest.mark.parametrize(("game", "most"), [("koikoi", 2), ("paskahousu", 6), ("pusoy", 4)])
    def test_seat_counts_have_limits(self, game, most):
        assert Match(game, most).view(None).seats == most
        for seats in (1, most + 1):
            with pytest.raises(ValueError, match=f"{most} seats, not {seats}"):
                Match(game, seats)


class TestRecords:
    @pytest.mark.parametrize(
        ("record", "fault"),
        [
            ([], "JSON object"),
            *((without(SEEDED, key), f"`{key}`") for key in SEEDED),
            (SEEDED | {"format": 2}, "`format` is 2"),
            (SEEDED | {"format": True}, "`format` is true"),
            (SEEDED | {"game": "snap"}, 'no game "snap"'),
            (SEEDED | {"game": ["pusoy"]}, "no game"),
            (SEEDED | {"seats": "2"}, 'seats, not "2"'),
            (SEEDED | {"rules": "draw"}, "`rules`"),
            (SEEDED | {"seed": 7}, "`seed`"),
            (SEEDED | {"seed": "\ud83c"}, "`seed`"),
            (SEEDED | {"seed_sha256": "0" * 64}, "`seed_sha256`"),
            (SEEDED | {"decks": [FRENCH]}, "not both"),
            (SEEDED | {"mvoes": []}, '"mvoes"'),
            (SEEDED | {"moves": "pass"}, "`moves`"),
            (SEEDED | {"moves": [3]}, "`moves`"),
            (SEEDED | {"moves": ["pass"] * 20_001}, "limit"),
            (ARRANGED | {"moves": ["2S", "1X"]}, 'Move 2, "1X"'),
            (ARRANGED | {"first": 2}, "`first`"),
            (ARRANGED | {"decks": "2S"}, "`decks`"),
            (ARRANGED | {"decks": []}, "`decks` holds 0"),
            (ARRANGED | {"decks": FRENCH}, "Deck 1 .* list"),
            (ARRANGED | {"decks": [FRENCH, FRENCH[1:]]}, "Deck 2 .* lacks 2S"),
            (ARRANGED | {"decks": [[*FRENCH[1:], "3S"]]}, "3S twice"),
            (ARRANGED | {"decks": [HANAFUDA]}, '"1a"'),
        ],
    )
    def test_a_malformed_record_names_its_fault(self, record, fault):
        with pytest.raises(ValueError, match=fault):
            Match.from_record(record)

    def test_arranged_decks_round_trip_and_first_defaults_to_seat_0(self):
        match = Match.from_record(ARRANGED)
        assert match.turn == 0
        other = play(Match.from_record(ARRANGED | {"first": 1}), "AS")
        assert Match.from_record(json.loads(json.dumps(other.record()))).view(0) == other.view(0)

    def test_running_out_of_decks_is_no_illegal_move_and_changes_nothing(self):
        match = play(deal("koikoi", 2, [BRIGHTS], {}), "3a")
        before = match.view(0), match.record()
        with pytest.raises(ValueError, match="needs deck 2") as raised:
            match.play("stop")
        assert not isinstance(raised.value, IllegalMove)
        assert (match.view(0), match.record()) == before

    def test_editing_a_record_does_not_reach_its_match(self):
        match = Match("paskahousu", rules={"cheats": [1]})
        record = match.record()
        record["rules"]["cheats"].append(0)
        record["moves"].append("take")
        assert (match.record()["rules"]["cheats"], match.record()["moves"]) == ([1], [])


@pytest.mark.parametrize("seat", [2, -1, "0", 1.0])
def test_there_is_no_view_from_a_seat_that_does_not_exist(seat):
    with pytest.raises(ValueError, match="no seat"):
        Match("pusoy").view(seat)


@pytest.mark.parametrize("game", GAMES)
def test_a_spectator_holds_no_cards_and_casual_will_not_move_for_one(game):
    view = Match(game, seed="9f2c").view(None)
    assert view.hand == ()
    with pytest.raises(ValueError, match="seat to move"):
        opponent("casual", seed=1).choose(view)


@pytest.mark.parametrize("game", GAMES)
def test_a_match_and_a_refusal_can_pass_to_another_process(game):
    match = Match(game, seed="pickled")
    assert pickle.loads(pickle.dumps(match)).view(0) == match.view(0)
    with pytest.raises(IllegalMove) as refusal:
        match.play("nonsense")
    assert pickle.loads(pickle.dumps(refusal.value)).args == (str(refusal.value),)
