"""What Koi-Koi's reasons claim. Cards are their notation."""

from copy import copy
from itertools import combinations
from typing import ClassVar, NamedTuple

from benchmarks.claims.position import UNEXPLAINED, Claims, Position
from engines import Match
from engines.koikoi.cards import DECK

NAMES = {str(card): str(card.name) for card in DECK}
DRY = {"1a", "3a", "8a", "12a"}
BRIGHTS = DRY | {"11a"}
ANIMALS = {"2a", "4a", "5a", "6a", "7a", "8b", "9a", "10a", "11b"}
POETRY, BLUE = {"1b", "2b", "3b"}, {"6b", "9b", "10b"}
RIBBONS = POETRY | BLUE | {"4b", "5b", "7b", "11c"}
PLAINS = set(NAMES) - BRIGHTS - ANIMALS - RIBBONS


def month(card: str, among: set[str]) -> set[str]:
    return {each for each in among if each[:-1] == card[:-1] and each != card}


def named(name: str, among: set[str]) -> set[str]:
    return {card for card in among if NAMES[card] == name}


def worth(card: str) -> int:
    return 3 * (card in BRIGHTS) + 2 * (card in ANIMALS) + (card in RIBBONS)


class Outcome(NamedTuple):
    card: str
    won: set[str]
    hand: set[str]
    field: set[str]
    held: set[str]


class KoiKoi(Position):
    def __init__(self, match: Match, move: str) -> None:
        super().__init__(match, move)
        view, seat = self.view, self.seat
        self.rules = view.rules
        self.hand, self.field, self.mine, self.theirs = (
            {str(card) for card in cards if card}
            for cards in (view.hand, view.field, view.captured[seat], view.captured[1 - seat])
        )
        self.unseen = set(NAMES) - self.hand - self.field - self.mine - self.theirs - {str(view.drawn)}
        self.yaku = {
            "Three Brights": (DRY, 3),
            "Four Brights": (DRY, 4),
            "Rainy Four": (BRIGHTS, 4),
            "Five Brights": (BRIGHTS, 5),
            "Boar-Deer-Butterflies": ({"6a", "7a", "10a"}, 3),
            "Poetry Ribbons": (POETRY, 3),
            "Blue Ribbons": (BLUE, 3),
            "Poetry and Blue": (POETRY | BLUE, 6),
            "Animals": (ANIMALS, 5),
            "Ribbons": (RIBBONS, 5),
            "Plains": (PLAINS | {"9a"} if self.rules.cup_is_plain else PLAINS, 10),
            "Flower Viewing": ({"3a", "9a"}, 2),
            "Moon Viewing": ({"8a", "9a"}, 2),
        }
        if move not in ("stop", "koikoi"):
            self.this, self.alternatives = self.outcome(move), list(map(self.outcome, self.others))

    def outcome(self, move: str) -> Outcome:
        card, *pick = move.replace("take", str(self.view.drawn)).split()
        taken = set(pick) or month(card, self.field)
        won = taken | {card} if taken else set()
        return Outcome(card, won, self.hand - {card}, (self.field | {card}) - won, self.mine | won)

    def missing(self, yaku: str, held: set[str]) -> int:
        cards, need = self.yaku[yaku]
        return need - len(cards & held)

    def replaced(self, yaku: str, held: set[str]) -> bool:
        by = {
            "Animals": ["Boar-Deer-Butterflies"],
            "Ribbons": ["Poetry Ribbons", "Blue Ribbons"],
            "Poetry Ribbons": ["Poetry and Blue"],
            "Blue Ribbons": ["Poetry and Blue"],
        }
        return self.rules.sets_replace_counts and any(self.missing(s, held) <= 0 for s in by.get(yaku, []))

    def table(self, held: set[str], seat: int) -> dict[str, int]:
        """Score each yaku that some cards make."""
        rules, made = self.rules, [yaku for yaku in self.yaku if self.missing(yaku, held) <= 0]
        brights = {"Five Brights": 10, "Four Brights": 8, "Rainy Four": 7, "Three Brights": 5}
        table = dict([(yaku, points) for yaku, points in brights.items() if yaku in made][:1])
        for yaku in made:
            if yaku in ("Animals", "Ribbons", "Plains"):
                table[yaku] = 1 - self.missing(yaku, held)
            elif yaku in ("Boar-Deer-Butterflies", "Poetry Ribbons", "Blue Ribbons"):
                kind = RIBBONS if "Ribbons" in yaku else ANIMALS
                table[yaku] = 5 + rules.set_extras * (len(held & kind) - 3)
            elif yaku == "Poetry and Blue" and rules.japan:
                table[yaku] = 10
        if rules.sets_replace_counts:
            if "Poetry and Blue" in made:
                table["Poetry and Blue"] = (
                    10 + 10 * rules.japan + rules.set_extras * (len(held & RIBBONS) - 6)
                )
            table = {yaku: points for yaku, points in table.items() if not self.replaced(yaku, held)}
        if {"on": True, "off": False, "limited": table, "rain": "11a" not in held}[rules.viewings]:
            points = (3 if self.view.calls[seat] else 1) if rules.japan else 5
            table |= {yaku: points for yaku in made if "Viewing" in yaku}
        return table

    def points(self, held: set[str]) -> int:
        return sum(self.table(held, self.seat).values())

    def scores_for_them(self, cards: set[str], yaku: str = "") -> bool:
        before, after = (self.table(held, 1 - self.seat) for held in (self.theirs, self.theirs | cards))
        return sum(after.values()) > sum(before.values()) and after.get(yaku, not yaku) > before.get(yaku, 0)

    def can_make(self, yaku: str, held: set[str], lost: set[str]) -> bool:
        cards, need = self.yaku[yaku]
        barred = self.rules.viewings == "off" or (self.rules.viewings == "rain" and "11a" in held)
        if self.replaced(yaku, held):
            return False
        return (
            len(cards - lost) >= need and self.missing(yaku, held) > 0 and not ("Viewing" in yaku and barred)
        )

    def takers(self, card: str) -> int:
        return len(month(card, self.unseen)) if self.view.hand_sizes[1 - self.seat] else 0

    def using(self, name: str) -> list[Outcome]:
        """List the other moves that play or capture a card of this name."""
        return [other for other in self.alternatives if named(name, other.won | {other.card})]

    def laying(self, name: str) -> list[Outcome]:
        return [other for other in self.using(name) if not other.won]

    def exposed(self, name: str, source: set[str]) -> list[tuple[str, Outcome]]:
        """Find a card that another move leaves open to capture, and this does not."""
        cards = {card for card in named(name, source) - self.this.field if self.takers(card)}
        return [(card, other) for card in cards for other in self.alternatives if card in other.field]

    def gives(self, card: str, field: set[str], yaku: str) -> bool:
        prizes = {card} | (month(card, field) if len(month(card, field)) == 2 else set())
        return any(self.scores_for_them(prizes | {mate}, yaku) for mate in month(card, self.unseen))

    def stops_a_score(self, name: str, yaku: str, source: set[str]) -> bool:
        still = any(self.gives(card, self.this.field, yaku) for card in self.this.field)
        return not still and any(self.gives(card, o.field, yaku) for card, o in self.exposed(name, source))

    def stops_a_step(self, name: str, yaku: str, source: set[str]) -> bool:
        later = (self.theirs | {card} for card, _ in self.exposed(name, source))
        steps = (self.missing(yaku, held) == 1 and not self.replaced(yaku, held) for held in later)
        return (
            self.missing(yaku, self.theirs) == 2
            and self.can_make(yaku, self.theirs, self.mine)
            and any(steps)
        )

    def nears(self, name: str, yaku: str, other: str, missing: int | None = None) -> bool:
        left = self.missing(yaku, self.this.held)
        return (
            bool(named(name, self.this.won) & self.yaku[yaku][0])
            and missing in (None, left)
            and bool(self.this.hand)
            and self.can_make(yaku, self.this.held, self.theirs)
            and any(self.missing(yaku, o.held) > left for o in self.using(other))
        )

    def keeps_for(self, name: str, prize: str, yaku: str = "", theirs: bool = False) -> bool:
        prizes = {
            each for card in named(name, self.this.hand) for each in named(prize, month(card, self.unseen))
        }
        if not yaku:
            return bool(prizes)
        held, lost = (self.theirs, self.mine) if theirs else (self.mine, self.theirs)
        return bool(prizes & self.yaku[yaku][0] and held & self.yaku[yaku][0]) and self.can_make(
            yaku, held, lost
        )

    def threatened(self, yaku: str = "", laid: frozenset[str] | set[str] = frozenset()) -> bool:
        """Say whether one capture, by a card that the opponent may hold or draw, would score."""
        pool = self.unseen | self.field | laid
        pairs = [set(pair) for pair in combinations(pool, 2) if month(pair[0], {pair[1]})]
        fours = [
            {card} | month(card, self.field) for card in self.unseen if len(month(card, self.field)) == 3
        ]
        return any(self.scores_for_them(cards, yaku) for cards in pairs + fours if cards & self.unseen)

    def adds(self, card: str) -> bool:
        lying = month(card, self.field)
        captures = [lying] if len(lying) == 3 else [{each} for each in lying]
        return any(self.points(self.mine | {card} | each) > self.points(self.mine) for each in captures)

    def stopped(self) -> tuple[int, int, bool]:
        """Really stop. Give the points scored, the lead, and whether the match is over."""
        match = copy(self.match)
        result = match.play("stop")[0]
        lead = result.scores[self.seat] - result.scores[1 - self.seat]
        return result.points, lead, result.round == self.rules.rounds

    def stake(self, points: int) -> bool:
        return self.stopped()[0] == points

    def discards(self) -> bool:
        return self.move not in ("stop", "koikoi") and not self.this.won

    def must_call(self) -> bool:
        _, lead, last = self.stopped()
        return last and lead <= 0

    lesson: ClassVar[Claims] = {
        "It's a gamble: your opponent could score first.": lambda p: (
            p.move == "koikoi" and p.threatened() and not p.must_call()
        ),
        "Usually, though, capture when you can.": lambda p: (
            p.discards() and any(o.won for o in p.alternatives)
        ),
        "Usually, though, give up a plain.": lambda p: (
            p.discards() and worth(p.this.card) and p.hand & PLAINS
        ),
    }
    claims: ClassVar[Claims] = {
        **UNEXPLAINED,
        **lesson,
        "That scores enough to win you the match.": Position.wins,
        "Stop, and the match is yours. Calling could only put that at risk.": Position.wins,
        "It's your last card, and it has a match on the field.": lambda p: len(p.hand) == 1 and p.this.won,
        "Your last card matches nothing, so hope for a good draw.": lambda p: (
            len(p.hand) == 1 and p.discards()
        ),
        "Plains of the same month are alike, so either will do.": lambda p: any(
            len(odd := ({o.card} | o.won) ^ ({p.this.card} | p.this.won)) in (2, 4) and odd <= PLAINS
            for o in p.alternatives
            if o.card[:-1] == p.this.card[:-1]
        ),
        "Either will do: the one you keep can capture the one you lay.": lambda p: (
            p.discards() and month(p.this.card, p.hand) and not month(p.this.card, p.unseen)
        ),
        "Capturing the Rain man instead would spoil your viewing.": lambda p: any(
            p.points(o.held) < p.points(p.mine) <= p.points(p.this.held) for o in p.using("Rain man")
        ),
        "It makes {} right now. {} wouldn't.": lambda p, yaku, other: (
            yaku in p.table(p.this.held, p.seat)
            and yaku not in p.table(p.mine, p.seat)
            and any(not p.points(o.held) for o in p.using(other))
        ),
        "It takes your yaku to # point(s). With {} you'd have #.": lambda p, points, other, fewer: (
            fewer < points == p.points(p.this.held) and any(p.points(o.held) == fewer for o in p.using(other))
        ),
        "Left on the field, {} could let your opponent score {}.": lambda p, *a: p.stops_a_score(*a, p.field),
        "Laying {} could let your opponent score {}.": lambda p, *a: p.stops_a_score(*a, p.hand),
        "Left on the field, {} could put your opponent one card from {}.": lambda p, *a: p.stops_a_step(
            *a, p.field
        ),
        "Laying {} could put your opponent one card from {}.": lambda p, *a: p.stops_a_step(*a, p.hand),
        "{} can wait: only you can still capture it.": lambda p, name: any(
            month(card, p.this.hand) and not month(card, p.unseen) for card in named(name, p.this.field)
        ),
        "{} leaves you one card from {}. {} wouldn't.": lambda p, *names: p.nears(*names, 1),
        "{} gets you to # of # for {}. {} would help less.": lambda p, card, have, need, yaku, other: (
            p.yaku[yaku][1] == need and p.nears(card, yaku, other, need - have)
        ),
        "{} counts toward {}. {} doesn't.": lambda p, card, yaku, other: (
            p.nears(card, yaku, other) and not named(other, p.yaku[yaku][0])
        ),
        "Keep {} to capture {}, which you need for {}.": keeps_for,
        "Keep {} to capture {}, which your opponent needs for {}.": lambda p, *a: p.keeps_for(
            *a, theirs=True
        ),
        "Keep {}: it can capture {}, which hasn't turned up yet.": keeps_for,
        "Only captured cards make yaku. Laying {} would win nothing.": lambda p, other: (
            p.this.won and p.laying(other)
        ),
        "It wins all four cards of the month. {} would win two.": lambda p, other: (
            len(p.this.won) == 4 and any(len(o.won) == 2 for o in p.using(other))
        ),
        "{} is worth more than {}: it takes ten plains to make a yaku.": lambda p, card, other: (
            named(card, p.this.won - PLAINS)
            and named(other, PLAINS)
            and any(p.points(o.held) <= p.points(p.this.held) for o in p.using(other))
        ),
        "Take this first: # unseen cards could steal it, and only one could steal {}.": lambda p, n, other: (
            p.this.won and p.takers(p.this.card) == n and any(p.takers(o.card) == 1 for o in p.using(other))
        ),
        "Your opponent can't capture this, but might capture {}.": lambda p, other: (
            p.discards() and not p.takers(p.this.card) and any(p.takers(o.card) for o in p.laying(other))
        ),
        "Your {} can capture it later. You hold nothing to win back {}.": lambda p, mate, other: (
            p.discards()
            and named(mate, month(p.this.card, p.hand))
            and any(not month(o.card, p.hand) for o in p.laying(other))
        ),
        "Give up the cheaper card, and keep {} for {}.": lambda p, other, yaku: (
            p.discards()
            and p.can_make(yaku, p.mine, p.theirs)
            and any(worth(card) > worth(p.this.card) for card in named(other, p.this.hand) & p.yaku[yaku][0])
        ),
        "Only # unseen card(s) can capture it, but # can capture {}.": lambda p, few, more, other: (
            p.discards()
            and p.takers(p.this.card) == few
            and any(p.takers(o.card) == more for o in p.laying(other))
        ),
        "Calling risks # point(s), and your opponent is one capture from scoring {}.": lambda p, n, yaku: (
            p.stake(n) and p.threatened(yaku)
        ),
        "Calling risks # point(s), and you have just # turn(s) left to score again.": lambda p, n, turns: (
            p.stake(n) and len(p.hand) == turns
        ),
        "Calling risks # point(s), and nothing you can capture yet would add more.": lambda p, points: (
            p.stake(points) and not any(map(p.adds, p.hand))
        ),
        "Calling risks # point(s): if your opponent stops first, you get none.": stake,
        "Stopping puts you # ahead. Calling would put that at risk.": lambda p, lead: p.stopped()[1] == lead,
        "Stopping now would lose the match.": lambda p: p.must_call() and p.stopped()[1] < 0,
        "Stopping now would only tie the match.": lambda p: p.must_call() and p.stopped()[1] == 0,
        "Stopping scores # point(s), but your {} could add more next turn.": lambda p, points, card: (
            p.stake(points) and any(map(p.adds, named(card, p.hand)))
        ),
        "Your opponent needs more than one capture to score, so try to beat # point(s).": lambda p, points: (
            p.stake(points) and not p.threatened(laid=p.hand)
        ),
        "Stopping would still leave you # behind, so play for more.": lambda p, gap: p.stopped()[1] == -gap,
        "Stopping scores # point(s), but you have # turns left to add more.": lambda p, points, turns: (
            p.stake(points) and len(p.hand) == turns
        ),
    }
