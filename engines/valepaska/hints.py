"""The expert's move, and a reason that the player can check."""

from engines.french import rank_plural
from engines.text import Text, msg, sentences
from engines.valepaska import expert
from engines.valepaska.counting import accounted_for, lie_chance, must_be_a_lie
from engines.valepaska.moves import Doubt, Move, Play
from engines.valepaska.state import Top
from engines.valepaska.view import ValepaskaView
from engines.words import n_cards, percent


def hint(view: ValepaskaView) -> tuple[Move, Text]:
    scores = expert.scores(view)
    move = max(scores, key=scores.__getitem__)
    assert move is not None
    return move, _for_play(view, move) if isinstance(move, Play) else _for_answer(view, move)


def _for_lie(view: ValepaskaView, play: Play) -> Text:
    if not any(map(view.of_rank, view.claims)):
        return msg("Nothing of yours fits, so any play is a lie.")
    if not view.pile:
        return msg("There's no pile yet, so it's the cheapest time to lie.")
    if all(3 <= card.rank <= 7 for card in play.cards if card.rank != play.rank):
        return msg("A lie gets rid of low cards, which rarely fit.")
    if set(view.of_rank(play.rank)) - set(play.cards):
        return msg("This way you keep the real thing for later.")
    return msg("The expert would risk a lie.")


def _for_play(view: ValepaskaView, play: Play) -> Text:
    cards = n_cards(view.pile_size + len(play.cards))
    if play.lie:
        return sentences(_for_lie(view, play), msg("If caught, you pick up {cards}.", cards=cards))
    if len(play.cards) == len(view.hand) and not view.stock_size:
        return msg("It's true, so you go out whether or not they doubt.")
    if view.would_topple(play.rank, len(play.cards)):
        return msg("It's true, so it topples, or else whoever doubts it picks up {cards}.", cards=cards)
    return msg("It's true, so whoever doubts it picks up {cards}.", cards=cards)


def _for_answer(view: ValepaskaView, move: Move) -> Text:
    claim = view.pile[-1]
    if isinstance(move, Doubt) and must_be_a_lie(view):
        text = msg("You hold or have just laid {count} of the {ranks}, so it must be a lie.")
        return text.given(count=accounted_for(view, claim.rank), ranks=rank_plural(claim.rank))
    if isinstance(move, Doubt) and not view.hand_sizes[claim.seat]:
        return msg("Those are their last cards. They're out unless it's a lie and someone calls it.")
    chance = min(90, max(10, 10 * round(10 * lie_chance(view))))
    text = msg("The expert thinks it's about {chance} likely to be a lie. A wrong doubt costs {cards}.")
    if isinstance(move, Doubt) and view.top is not Top.HELD and not any(map(view.of_rank, view.claims)):
        return msg("Nothing of yours fits, and a wrong doubt costs no more than taking the pile.")
    if isinstance(move, Doubt) and chance < 50:
        text = msg("It's probably true, but a {chance} chance of catching a lie is worth risking {cards}.")
    return text.given(chance=percent(chance), cards=n_cards(view.pile_size))
