"""What the Koi-Koi network is told. Training compiles this file, and any change needs new weights."""

from engines.expert.bits import groups, members
from engines.expert.network import FeatureBlocks
from engines.koikoi.expert.fast import (
    ALL,
    ANIMALS,
    BEASTS,
    BLUE,
    BRIGHTS,
    CALL,
    CUP,
    DRY_BRIGHTS,
    OFF,
    PLAINS,
    POETRY,
    RAIN_MAN,
    RIBBONS,
    STOP,
    VIEWS,
    FastRules,
    FastState,
)

_SETS = (DRY_BRIGHTS, BEASTS, POETRY, BLUE)
_KINDS = (ANIMALS, RIBBONS, PLAINS | CUP)
_SPREAD = tuple(int(f"{nibble:b}", 4) for nibble in range(16))

FEATURES = FeatureBlocks()
_RULE = FEATURES.block(12)
_TURN = FEATURES.block(9 * 2 * 3)
_CALLS = FEATURES.block(3 * 3 * 2)
_STANDING = FEATURES.block(4 * 31)
_MONTH = FEATURES.block(12 * 256)
_OWNER = FEATURES.block(2 * 48)
_MY_SET = FEATURES.block(4 * 5 * 3 * 4)
_THEIR_SET = FEATURES.block(4 * 5 * 3 * 4)
_MY_KIND = FEATURES.block(3 * 11 * 6)
_THEIR_KIND = FEATURES.block(3 * 11 * 6)
_PLAYED = FEATURES.block(48 * 64)
_CAPTURE = FEATURES.block(48)
_RISK = FEATURES.block(2 * 4 * 2 * 9)
_SET_GAIN = FEATURES.block(4 * 5 * 3)
_KIND_GAIN = FEATURES.block(3 * 11 * 3)
_KIND_DENIED = FEATURES.block(3 * 11 * 3)
_RISE = FEATURES.block(12 * 3)
_THEIR_OUTS = FEATURES.block(2 * 7 * 4)
_MY_OUTS = FEATURES.block(2 * 3 * 7)
_MATCHES_LEFT = FEATURES.block(8 * 8)
_DECISION = FEATURES.block(2 * 9)
_STOP_OUTLOOK = FEATURES.block(2 * 21)
_STOP_POINTS = FEATURES.block(12 * 2)
_STOP_STANDING = FEATURES.block(4 * 31)
_SHUNNED = FEATURES.block(12 * 4)
_URGENCY = FEATURES.block(48 * 2 * 4)
_AT_RISK = FEATURES.block(48 * 2)
_FREE_CARDS = FEATURES.block(9 * 16)


def features(state: FastState, moves: list[int]) -> list[list[int]]:
    """Describe the situation and then each move, by what the seat to move can see."""
    seat = state.turn
    hand = state.hands[seat] | state.drawn
    unseen = ALL ^ (hand | state.field | state.captured[0] | state.captured[1])
    their_sets = set_outs(state.rules, state.captured[1 - seat])
    their_kinds = kind_outs(state.rules, state.captured[1 - seat])
    their_turns = min(3, (state.hands[1 - seat].bit_count() + 1) // 2)
    likely = unseen & ~state.shunned[1 - seat]
    rows: list[list[int]] = [situation(state, hand, unseen)]
    for move in moves:
        row = _decision(state, move) if move in (STOP, CALL) else _card(state, move, hand, unseen)
        if move != STOP:
            cards = move & ALL
            field = state.field & ~cards if cards & state.field else state.field | cards
            mine = state.captured[seat] | (cards if cards & state.field else 0)
            row.append(
                _THEIR_OUTS + min(6, (_outs(their_sets, field) & likely).bit_count()) * 4 + their_turns
            )
            row.append(
                _THEIR_OUTS
                + (7 + min(6, (_outs(their_kinds, field) & likely).bit_count() // 2)) * 4
                + their_turns
            )
            kept = hand & ~cards
            row.append(_MY_OUTS + _prospect(set_outs(state.rules, mine), field, kept, unseen))
            row.append(_MY_OUTS + 21 + _prospect(kind_outs(state.rules, mine), field, kept, unseen))
            matched = groups(kept) & groups(field)
            row.append(_MATCHES_LEFT + min(7, kept.bit_count()) * 8 + min(7, matched.bit_count()))
            for prize in members(field & ~PLAINS & 15 * groups(likely)):
                row.append(_AT_RISK + 2 * prize + (matched >> (prize & 60) & 1))
        rows.append(row)
    return rows


def set_outs(rules: FastRules, held: int) -> int:
    """Find the cards that would each complete or raise a yaku of particular cards."""
    outs = 0
    for cards in _SETS:
        if (held & cards).bit_count() >= 2:
            outs |= cards
    if (held & DRY_BRIGHTS).bit_count() > 2:
        outs |= RAIN_MAN
    elif held & RAIN_MAN:
        outs &= ~BRIGHTS
    if rules.viewings != OFF:
        outs |= (VIEWS if held & CUP else 0) | (CUP if held & VIEWS else 0)
    return outs & ~held


def kind_outs(rules: FastRules, held: int) -> int:
    """Find the cards that would each complete or raise Animals, Ribbons or Plains."""
    outs = ANIMALS if (held & ANIMALS).bit_count() >= 4 else 0
    if (held & RIBBONS).bit_count() >= 4:
        outs |= RIBBONS
    if (held & rules.plains).bit_count() >= 9:
        outs |= rules.plains
    if rules.sets_replace_counts:  # Beside a set, further cards of its kind score only as its extras.
        kinds = ANIMALS if held & BEASTS == BEASTS else 0
        if held & POETRY == POETRY or held & BLUE == BLUE:
            kinds |= RIBBONS
        outs = outs | kinds if rules.set_extras else outs & ~kinds
    return outs & ~held


def _outs(wanted: int, field: int) -> int:
    """Find the cards that, once played, would win a wanted card."""
    return 15 * groups(field & wanted) | wanted & 15 * groups(field) if wanted else 0


def _prospect(wanted: int, field: int, hand: int, unseen: int) -> int:
    outs = _outs(wanted, field)
    return min(2, (outs & hand).bit_count()) * 7 + min(6, (outs & unseen).bit_count())


def _standing(state: FastState, lead: int) -> int:
    lead = lead // 2 if state.rules.japan else lead
    size = min(15, abs(lead) if abs(lead) < 8 else 6 + abs(lead) // 3)
    return min(3, state.rounds_left if state.rounds_left < 3 else state.rounds_left // 2 + 1) * 31 + (
        15 + size if lead > 0 else 15 - size
    )


def situation(state: FastState, hand: int, unseen: int) -> list[int]:
    seat = state.turn
    rules = state.rules
    mine = state.captured[seat]
    theirs = state.captured[1 - seat]
    row = [
        _RULE + rules.viewings,
        _RULE + 4 + rules.double_at_seven + 2 * rules.double_after_call,
        _RULE + 8 + (rules.one_call or rules.one_call_in_all) + 2 * (rules.dealer_privilege > 1),
        _TURN + (state.hands[seat].bit_count() * 2 + (state.dealer == seat)) * 3 + state.phase,
        _CALLS + (min(2, state.calls[seat]) * 3 + min(2, state.calls[1 - seat])) * 2 + rules.japan,
        _STANDING + _standing(state, state.lead if seat == 0 else -state.lead),
    ]
    high = hand | unseen
    low = state.field | unseen
    for month in range(12):
        row.append(_MONTH + month * 256 + 2 * _SPREAD[high & 15] + _SPREAD[low & 15])
        high >>= 4
        low >>= 4
    shunned = state.shunned[1 - seat]
    for first in members(groups(unseen & shunned)):
        row.append(_SHUNNED + first + 2 * (hand >> first & 15 != 0) + (state.field >> first & 15 != 0))
    row.append(_FREE_CARDS + state.hands[1 - seat].bit_count() * 16 + (unseen & ~shunned).bit_count() // 3)
    for card in members((mine | theirs) & (VIEWS | CUP | RAIN_MAN)):
        row.append(_OWNER + 2 * card + (mine >> card & 1))
    in_reach = hand & 15 * groups(state.field) | state.field & 15 * groups(hand)
    exposed = state.field & 15 * groups(unseen) | unseen & 15 * groups(state.field)
    for index in range(4):
        cards = _SETS[index]
        have = (mine & cards).bit_count()
        lost = (theirs & cards).bit_count()
        row.append(
            _MY_SET + ((index * 5 + have) * 3 + min(2, lost)) * 4 + min(3, (in_reach & cards).bit_count())
        )
        row.append(
            _THEIR_SET + ((index * 5 + lost) * 3 + min(2, have)) * 4 + min(3, (exposed & cards).bit_count())
        )
    for index in range(3):
        cards = _KINDS[index]
        have = min(10, (mine & cards).bit_count())
        lost = min(10, (theirs & cards).bit_count())
        row.append(_MY_KIND + (index * 11 + have) * 6 + min(5, (in_reach & cards).bit_count()))
        row.append(_THEIR_KIND + (index * 11 + lost) * 6 + min(5, (exposed & cards).bit_count() // 2))
    return row


def _decision(state: FastState, move: int) -> list[int]:
    seat = state.turn
    row = [_DECISION + (move == CALL) * 9 + state.hands[seat].bit_count()]
    if move == STOP:
        lead = (state.lead if seat == 0 else -state.lead) + state.banked(seat)
        points = state.rules.points(state.captured[seat], state.calls[seat] > 0)
        row.append(_STOP_OUTLOOK + (state.rounds_left == 0) * 21 + int(20 * state.outlook(lead, True)))
        row.append(_STOP_POINTS + min(11, points) * 2 + state.rules.japan)
        row.append(_STOP_STANDING + _standing(state, lead))
    return row


def _card(state: FastState, move: int, hand: int, unseen: int) -> list[int]:
    seat = state.turn
    card = (move & hand).bit_length() - 1
    month = card & 60
    pattern = 2 * _SPREAD[(hand | unseen) >> month & 15] + _SPREAD[(state.field | unseen) >> month & 15]
    place = 2 * (card & 3)
    captures = move & state.field != 0
    risk = (captures * 4 + (unseen >> month & 15).bit_count()) * 2 + (state.shunned[1 - seat] >> card & 1)
    row = [
        _PLAYED + card * 64 + (pattern >> place + 2 << place | pattern & (1 << place) - 1),
        _RISK + risk * 9 + state.hands[seat].bit_count(),
    ]
    takers = ((unseen & ~state.shunned[1 - seat]) >> month & 15).bit_count()
    for moved in members(move):
        row.append(_URGENCY + (moved * 2 + (state.field >> moved & 1)) * 4 + takers)
    if not captures:
        return row
    mine = state.captured[seat]
    theirs = state.captured[1 - seat]
    for taken in members(move):
        row.append(_CAPTURE + taken)
    for index in range(4):
        cards = _SETS[index]
        if move & cards:
            row.append(
                _SET_GAIN
                + (index * 5 + ((mine | move) & cards).bit_count()) * 3
                + min(2, (theirs & cards).bit_count())
            )
    for index in range(3):
        cards = _KINDS[index]
        if move & cards:
            gained = min(2, (move & cards).bit_count() - 1)
            row.append(_KIND_GAIN + (index * 11 + min(10, ((mine | move) & cards).bit_count())) * 3 + gained)
            row.append(_KIND_DENIED + (index * 11 + min(10, (theirs & cards).bit_count())) * 3 + gained)
    called = state.calls[seat] > 0
    points = state.rules.points(mine | move, called)
    if points > state.rules.points(mine, called):
        row.append(_RISE + min(11, points) * 3 + (2 if state.calls[1 - seat] else called))
    return row
