"""Positions for the opponents' tests."""

from copy import copy
from dataclasses import replace
from functools import cache
from random import Random

from engines import Match, opponent
from engines.french import DECK, parse_cards
from engines.koikoi.cards import BY_NOTATION
from engines.koikoi.state import Phase
from engines.pusoy.combinations import classify
from engines.registry import GAMES
from tests.engines.test_properties import draw_rules

WITH_MINDS = [name for name, game in GAMES.items() if game.mind]
TABLES = [
    (game.name, seats, preset.name, draw)
    for game in map(GAMES.get, WITH_MINDS)
    for seats in game.seats
    for preset in game.rulebook.presets
    for draw in range({"koikoi": 8, "paskahousu": 2, "pusoy": 2}[game.name])
]
ALL_TABLES = [*TABLES, ("valepaska", 3, "standard", 0), ("valepaska", 6, "standard", 1)]


@cache
def positions(game, seats, preset, draw):
    """List the positions of a short match, under random rules unless `draw` is 0, up to and with its end."""
    seed = f"opponents {game} {seats} {preset} {draw}"
    random, casual = Random(seed), opponent("casual", seed=seed)
    rules = draw_rules(game, seats, preset, random) if draw else {"preset": preset}
    if game == "koikoi":
        rules["rounds"] = 3
    match = Match(game, seats, rules, seed)
    found = [copy(match)]
    while match.turn is not None and len(found) < 150:
        honest = [move for move in match.legal_moves() if not str(move).startswith("rig")]
        match.play(random.choice(honest) if random.random() < 0.2 else casual.choose(match.view(match.turn)))
        found.append(copy(match))
    return found


def decisions(table, count):
    """Sample views of the seat to move, with the last one."""
    views = [match for match in positions(*table) if match.turn is not None]
    return [match.view(match.turn) for match in views[:: -max(1, len(views) // count)][:count]]


def mind_of(match):
    view = match.view(match.turn)
    return GAMES[view.game].mind(view, Random(0))


def expert(match, character=None):
    player = opponent("expert", seed=1, character=character)
    return str(player.choose(match.view(match.turn)))


def _cards(text):
    return tuple(parse_cards(name)[0] for name in text.split())


def _others(*places):
    return tuple(card for card in DECK if not any(card in place for place in places))


def paskahousu(*hands, pile="", stock="", **rules):
    """Set up the middle of a game, with seat 0 to move. The cards not named have been toppled."""
    match = Match("paskahousu", len(hands), rules, "arranged")
    held, pile, stock = tuple(map(_cards, hands)), _cards(pile), _cards(stock)
    toppled = _others(*held, pile, stock)
    match._state = replace(match._state, turn=0, hands=held, pile=pile, stock=stock, toppled=toppled)
    return match


def pusoy(*hands, to_beat="", unplayed="", preset="classic", **rules):
    """Set up the middle of a deal, with seat 0 to move. `unplayed` is the stock; the rest has been played."""
    match = Match("pusoy", len(hands), {"preset": preset, **rules}, "arranged")
    held, stock = tuple(map(_cards, hands)), _cards(unplayed)
    state = replace(match._state, turn=0, hands=held, stock=stock, played=_others(*held, stock))
    if to_beat:
        state = replace(state, to_beat=classify(_cards(to_beat), state.rules), last_player=len(hands) - 1)
    match._state = state
    return match


def koikoi(hand, field, mine="", theirs="", decide=False, behind=0, **rules):
    """Set up the middle of a round, with seat 0 to move. The opponent holds as many of the other cards."""
    match = Match("koikoi", 2, rules, "arranged")
    held, laid, *won = (
        tuple(BY_NOTATION[card] for card in text.split()) for text in (hand, field, mine, theirs)
    )
    rest = tuple(card for card in BY_NOTATION.values() if card not in (*held, *laid, *won[0], *won[1]))
    match._state = replace(
        match._state,
        turn=0,
        phase=Phase.DECIDE if decide else Phase.LAY,
        scores=(0, behind),
        hands=(held, rest[: len(held)]),
        field=laid,
        stock=rest[len(held) :],
        captured=tuple(won),
    )
    return match


def viewing(hand, field="", theirs="", **more):
    """Seat 0 has just made Moon Viewing."""
    return koikoi(hand, field, "8a 8c 9a 9c", theirs, decide=True, **more)


def early(hand, pile="", stock="3C 4C 5C 6C 7C 8C 9C JC QC KC", **rules):
    return paskahousu(hand, "3D 4D 5D 6D 7D", "8D 9D JD QD KD", pile=pile, stock=stock, **rules)


def opening(match, **state):
    match._state = replace(match._state, **state)
    return match


def among(hand, to_beat="", **more):
    """The opponent holds a spread of cards, and the best of all."""
    return pusoy(hand, "3D 5D 7D 9D JD KD 2D", to_beat=to_beat, unplayed="6C QD", **more)
