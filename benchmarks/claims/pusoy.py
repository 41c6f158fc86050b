"""What Pusoy Dos's reasons claim. A card is a rank and a suit's letter, and a play is a set of cards."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import combinations, product
from typing import ClassVar

from benchmarks.claims.position import UNEXPLAINED, Claims, Position
from benchmarks.claims.ranks import counted, rank_of
from engines import Match

Card = tuple[int, str]
Play = frozenset[Card]
FIVES = ("straight", "triple plus two", "flush", "full house", "four of a kind", "straight flush")
_LETTERS = str.maketrans("♠♥♦♣", "SHDC")


def play_of(words: str) -> Play:
    return frozenset(
        (rank_of(word), word[-1]) for word in words.translate(_LETTERS).split() if word != "pass"
    )


class Pusoy(Position):
    def __init__(self, match: Match, move: str) -> None:
        super().__init__(match, move)
        view = self.view
        self.rules, self.play = view.rules, play_of(move)
        self.hand, self.target = frozenset(view.hand), frozenset(view.to_beat.cards if view.to_beat else ())
        self.plays = [play for other in self.others if (play := play_of(other)) and play != self.play]
        self.sizes = [size for seat, size in enumerate(view.hand_sizes) if size and seat != self.seat]
        self.unseen = set(product(range(2, 15), "SHDC")) - self.hand - set(view.played)
        self.lowest_opens = not self.rules.draws and not (self.rules.winner_leads and view.deal > 1)
        if self.lowest_opens:  # Nobody was dealt a lower card.
            floor = min(map(self.power, view.played or view.hand))
            self.unseen = {card for card in self.unseen if self.power(card) > floor}

    def power(self, card: Card) -> tuple[int, int]:
        return card[0] + 13 * (card[0] == 2 and not self.rules.draws), self.rules.suit_order.index(card[1])

    def top(self, play: Iterable[Card]) -> tuple[int, int]:
        return max(map(self.power, play))

    def value(self, play: Play) -> tuple[str, tuple[int, ...]] | None:
        """Give a play's kind and strength."""
        ladder, ranks = self.rules.full_ladder, Counter(rank for rank, _ in play)
        shape = "".join(map(str, sorted(ranks.values(), reverse=True)))
        if shape in ("1", "2"):
            return ("single", "pair")[len(play) - 1], self.top(play)
        sets = {"3": "triple", "32": "full house", "41": "four of a kind"}
        if kind := (sets if ladder else dict.fromkeys(("32", "311"), "triple plus two")).get(shape):
            return kind, self.power((ranks.most_common()[0][0], "S"))[:1]
        if shape != "11111":
            return None
        flush = ladder and len({suit for _, suit in play}) == 1
        for high in range(5, 15 + self.rules.two_tops_straight):
            run = [(rank - 2) % 13 + 2 for rank in range(high - 4, high + 1)]
            if set(run) == set(ranks):
                last = next(card for card in play if card[0] == run[-1])
                return "straight flush" if flush else "straight", (high, self.power(last)[1])
        return ("flush", self.top(play)[:: -1 if self.rules.flush_by == "suit" else 1]) if flush else None

    def kind(self, play: Play) -> str:
        return value[0] if (value := self.value(play)) else ""

    def beats(self, play: Play, other: Play) -> bool:
        mine, theirs = self.value(play), self.value(other)
        if not mine or not theirs or len(play) != len(other):
            return False
        if mine[0] == theirs[0]:
            return mine > theirs
        return self.rules.full_ladder and FIVES.index(mine[0]) > FIVES.index(theirs[0])

    def made_of(self, cards: Iterable[Card], size: int) -> Iterator[Play]:
        ordered = sorted(cards, key=self.power, reverse=True)
        return filter(self.value, map(frozenset, combinations(ordered, size)))

    @cached_property
    def fives(self) -> list[Play]:
        return list(self.made_of(self.hand, 5))

    def beatable(self, play: Play) -> bool:
        if max(self.sizes) < len(play) and not self.view.stock_size:
            return False
        return any(self.beats(answer, play) for answer in self.made_of(self.unseen, len(play)))

    def higher(self, play: Play) -> int:
        return sum(self.power(card) > self.top(play) for card in self.unseen)

    def high(self, play: Play) -> bool:
        return len(play) < 5 and 4 * self.higher(play) <= len(self.unseen)

    def splits(self, play: Play) -> bool:
        return bool({rank for rank, _ in play} & {rank for rank, _ in self.hand - play})

    def breaks(self, play: Play) -> bool:
        return len(play) < 5 and (
            self.splits(play) or (bool(self.fives) and all(five & play for five in self.fives))
        )

    def loose(self) -> bool:
        return (
            len(self.play) == 1
            and not self.splits(self.play)
            and not any(five & self.play for five in self.fives)
        )

    def cheapest(self) -> bool:
        """Say whether every weaker play of this size would break something up."""
        return len(self.play) == 5 or all(self.breaks(o) for o in self.plays if self.beats(self.play, o))

    def named(self, name: str) -> list[Play]:
        """List the other plays that a name could mean."""
        if name.startswith("the "):
            return [play for play in self.plays if self.kind(play) == name[4:]]
        return [play for play in self.plays if play == play_of(name)]

    def keeps_higher(self, name: str) -> bool:
        kept = play_of(name)
        return kept <= self.hand - self.play and any(
            kept <= o and not self.beats(self.play, o) for o in self.plays
        )

    def may_pass(self) -> bool:
        """A reason to pass is misleading while an opponent is about to go out."""
        return not self.play and min(self.sizes) > 2

    def rules_out(self, other: str) -> bool:
        """A pass needs a reason against every play, and not only the one that it names."""
        return bool(self.named(other)) and (bool(self.play) or (self.may_pass() and len(self.plays) == 1))

    def saves(self, other: str, breaking: bool) -> bool:
        cheaper = [play for each in self.named(other) for play in self.plays if self.beats(each, play)]
        costly = all(self.breaks(play) or self.high(play) for play in self.plays)
        return (
            self.may_pass()
            and costly
            and any(map(self.high, self.named(other)))
            and (breaking or not cheaper)
        )

    def best_of_kind(self) -> Play | None:
        same = [
            p for p in self.made_of(self.hand, len(self.target)) if self.kind(p) == self.kind(self.target)
        ]
        return max(same, key=self.value, default=None)

    def stuck(self) -> bool:
        return not any(self.beats(play, self.target) for play in self.made_of(self.hand, len(self.target)))

    def at_leisure(self) -> bool:
        return bool(self.play) and min(self.sizes) > 2

    lesson: ClassVar[Claims] = {
        "Usually, though, play when you can.": lambda p: not p.play and not all(map(p.breaks, p.plays)),
        "It does break up a combination, though.": lambda p: (
            p.at_leisure() and p.breaks(p.play) and not all(map(p.breaks, p.plays))
        ),
        "Usually, though, play your lowest.": lambda p: p.at_leisure() and not p.cheapest(),
    }
    claims: ClassVar[Claims] = {
        **UNEXPLAINED,
        **lesson,
        "That empties your hand, so you go out.": lambda p: p.play == p.hand,
        "Nobody can beat it, so you lead again, and nothing can stop you going out.": lambda p: (
            not p.beatable(p.play) and p.is_next_out()
        ),
        "Play it right from here and you're the next one out, whatever the others do.": Position.is_next_out,
        "You must open with your lowest card, and nothing goes with it.": lambda p: (
            p.lowest_opens
            and not p.view.played
            and not p.plays
            and p.top(p.play) == min(map(p.power, p.hand))
        ),
        "You need a stronger five-card play, and you have none.": lambda p: len(p.target) == 5 and p.stuck(),
        "You need a {} of your own, and you have none.": lambda p, kind: (
            p.kind(p.target) == kind and p.stuck() and not p.best_of_kind()
        ),
        "The ranks tie, so the suit decides, and {} beat your {}.": lambda p, high, low: (
            p.stuck()
            and p.top(p.target) == p.power((min(p.target)[0], high[0].upper()))
            and p.top(p.best_of_kind()) == p.power((min(p.target)[0], low[0].upper()))
        ),
        "Even your best, {}, is too low.": lambda p, best: (
            p.stuck() and p.value(play_of(best.removeprefix(p.kind(p.target)))) == p.value(p.best_of_kind())
        ),
        "Playing {} would break up your {}: five cards you can play at once.": lambda p, other, kind: (
            p.rules_out(other)
            and any(p.kind(five) == kind and not five & p.play for five in p.fives)
            and any(all(five & o for five in p.fives) for o in p.named(other))
        ),
        "Playing {} would split your {}. Cards go faster together.": lambda p, other, cards: (
            p.rules_out(other)
            and not p.splits(p.play)
            and len(same := {card for card in p.hand if card[0] == counted(cards)[0]}) == counted(cards)[1]
            and any(same & o and same - o for o in p.named(other))
        ),
        "Every way to beat it breaks up cards that go faster together.": lambda p: (
            p.may_pass() and p.plays and all(map(p.breaks, p.plays))
        ),
        "It would take {} to beat this. Save that to win the lead later.": lambda p, other: p.saves(
            other, False
        ),
        "You'd have to break up a combination, or spend {}. Save them for later.": lambda p, other: p.saves(
            other, True
        ),
        "An opponent is down to # card(s), so a pass could let them go out.": lambda p, cards: (
            p.play and p.target and cards in p.sizes
        ),
        "Nobody can beat it, so you win the lead. Why pass that up?": lambda p: (
            p.target and not p.beatable(p.play)
        ),
        "Passing draws a card, so you'd hold #. Play this and you hold #.": lambda p, more, fewer: (
            p.view.stock_size and (more, fewer) == (len(p.hand) + 1, len(p.hand - p.play))
        ),
        "Play your {} while you can. Later you may need the lead for it.": lambda p, kind: (
            p.target and p.kind(p.play) == kind
        ),
        "This card goes with nothing else, so get rid of it while you can.": loose,
        "It gets rid of a card, and gives you a shot at the lead.": lambda p: p.target and len(p.play) == 1,
        "An opponent with # card(s) can't answer this, but might beat {}.": lambda p, cards, other: (
            cards in p.sizes and any(len(o) <= cards < len(p.play) and p.beatable(o) for o in p.named(other))
        ),
        "An opponent is down to # card(s), so play high: {} is easier to go out on.": lambda p, n, other: (
            n in p.sizes
            and all(p.higher(o) >= p.higher(p.play) for o in p.plays if len(o) == n)
            and any(len(o) == n and p.higher(o) > p.higher(p.play) and p.beatable(o) for o in p.named(other))
        ),
        "An opponent has one card, but you can't go out yet. Keep {} to block later.": lambda p, other: (
            1 in p.sizes and p.keeps_higher(other) and not p.value(p.hand - play_of(other))
        ),
        "Nobody can beat it, so you lead next. Someone might beat {}.": lambda p, other: (
            not p.beatable(p.play) and any(map(p.beatable, p.named(other)))
        ),
        "Use your lead to get rid of # cards at once, more than {} would.": lambda p, count, other: (
            not p.target and any(len(o) < count == len(p.play) for o in p.named(other))
        ),
        "Keep {}: it can be part of your {}.": lambda p, other, kind: any(
            p.kind(five) == kind and play_of(other) <= five and not five & p.play for five in p.fives
        ),
        "It's harder to beat than {}, so you have a better shot at the lead.": lambda p, other: any(
            p.beats(p.play, o) and p.beatable(o) for o in p.named(other)
        ),
        "Go for the lead: only # unseen card(s) {} higher than this, but # top {}.": lambda p, n, _, m, x: (
            p.high(p.play) and any(p.higher(p.play) == n < m == p.higher(o) for o in p.named(x))
        ),
        "Near the end, your lowest card can go last, so keep {} to go out with.": lambda p, other: (
            len(p.hand) <= 5 and p.named(other) and p.top(play_of(other)) == min(map(p.power, p.hand))
        ),
        "One at a time, {} could win you the lead twice. Together, only once.": lambda p, other: (
            p.high(p.play) and any(p.play < o for o in p.named(other))
        ),
        "Nobody can beat {}, so it can wait. Get rid of something weak first.": lambda p, other: (
            not p.high(p.play) and any(not o & p.play and not p.beatable(o) for o in p.named(other))
        ),
        "Save {} for a later lead: those five cards can still go at once.": lambda p, other: any(
            len(o) == 5 and not o & p.play for o in p.named(other)
        ),
        "Low cards are hard to play without the lead, so they go before {}.": lambda p, other: (
            not p.target
            and p.cheapest()
            and not p.high(p.play)
            and any(p.top(o) > p.top(p.play) for o in p.named(other))
        ),
        "Get rid of a loose card while you lead. You can still play {} later.": lambda p, other: (
            not p.target and p.loose() and p.cheapest() and any(not o & p.play for o in p.named(other))
        ),
        "It takes {} along, which would be harder to play alone.": lambda p, card: (
            play_of(card) < p.play and any(len(o) == 5 and not play_of(card) & o for o in p.plays)
        ),
        "Fill it out with low cards, and keep {}.": lambda p, other: any(
            p.value(o) == p.value(p.play)
            and play_of(other) <= o - p.play
            and p.top(o - p.play) > p.top(p.play - o)
            for o in p.plays
        ),
        "Nobody can beat {}, so save it to win the lead when you need it.": lambda p, other: (
            p.keeps_higher(other) and p.cheapest() and not p.beatable(play_of(other))
        ),
        "A lower play is enough here, so keep {} to beat something higher.": lambda p, other: (
            p.target and p.keeps_higher(other) and p.cheapest()
        ),
        "Lead low: {} will be easier to play on someone else's lead.": lambda p, other: (
            not p.target and p.keeps_higher(other) and p.cheapest()
        ),
    }
