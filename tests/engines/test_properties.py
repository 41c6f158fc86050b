"""What holds in every game, at every seat count, under house rules drawn at random."""

import json
from contextlib import suppress
from copy import copy
from dataclasses import replace
from functools import cache
from itertools import count, groupby, pairwise
from random import Random

import pytest

from engines import IllegalMove, Match, opponent
from engines.registry import GAMES
from engines.text import sentences
from engines.words import Players
from tests import toy
from tests.engines.table import deal, refused, shuffled

NAMES = ["Aiko", "Bea", "Caj", "Dan", "Eero", "Fe"]
MOST_MOVES = 3_000
SAMPLES = 12
"""How many positions of a match get the costlier checks."""

# Each preset is played once as it comes, and then under drawn rules. A game with one seat count draws more.
TABLES = [
    (game.name, seats, preset.name, draw)
    for game in (*GAMES.values(), toy.GAME)
    for seats in game.seats
    for preset in game.rulebook.presets
    for draw in range(3 if len(game.seats) > 1 else 6)
    if game.name != "valepaska" or draw == seats % 3  # Its games are long, and it has few rules.
]


@pytest.fixture(autouse=True)
def _with_the_toy(monkeypatch):
    toy.register(monkeypatch)


def face_up(match, game):
    """Find the cards that lie in a spectator's view."""

    def cards_in(value):
        if type(value) is type(game.cards[0]):
            return [value]
        return [card for item in value for card in cards_in(item)] if type(value) is tuple else []

    return cards_in(tuple(vars(match.view(None)).values()))


def face_down(match):
    state = match._state
    return [*state.pile_cards, *state.toppled] if hasattr(state, "pile_cards") else []


def draw_rules(game, seats, preset, random):
    rulebook = GAMES[game].rulebook
    while True:
        rules = {option.key: random.choice(option.choices) for option in rulebook.options}
        rules |= {key: random.sample(range(seats), random.randrange(seats)) for key in rulebook.seat_lists}
        if not any(conflict.values.items() <= rules.items() for conflict in rulebook.conflicts):
            return {"preset": preset, **rules}


@cache
def playthrough(game, seats, preset, draw):
    """Return every position of a match in which a third of the moves are random, and the rest casual."""
    seed = f"{game} {seats} {preset} {draw}"
    random, casual = Random(seed), opponent("casual", seed=seed)
    match = Match(game, seats, draw_rules(game, seats, preset, random) if draw else {"preset": preset}, seed)
    positions = [copy(match)]
    while match.turn is not None and len(positions) < MOST_MOVES:
        view = match.view(match.turn)
        moves = view.legal_moves()
        assert moves, "the seat to move has no move"
        chosen = casual.choose(view)
        assert chosen in moves, "the casual opponent chose a move that is not listed"
        match.play(random.choice(moves) if random.random() < 1 / 3 else chosen)
        positions.append(copy(match))
    return positions


@pytest.fixture(params=TABLES, ids=lambda table: "-".join(map(str, table)))
def positions(request, _with_the_toy):
    return playthrough(*request.param)


@pytest.fixture
def game(positions):
    return GAMES[positions[0].record()["game"]]


@pytest.fixture
def sample(positions):
    """The opening, and some other positions with a seat to move."""
    later = positions[1:-1]
    return positions[:-1][:1] + Random(0).sample(later, min(SAMPLES, len(later)))


def viewers(match):
    return [None, *range(match.view(None).seats)]


def hidden_from(match, viewer):
    state = match._state
    return [card for seat, hand in enumerate(state.hands) if seat != viewer for card in hand] + [*state.stock]


def test_the_seat_to_move_always_has_a_move_and_the_game_ends(positions):
    end = positions[-1]
    assert (end.turn, end.legal_moves()) == (None, [])
    assert end.winners == [seat for seat, place in enumerate(end.places) if place == 1] != []
    assert not any(match.winners for match in positions[:-1])
    refused(end, "pass", "over")


def test_cards_are_conserved(positions, game):
    for match in positions:
        everywhere = hidden_from(match, None) + face_up(match, game) + face_down(match)
        assert sorted(everywhere) == sorted(game.cards)


def test_only_the_seat_to_move_has_moves_and_each_is_accepted_by_its_notation(sample):
    for match in sample:
        moves = list(map(str, match.legal_moves()))
        assert len(set(moves)) == len(moves)
        assert [seat for seat in viewers(match) if match.view(seat).legal_moves()] == [match.turn]
        for move in moves:
            after = copy(match)
            after.play(move)
            assert after.record()["moves"] == [*match.record()["moves"], move]


def test_unlisted_moves_are_refused_and_change_nothing(positions, game, sample):
    random, played = Random(0), positions[-1].record()["moves"]

    def essence(move):
        """Order never matters, and nor do suits in a game that lists one move for each rank and count."""
        if game.name == "valepaska":  # It lists one bluff for each claim and count, and one seat's doubt.
            return (len(move.split()), move.split()[-1]) if " as " in move else move.split()[:1]
        return sorted(word.rstrip("SHDC") if game.name == "paskahousu" else word for word in move.split())

    for match in sample:
        listed = [essence(str(move)) for move in match.legal_moves()]
        held = list(map(str, match.view(match.turn).hand))
        tries = ["", "pass", "take", "chance", "rig 5", "stop", "koikoi", *held, *random.choices(played, k=4)]
        tries += [" ".join(random.sample(held, min(size, len(held)))) for size in (2, 2, 3, 4, 5, 5)]
        tries += [" ".join(pair) for pair in pairwise(held)]
        before = match.record(), [match.view(seat) for seat in viewers(match)], match._state
        for move in tries:
            if essence(move) not in listed:
                with pytest.raises(IllegalMove, match=r"\w.*\.$"):
                    match.play(move)
        refused(match, random.choice(hidden_from(match, match.turn) + face_down(match)))
        assert (match.record(), [match.view(seat) for seat in viewers(match)], match._state) == before


def test_a_record_round_trips_through_json(positions):
    for match in (positions[len(positions) // 3], positions[-1]):
        again = Match.from_record(json.loads(json.dumps(match.record())))
        assert again.record() == match.record()
        assert all(again.view(seat) == match.view(seat) for seat in viewers(match))


def test_shuffling_the_hidden_cards_changes_no_view(sample):
    random = Random(0)
    for match in sample:
        state = match._state
        for viewer in viewers(match):
            hidden = hidden_from(match, viewer)
            random.shuffle(hidden)
            hands = [
                hand if seat == viewer else tuple(hidden.pop() for _ in hand)
                for seat, hand in enumerate(state.hands)
            ]
            twin = copy(match)
            twin._state = replace(state, hands=tuple(hands), stock=tuple(hidden))
            assert twin.view(viewer) == match.view(viewer)


def test_a_deck_with_its_unseen_cards_swapped_gives_the_same_views_and_events(positions, game):
    """Replay the start of a match on a twin deck. A view holds every event so far, so they are compared too.

    The rules let hidden cards decide who opens, void a deal or forbid a move. Such twins are drawn again.
    """
    random, record = Random(0), positions[0].record()
    rules = {key: value for key, value in record["rules"].items() if key not in game.rulebook.seat_lists}
    first = positions[0]._source.first_seat(record["seats"])

    def start(decks):
        return deal(game.name, record["seats"], decks, rules, first)

    for needed in count(1):
        decks = [shuffled(map(str, game.cards), record["seed"], n) for n in range(needed)]
        with suppress(ValueError):
            opening = start(decks)
            break
    for viewer in viewers(opening):
        match, casual = copy(opening), opponent("casual", seed=0)
        unseen = set(map(str, hidden_from(match, viewer)))
        for _ in range(12 if match.turn is not None else 0):
            move, top = str(casual.choose(match.view(match.turn))), match._state.stock[:1]
            with suppress(ValueError):  # The next round has no deck.
                match.play(move)
            unseen &= set(map(str, hidden_from(match, viewer))) - set(move.split())
            unseen -= set(map(str, top)) if move == "chance" else set()
            if match.turn is None:
                break
        compared = 0
        for attempt in range(80):  # Move every unseen card at first, and fewer as twins are rejected.
            moved = random.sample(sorted(unseen), max(2, len(unseen) - attempt))
            swaps = dict(pairwise([*moved, moved[0]]))
            swapped = [swaps.get(card, card) for card in decks[-1]]
            try:
                twin = start([*decks[:-1], swapped])
                same_opening = twin.turn == opening.turn and twin.scores == opening.scores
                for move in match.record()["moves"]:
                    twin.play(move)
            except ValueError:
                continue
            if same_opening:
                assert twin.view(viewer) == match.view(viewer)
                if (compared := compared + 1) == 3:
                    break
        assert compared == 3


def test_a_secret_move_changes_no_other_view(positions):
    for before, after in pairwise(positions):
        secret = after.record()["moves"][-1].startswith("rig")
        assert (after.view(None) == before.view(None)) == secret
        if secret:
            assert [seat for seat in viewers(after) if after.view(seat) != before.view(seat)] == [before.turn]


TWINS = {str(card): f"{card.month} {card.name}" for card in GAMES["koikoi"].cards}


def test_every_event_can_be_told(positions, game):
    for seat, steps in groupby(positions[-1].view(None).history, key=lambda step: step.seat):
        told = str(
            sentences(*(game.narrate(event, Players(NAMES)) for step in steps for event in step.events))
        )
        assert told.endswith((".", "!"))
        assert seat is None or NAMES[seat] in told


def test_every_move_has_a_label_of_its_own_that_fits_a_button(game, sample):
    for match in sample:
        view = match.view(match.turn)
        labels = [str(game.label(view, move)) for move in view.legal_moves()]
        # A month's plains play alike, so moves that differ only in them count as one.
        alike = {" ".join(TWINS.get(word, word) for word in str(move).split()) for move in view.legal_moves()}
        assert len(set(labels)) == len(alike), labels
        assert all(0 < len(label) <= 80 for label in labels)
