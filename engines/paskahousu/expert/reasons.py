"""Say why one Paskahousu move beats another, by the weightiest fact in which they differ."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from engines.french import ACE, JACK, KING, of_a_rank, rank_plural
from engines.paskahousu.moves import Action, Move, Play
from engines.paskahousu.rules import RANK_ORDER, STALEMATE_MOVES, fits, passes_on, topples
from engines.paskahousu.view import PaskahousuView
from engines.text import Text, msg, plural
from engines.words import n_cards

NEARLY_OUT = 2
WORTH_SAVING = {
    2: msg("Save your 2 for when you're stuck: it goes on anything."),
    10: msg("Save your 10: it can topple a bigger pile, or get you out of trouble."),
    ACE: msg("Save your ace: it topples any jack, queen or king."),
}


class Counted(NamedTuple):
    """What a player who has watched every move knows. Cards are given by their ranks."""

    unseen: Sequence[int]
    next_holds: Sequence[int]
    """The cards that the next player is known to hold."""
    next_size: int


def reason(view: PaskahousuView, move: Move, other: Move | None, sure: bool, counted: Counted) -> Text:
    """Give nothing where no fact favours the move."""
    if sure:
        return _why_sure(view, move)
    if isinstance(move, Play) and isinstance(other, Play):
        facts = (
            _why_count(view, move, other, counted)
            if move.rank == other.rank
            else _why_rank(view, move, other, counted)
        )
    elif isinstance(move, Play):
        facts = _why_play(view, move, other)
    elif move is Action.CHANCE:
        facts = _why_chance(view, other, counted)
    else:
        facts = _why_take(view, other, counted)
    return next(facts, "")


def _why_sure(view: PaskahousuView, move: Move) -> Text:
    if isinstance(move, Play) and len(move.cards) == len(view.hand):
        return msg("That empties your hand, so you go out.")
    toppling = isinstance(move, Play) and topples(view.pile, move.cards)
    if view.quiet_moves == STALEMATE_MOVES - 1 and not toppling:
        return msg("It ends the game in a stalemate, and you win with the fewest cards.")
    if toppling:
        return msg("Topple and go again. After that, nobody can stop you going out.")
    return msg("Play it right from here and you're the next one out, whatever the others do.")


def _why_nothing_fits(view: PaskahousuView) -> Text:
    if not view.pile:
        return msg("While the stock lasts, you can't start a pile with a 10, J, Q, K or ace.")
    top, ranks = view.pile[-1].rank, {card.rank for card in view.hand}
    if top == 2:
        return msg("Only another 2 goes on a 2, and you have none.")
    if top < JACK and ACE in ranks:
        return msg("An ace can't go on a number, and nothing else of yours fits.")
    if top >= JACK and 10 in ranks:
        return msg("A 10 only topples numbers, and nothing else of yours fits.")
    return msg("You'd need {card} or higher, or a 2.", card=of_a_rank(top))


def _only_good_cards_fit(view: PaskahousuView) -> bool:
    return all(card.rank in WORTH_SAVING for card in view.hand if view.fits(card.rank))


def _held(view: PaskahousuView, rank: int) -> int:
    return sum(card.rank == rank for card in view.hand)


def lower_fits(view: PaskahousuView, rank: int) -> bool:
    """Say whether a lower card fits, other than one that is worth saving."""
    return any(
        card.rank < rank and card.rank not in WORTH_SAVING and view.fits(card.rank) for card in view.hand
    )


def _why_chance(view: PaskahousuView, other: Move | None, counted: Counted) -> Iterator[Text]:
    if other is None:
        yield _why_nothing_fits(view)
    elif isinstance(other, Play):
        if _only_good_cards_fit(view):
            yield WORTH_SAVING[other.rank]
    elif hits := sum(map(view.fits, counted.unseen)):
        yield plural(
            "{n} of {total} unseen cards fits, and a miss costs just one card more than taking.",
            "{n} of {total} unseen cards fit, and a miss costs just one card more than taking.",
            hits,
            total=len(counted.unseen),
        )


def _why_take(view: PaskahousuView, other: Move | None, counted: Counted) -> Iterator[Text]:
    if other is None:
        yield _why_nothing_fits(view)
    if other is Action.CHANCE:
        hits, total = sum(map(view.fits, counted.unseen)), len(counted.unseen)
        if 2 * hits < total:
            text = msg("A last chance would miss {misses} times in {total}, and a miss adds one more card.")
            yield text.given(misses=total - hits, total=total)
    ranks = [card.rank for card in (*view.hand, *view.pile)]
    for card in view.pile:
        if card.rank != 2 and ranks.count(card.rank) == 4:
            yield msg("The pile gives you all four {ranks}, which topple.", ranks=rank_plural(card.rank))
    if twos := sum(card.rank == 2 for card in view.pile):
        yield msg("The pile gives you {twos}, and a 2 goes on anything.", twos=of_a_rank(2, twos))
    if isinstance(other, Play) and _only_good_cards_fit(view):
        text = msg("Better to pick up {cards} than to spend {card} you may need later.")
        yield text.given(card=of_a_rank(other.rank), cards=n_cards(len(view.pile)))
    joinable = {card.rank for card in view.hand if view.rules.most_at_once(card.rank) > 1}
    if isinstance(other, Play) and {card.rank for card in view.pile} <= joinable:
        yield msg("You already hold every rank in the pile, so those cards can go with yours.")


def _why_play(view: PaskahousuView, play: Play, other: Move | None) -> Iterator[Text]:
    """The choice is between playing and not."""
    if other is None and view.opening_rank is not None:
        yield msg("You must open with the rank that made you go first.")
    elif other is None and _held(view, play.rank) > 1:
        yield msg("Only your 2s can start a pile, and they go one at a time.")
    elif other is None:
        yield msg("It's your only card that can start a pile.")
    elif other is Action.CHANCE:
        yield msg("This is sure to fit. A last chance might not.")
    elif topples(view.pile, play.cards):
        text = msg("Topple and go again. Taking the pile would add {cards} to your hand.")
        yield text.given(cards=n_cards(len(view.pile)))
    elif all(card.rank == 2 for card in view.hand if view.fits(card.rank)):
        text = msg("This is what a 2 is for: it goes on anything, and saves you picking up {cards}.")
        yield text.given(cards=n_cards(len(view.pile)))
    else:
        text = msg("Play when you can: taking the pile would add {cards} to get rid of.")
        yield text.given(cards=n_cards(len(view.pile)))


def _why_count(view: PaskahousuView, play: Play, other: Play, counted: Counted) -> Iterator[Text]:
    """The choice is of how many cards of one rank."""
    rank, more = play.rank, len(play.cards) - len(other.cards)
    kept = _held(view, rank) - len(play.cards)
    toppling, other_topples = (topples(view.pile, each.cards) for each in (play, other))
    if toppling and not other_topples:
        yield msg("Four of a rank in a row topple the pile, and you go again. Fewer wouldn't.")
    if more > 0 and not kept:
        yield msg("Play your {ranks} together: any you keep will need another turn.", ranks=rank_plural(rank))
    if more >= 0 or toppling != other_topples or passes_on(view.pile, play.cards):
        return
    if rank in WORTH_SAVING:
        text = msg("That many is enough, and you keep {cards} for the next tight spot.")
        yield text.given(cards=of_a_rank(rank, kept))
    run = view.run if view.pile and view.pile[-1].rank == rank else 0
    if run + len(other.cards) == 3 and rank in (*counted.unseen, *counted.next_holds):
        text = msg("Playing more would leave three {ranks} on top, for the fourth to topple.")
        yield text.given(ranks=rank_plural(rank))
    if rank >= 8:
        yield msg("Keep {cards} back, so you have a high card for next turn.", cards=of_a_rank(rank, kept))


def _why_rank(view: PaskahousuView, play: Play, other: Play, counted: Counted) -> Iterator[Text]:
    rank, named = play.rank, of_a_rank(other.rank, len(other.cards))
    mine, theirs = (_answers(view, each, counted) for each in (play, other))
    known = len(counted.next_holds) == counted.next_size
    harder = mine is not None and theirs is not None and mine < theirs
    stuck = mine is not None and not _fitting(view, play, counted.next_holds)
    if harder and stuck and (known or not mine):
        yield msg(
            "Going by the cards seen, the next player has no answer to this, but might to {other}.",
            other=named,
        )
    if harder and stuck and counted.next_size <= NEARLY_OUT and not view.stock_size:
        text = msg("The next player is down to {cards}, and this is harder to play on than {other}.")
        yield text.given(cards=n_cards(counted.next_size), other=named)
    if topples(view.pile, play.cards) and theirs is not None:
        rest = [card.rank for card in view.hand if card not in play.cards]
        if rest and 2 < rest[0] < 8 and rest[0] != other.rank:
            text = msg("Topple, then get rid of {low}. Playing {other} would end your turn.")
            yield text.given(low=of_a_rank(rest[0], rest.count(rest[0])), other=named)
        yield msg("A topple lets you go again. Playing {other} wouldn't.", other=named)
    if passes_on(view.pile, play.cards) and not passes_on(view.pile, other.cards):
        yield msg("The next player has to pick it up and miss a turn. Not so with {other}.", other=named)
    if other.rank in WORTH_SAVING and (rank not in WORTH_SAVING or other.rank == 2):
        yield WORTH_SAVING[other.rank]
    if len(play.cards) > _held(view, other.rank) and (rank not in WORTH_SAVING or other.rank in WORTH_SAVING):
        text = msg("It gets rid of {count} cards at once, more than {other} would.")
        yield text.given(count=len(play.cards), other=named)
    if JACK <= rank <= KING and other.rank < JACK and _piles_for(view, rank) < _piles_for(view, other.rank):
        yield msg("J, Q and K fit few piles while the stock lasts, so play them before {other}.", other=named)
    if rank not in WORTH_SAVING and rank < other.rank and not lower_fits(view, rank):
        yield msg("Play low while you can, and keep {other} for a higher pile.", other=named)
    if rank == 2 and (twos := _held(view, 2)) > len(play.cards) == 1:
        text = msg("You hold {twos}, so you can spare one. Only another 2 goes on it.")
        yield text.given(twos=of_a_rank(2, twos))
    if mine and theirs and 3 * mine <= 2 * theirs and stuck and not _fitting(view, other, counted.next_holds):
        yield plural(
            "Make it hard for the next player: {n} unseen card fits on this, but {more} on {other}.",
            "Make it hard for the next player: {n} unseen cards fit on this, but {more} on {other}.",
            mine,
            more=theirs,
            other=named,
        )


def _fitting(view: PaskahousuView, play: Play, ranks: Sequence[int]) -> int:
    """Count the cards that would fit once a play is made, and its player has drawn."""
    lasts = view.stock_size > max(0, view.rules.hand_size - len(view.hand) + len(play.cards))
    return sum(fits(rank, play.rank, lasts, view.rules) for rank in ranks)


def _answers(view: PaskahousuView, play: Play, counted: Counted) -> int | None:
    """Count the next player's possible answers, unless the play leaves them no pile to answer."""
    if topples(view.pile, play.cards) or passes_on(view.pile, play.cards):
        return None
    hidden = counted.unseen if len(counted.next_holds) < counted.next_size else ()
    return _fitting(view, play, (*counted.next_holds, *hidden))


def _piles_for(view: PaskahousuView, rank: int) -> int:
    """Count the top cards that a rank fits on. No ten or ace stays on top."""
    tops = (top for top in (None, *RANK_ORDER) if top not in (10, ACE))
    return sum(fits(rank, top, view.stock_size > 0, view.rules) for top in tops)
