"""Find the yaku in a player's captures, and what they score."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import Enum

from engines.koikoi import cards as deck
from engines.koikoi.cards import CUP, RAIN_MAN, Card
from engines.koikoi.rules import Rules
from engines.text import Text, msg


class Yaku(Enum):
    """Players' statistics are stored by these names."""

    FIVE_BRIGHTS = msg("Five Brights")
    FOUR_BRIGHTS = msg("Four Brights")
    RAINY_FOUR = msg("Rainy Four")
    THREE_BRIGHTS = msg("Three Brights")
    FLOWER_VIEWING = msg("Flower Viewing")
    MOON_VIEWING = msg("Moon Viewing")
    BOAR_DEER_BUTTERFLIES = msg("Boar-Deer-Butterflies")
    POETRY_RIBBONS = msg("Poetry Ribbons")
    BLUE_RIBBONS = msg("Blue Ribbons")
    POETRY_AND_BLUE = msg("Poetry and Blue")
    ANIMALS = msg("Animals")
    RIBBONS = msg("Ribbons")
    PLAINS = msg("Plains")

    @property
    def title(self) -> Text:
        return self.value

    @property
    def japanese(self) -> str:
        """Its Japanese name, in Latin letters."""
        return _JAPANESE[self]

    @property
    def both_names(self) -> Text:
        return BOTH_NAMES.given(yaku=self.title, japanese=self.japanese)


BOTH_NAMES = msg("{yaku} ({japanese})")

_JAPANESE = {
    Yaku.FIVE_BRIGHTS: "Gokō",
    Yaku.FOUR_BRIGHTS: "Shikō",
    Yaku.RAINY_FOUR: "Ame-shikō",
    Yaku.THREE_BRIGHTS: "Sankō",
    Yaku.FLOWER_VIEWING: "Hanami-zake",
    Yaku.MOON_VIEWING: "Tsukimi-zake",
    Yaku.BOAR_DEER_BUTTERFLIES: "Inoshikachō",
    Yaku.POETRY_RIBBONS: "Akatan",
    Yaku.BLUE_RIBBONS: "Aotan",
    Yaku.POETRY_AND_BLUE: "Akatan-Aotan",
    Yaku.ANIMALS: "Tane",
    Yaku.RIBBONS: "Tan",
    Yaku.PLAINS: "Kasu",
}


@dataclass(frozen=True, slots=True)
class Made:
    yaku: Yaku
    points: int
    cards: tuple[Card, ...]


@dataclass(frozen=True, slots=True)
class Progress:
    """A yaku that is begun and can still be finished."""

    yaku: Yaku
    have: int
    need: int
    wanted: frozenset[Card]
    """The uncaptured cards that would bring it closer."""

    @property
    def title(self) -> Text:
        return msg("{yaku} {have}/{need}", yaku=self.yaku.title, have=self.have, need=self.need)


@dataclass(frozen=True, slots=True)
class Payout:
    """What stopping scores, step by step."""

    yaku_points: int
    call_bonus: int = 0
    call_factor: int = 1
    doubled_at_seven: bool = False
    doubled_after_call: bool = False

    @property
    def total(self) -> int:
        doublings = self.doubled_at_seven + self.doubled_after_call
        return (self.yaku_points + self.call_bonus) * self.call_factor << doublings


_VIEWINGS = {
    Yaku.FLOWER_VIEWING: frozenset({deck.CURTAIN, CUP}),
    Yaku.MOON_VIEWING: frozenset({deck.MOON, CUP}),
}
_SETS = {
    Yaku.BOAR_DEER_BUTTERFLIES: (deck.BOAR_DEER_BUTTERFLIES, deck.ANIMALS),
    Yaku.POETRY_RIBBONS: (deck.POETRY_RIBBONS, deck.RIBBONS),
    Yaku.BLUE_RIBBONS: (deck.BLUE_RIBBONS, deck.RIBBONS),
}
_SIX_RIBBONS = deck.POETRY_RIBBONS | deck.BLUE_RIBBONS
_REPLACES = {
    deck.BOAR_DEER_BUTTERFLIES: (Yaku.ANIMALS,),
    deck.POETRY_RIBBONS: (Yaku.RIBBONS,),
    deck.BLUE_RIBBONS: (Yaku.RIBBONS,),
    _SIX_RIBBONS: (Yaku.POETRY_RIBBONS, Yaku.BLUE_RIBBONS),
}


def _collections(rules: Rules) -> tuple[tuple[Yaku, frozenset[Card], int], ...]:
    plains = deck.PLAINS | {CUP} if rules.cup_is_plain else deck.PLAINS
    return (Yaku.ANIMALS, deck.ANIMALS, 5), (Yaku.RIBBONS, deck.RIBBONS, 5), (Yaku.PLAINS, plains, 10)


def _made(yaku: Yaku, points: int, cards: Iterable[Card]) -> Made:
    return Made(yaku, points, tuple(sorted(cards)))


def _brights(held: frozenset[Card]) -> Iterator[Made]:
    """Only the best bright yaku counts."""
    brights = held & deck.BRIGHTS
    if len(brights) == 5:
        yield _made(Yaku.FIVE_BRIGHTS, 10, brights)
    elif len(brights) == 4 and RAIN_MAN in brights:
        yield _made(Yaku.RAINY_FOUR, 7, brights)
    elif len(brights) == 4:
        yield _made(Yaku.FOUR_BRIGHTS, 8, brights)
    elif len(brights) == 3 and RAIN_MAN not in brights:
        yield _made(Yaku.THREE_BRIGHTS, 5, brights)


def _viewings_possible(held: frozenset[Card], rules: Rules) -> bool:
    return rules.viewings != "off" and not (rules.viewings == "rain" and RAIN_MAN in held)


def _sets(held: frozenset[Card], rules: Rules) -> Iterator[Made]:
    for yaku, (three, kind) in _SETS.items():
        if three <= held:
            cards = held & kind if rules.set_extras else three
            yield _made(yaku, 5 + len(cards) - 3, cards)
    if held >= _SIX_RIBBONS:
        bonus = 10 if rules.japan else 0
        if rules.sets_replace_counts:
            cards = held & deck.RIBBONS if rules.set_extras else _SIX_RIBBONS
            yield _made(Yaku.POETRY_AND_BLUE, 10 + bonus + len(cards) - 6, cards)
        elif bonus:
            yield _made(Yaku.POETRY_AND_BLUE, bonus, _SIX_RIBBONS)


def replaced_yaku(captured: Iterable[Card], rules: Rules) -> set[Yaku]:
    """List the yaku that no longer count, because a set has taken their place."""
    if not rules.sets_replace_counts:
        return set()
    held = frozenset(captured)
    return {yaku for cards, lesser in _REPLACES.items() if cards <= held for yaku in lesser}


def find_yaku(captured: Iterable[Card], rules: Rules, called: bool = False) -> tuple[Made, ...]:
    """List the yaku that count. `called` says whether their owner has called koi-koi this round."""
    held = frozenset(captured)
    found = [*_brights(held), *_sets(held, rules)]
    for yaku, kind, need in _collections(rules):
        if len(cards := held & kind) >= need:
            found.append(_made(yaku, 1 + len(cards) - need, cards))
    if _viewings_possible(held, rules) and (found or rules.viewings != "limited"):
        points = rules.viewing_points(called)
        found += [_made(yaku, points, pair) for yaku, pair in _VIEWINGS.items() if pair <= held]
    replaced = replaced_yaku(held, rules)
    return tuple(made for made in found if made.yaku not in replaced)


def yaku_points(captured: Iterable[Card], rules: Rules, called: bool = False) -> int:
    return sum(made.points for made in find_yaku(captured, rules, called))


def payout(points: int, rules: Rules, own_calls: int, other_calls: int) -> Payout:
    """Work out what yaku worth `points` bank on stopping."""
    counted = own_calls if rules.japan else 0
    return Payout(
        points,
        call_bonus=counted if counted <= 3 else 0,
        call_factor=1 if counted <= 3 else counted - 2,
        doubled_at_seven=rules.double_at_seven and points >= 7,
        doubled_after_call=rules.double_after_call and other_calls > 0,
    )


def nearest_yaku(captured: Iterable[Card], lost: Iterable[Card], rules: Rules) -> tuple[Progress, ...]:
    """List the yaku within reach, closest first. `lost` holds the other seat's captures."""
    held, gone = frozenset(captured), frozenset(lost)
    goals = [_next_bright_goal(held, gone)]
    if _viewings_possible(held, rules) and (rules.viewings != "limited" or find_yaku(held, rules)):
        goals += [(yaku, pair, 2) for yaku, pair in _VIEWINGS.items()]
    goals += [(yaku, three, 3) for yaku, (three, _) in _SETS.items()]
    for yaku, kind, need in _collections(rules):
        if rules.sets_replace_counts:  # A card that would replace the yaku brings it no closer.
            goals.append((yaku, kind - {c for c in kind if yaku in replaced_yaku(held | {c}, rules)}, need))
        else:
            goals.append((yaku, kind, need))
    begun = [
        Progress(yaku, len(held & cards), need, cards - held - gone)
        for yaku, cards, need in goals
        if 0 < len(held & cards) < need <= len(cards - gone)
    ]
    return tuple(sorted(begun, key=lambda goal: (goal.need - goal.have, -goal.have / goal.need)))


def _next_bright_goal(held: frozenset[Card], gone: frozenset[Card]) -> tuple[Yaku, frozenset[Card], int]:
    """The rain man never counts toward Three Brights."""
    dry = deck.BRIGHTS - {RAIN_MAN}
    if len(held & deck.BRIGHTS) >= 4:
        return Yaku.FIVE_BRIGHTS, deck.BRIGHTS, 5
    if RAIN_MAN in held or (len(held & dry) == 3 and dry & gone):
        return Yaku.RAINY_FOUR, deck.BRIGHTS, 4
    return (Yaku.FOUR_BRIGHTS, dry, 4) if len(held & dry) == 3 else (Yaku.THREE_BRIGHTS, dry, 3)
