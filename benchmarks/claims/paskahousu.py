"""What Paskahousu's reasons claim. Cards are their ranks, and a play is a rank and a count."""

from collections import Counter
from copy import copy
from typing import ClassVar

from benchmarks.claims.position import UNEXPLAINED, Claims, Position
from benchmarks.claims.ranks import counted, rank_of
from engines import Match

GOOD = {2, 10, 14}
Play = tuple[int, int]


def play_of(move: str) -> Play:
    return (0, 0) if move in ("take", "chance") else (rank_of(move.split()[0]), len(move.split()))


class Paskahousu(Position):
    def __init__(self, match: Match, move: str) -> None:
        super().__init__(match, move)
        view = self.view
        self.hand, self.pile = Counter(card.rank for card in view.hand), [card.rank for card in view.pile]
        self.top = self.pile[-1] if self.pile else None
        self.play = self.rank, self.count = play_of(move)
        self.plays = {play_of(other) for other in self.others} - {(0, 0)}
        self.fitting = {rank for rank, _ in (*self.plays, self.play) if rank}
        seats = ((self.seat + step) % view.seats for step in range(1, view.seats))
        self.next = next(seat for seat in seats if view.hand_sizes[seat])
        holders = {}
        for event in view.events():
            kind = type(event).__name__
            if kind in ("Played", "PickedUp", "PassedOn"):
                holder = None if kind == "Played" else getattr(event, "to", event.seat)
                holders |= dict.fromkeys(event.cards, holder)
        known = [(seat, card.rank) for card, seat in holders.items() if seat not in (None, self.seat)]
        self.next_holds = [rank for seat, rank in known if seat == self.next]
        seen = Counter([*self.pile, *(card.rank for card in view.toppled), *(rank for _, rank in known)])
        self.unseen = list((Counter(dict.fromkeys(range(2, 15), 4)) - seen - self.hand).elements())

    def goes_on(self, rank: int, top: int | None, stock: int) -> bool:
        if 2 in (rank, top):
            return rank == 2
        if top is None:
            return rank < 10 or not stock or self.view.rules.any_card_opens
        if top > 10 or rank <= 10:
            return rank >= top
        return rank < 14 and (not stock or top >= self.view.rules.courts_from)

    def events(self, play: Play) -> set[str]:
        """Really make a play, and name what happens."""
        cards = [str(card) for card in self.view.hand if card.rank == play[0]][: play[1]]
        return {type(event).__name__ for event in copy(self.match).play(" ".join(cards))}

    def topples(self, play: Play) -> bool:
        return "Toppled" in self.events(play)

    def answers(self, play: Play, cards: list[int]) -> int:
        drawn = max(0, self.view.rules.hand_size - self.hand.total() + play[1])
        return sum(self.goes_on(rank, play[0], max(0, self.view.stock_size - drawn)) for rank in cards)

    def possible_answers(self, play: Play) -> int:
        hidden = self.view.hand_sizes[self.next] > len(self.next_holds)
        return self.answers(play, self.next_holds + self.unseen * hidden)

    def hits(self) -> int:
        return sum(self.goes_on(rank, self.top, self.view.stock_size) for rank in self.unseen)

    def stuck(self, *holding: int) -> bool:
        return not self.fitting and all(rank in self.hand for rank in holding)

    def saves(self, rank: int) -> bool:
        return rank in self.fitting and self.rank != rank and (bool(self.rank) or self.fitting <= GOOD)

    def keeps(self, cards: str) -> bool:
        return counted(cards) == (self.rank, self.hand[self.rank] - self.count)

    def beats_taking(self, cards: int) -> bool:
        return bool(self.rank) and len(self.pile) == cards

    def goes_again(self, other: str) -> bool:
        return self.topples(self.play) and counted(other) in self.plays and not self.topples(counted(other))

    def piles(self, rank: int) -> set[int | None]:
        tops = (None, 2, 3, 4, 5, 6, 7, 8, 9, 11, 12, 13)
        return {top for top in tops if self.goes_on(rank, top, self.view.stock_size)}

    def presses(self, few: int, more: int, other: str) -> bool:
        counts = self.answers(self.play, self.unseen), self.answers(counted(other), self.unseen)
        return counts == (few, more) and few < more and not self.answers(self.play, self.next_holds)

    def lowest(self) -> bool:
        return self.rank == min(self.fitting - GOOD)

    def ordinary(self) -> bool:
        return self.rank not in (0, *GOOD)

    lesson: ClassVar[Claims] = {
        "Usually, though, play when you can.": lambda p: not p.rank and p.fitting,
        "Usually, though, try your luck.": lambda p: p.move == "take" and "chance" in p.others,
        "Usually, though, save 10s, aces and 2s.": lambda p: (
            p.rank in GOOD and p.fitting - GOOD and p.view.stock_size
        ),
        "Usually, though, play your lowest.": lambda p: (
            p.ordinary() and not p.lowest() and not p.topples(p.play)
        ),
        "Usually, though, play them all.": lambda p: p.ordinary() and p.count < p.hand[p.rank],
    }
    claims: ClassVar[Claims] = {
        **UNEXPLAINED,
        **lesson,
        "That empties your hand, so you go out.": lambda p: "WentOut" in p.events(p.play),
        "It ends the game in a stalemate, and you win with the fewest cards.": lambda p: (
            p.view.quiet_moves == 99 and p.wins()
        ),
        "Topple and go again. After that, nobody can stop you going out.": lambda p: (
            p.topples(p.play) and p.is_next_out()
        ),
        "Play it right from here and you're the next one out, whatever the others do.": Position.is_next_out,
        "Save your 2 for when you're stuck: it goes on anything.": lambda p: p.saves(2),
        "Save your 10: it can topple a bigger pile, or get you out of trouble.": lambda p: p.saves(10),
        "Save your ace: it topples any jack, queen or king.": lambda p: p.saves(14),
        "While the stock lasts, you can't start a pile with a 10, J, Q, K or ace.": lambda p: (
            p.stuck() and not p.pile and min(p.hand) >= 10
        ),
        "Only another 2 goes on a 2, and you have none.": lambda p: p.stuck() and p.top == 2,
        "An ace can't go on a number, and nothing else of yours fits.": lambda p: p.stuck(14) and p.top < 10,
        "A 10 only topples numbers, and nothing else of yours fits.": lambda p: p.stuck(10) and p.top > 10,
        "You'd need {} or higher, or a 2.": lambda p, card: (
            p.stuck() and max(p.hand) < p.top == counted(card)[0]
        ),
        "# of # unseen cards fit(s), and a miss costs just one card more than taking.": lambda p, n, total: (
            p.move == "chance" and (n, total) == (p.hits(), len(p.unseen))
        ),
        "A last chance would miss # times in #, and a miss adds one more card.": lambda p, misses, total: (
            "chance" in p.others
            and (total - misses, total) == (p.hits(), len(p.unseen))
            and 2 * misses > total
        ),
        "The pile gives you all four {}, which topple.": lambda p, ranks: (
            p.move == "take"
            and 4 > p.hand[rank_of(ranks)] == 4 - p.pile.count(rank_of(ranks))
            and ranks != "2s"
        ),
        "The pile gives you {}, and a 2 goes on anything.": lambda p, twos: (
            p.move == "take" and counted(twos) == (2, p.pile.count(2))
        ),
        "Better to pick up # card(s) than to spend {} you may need later.": lambda p, cards, card: (
            len(p.pile) == cards and p.saves(counted(card)[0])
        ),
        "You already hold every rank in the pile, so those cards can go with yours.": lambda p: (
            p.move == "take"
            and set(p.pile) <= set(p.hand)
            and not (p.view.rules.one_two_at_a_time and 2 in p.pile)
        ),
        "You must open with the rank that made you go first.": lambda p: p.rank == p.view.opening_rank,
        "It's your only card that can start a pile.": lambda p: (
            not p.pile and not p.plays and p.hand[p.rank] == 1
        ),
        "Only your 2s can start a pile, and they go one at a time.": lambda p: (
            not p.pile and not p.plays and p.play == (2, 1) and p.hand[2] > 1
        ),
        "This is sure to fit. A last chance might not.": lambda p: p.rank and "chance" in p.others,
        "Topple and go again. Taking the pile would add # card(s) to your hand.": lambda p, cards: (
            p.beats_taking(cards) and p.topples(p.play)
        ),
        "This is what a 2 is for: it goes on anything, and saves you picking up # card(s).": lambda p, n: (
            p.beats_taking(n) and p.fitting == {2}
        ),
        "Play when you can: taking the pile would add # card(s) to get rid of.": beats_taking,
        "Four of a rank in a row topple the pile, and you go again. Fewer wouldn't.": lambda p: (
            p.topples(p.play) and not p.topples((p.rank, p.count - 1))
        ),
        "Play your {} together: any you keep will need another turn.": lambda p, ranks: (
            p.rank == rank_of(ranks) and p.count == p.hand[p.rank] > 1
        ),
        "That many is enough, and you keep {} for the next tight spot.": lambda p, cards: (
            p.keeps(cards) and p.topples(p.play) == p.topples((p.rank, p.count + 1))
        ),
        "Playing more would leave three {} on top, for the fourth to topple.": lambda p, ranks: (
            p.rank == rank_of(ranks) != 2
            and p.rank in p.unseen + p.next_holds
            and (p.pile + [p.rank] * p.hand[p.rank])[-3:] == [p.rank] * 3
        ),
        "Keep {} back, so you have a high card for next turn.": lambda p, cards: (
            p.keeps(cards) and p.rank > 7
        ),
        "Going by the cards seen, the next player has no answer to this, but might to {}.": lambda p, other: (
            not p.possible_answers(p.play)
            and counted(other) in p.plays
            and p.possible_answers(counted(other))
        ),
        "The next player is down to # card(s), and this is harder to play on than {}.": lambda p, n, other: (
            p.view.hand_sizes[p.next] == n and p.possible_answers(p.play) < p.possible_answers(counted(other))
        ),
        "Topple, then get rid of {}. Playing {} would end your turn.": lambda p, low, other: (
            p.goes_again(other) and p.hand[counted(low)[0]] == counted(low)[1] and counted(low)[0] != p.rank
        ),
        "A topple lets you go again. Playing {} wouldn't.": goes_again,
        "The next player has to pick it up and miss a turn. Not so with {}.": lambda p, other: (
            "PassedOn" in p.events(p.play) - p.events(counted(other))
        ),
        "It gets rid of # cards at once, more than {} would.": lambda p, count, other: (
            counted(other) in p.plays and p.count == count > p.hand[counted(other)[0]]
        ),
        "J, Q and K fit few piles while the stock lasts, so play them before {}.": lambda p, other: (
            p.view.stock_size and 10 < p.rank < 14 and len(p.piles(p.rank)) < len(p.piles(counted(other)[0]))
        ),
        "Play low while you can, and keep {} for a higher pile.": lambda p, other: (
            p.ordinary()
            and p.lowest()
            and counted(other) in p.plays
            and p.piles(counted(other)[0]) - p.piles(p.rank)
        ),
        "You hold {}, so you can spare one. Only another 2 goes on it.": lambda p, twos: (
            p.play == (2, 1) and counted(twos) == (2, p.hand[2])
        ),
        "Make it hard for the next player: # unseen card(s) fit(s) on this, but # on {}.": presses,
    }
