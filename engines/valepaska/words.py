"""Valepaska's moves and events in words."""

from engines.french import RANK_LETTERS, of_a_rank, symbols
from engines.paskahousu import words as paskahousu
from engines.text import Brief, Text, msg, term
from engines.valepaska import events as saw
from engines.valepaska.moves import Action, Doubt, Move, Play
from engines.valepaska.view import ValepaskaView
from engines.view import Event
from engines.words import Players, n_cards


def quoted(rank: int, count: int = 1) -> str:
    """Write a claim, so that it cannot be taken for a card."""
    return f"“{RANK_LETTERS[rank]}”" + f"×{count}" * (count > 1)


def passed_off(play: Play) -> Text:
    """Say "7♥ K♠ as two 8s"."""
    return msg("{cards} as {claim}", cards=symbols(play.cards), claim=of_a_rank(play.rank, len(play.cards)))


def label(view: ValepaskaView, move: Move) -> Text:
    if move is Action.TAKE:
        return Brief(
            msg("Pick up {count}", count=view.pile_size), msg("Take the pile ({count})", count=view.pile_size)
        )
    if move is Action.BELIEVE:
        return msg("Believe")
    if isinstance(move, Doubt):
        rank, count = view.pile[-1].rank, view.pile[-1].count
        return msg("Doubt {claim}", claim=Brief(quoted(rank, count), of_a_rank(rank, count)))
    return Brief(f"{' '.join(card.symbol for card in move.cards)} → {quoted(move.rank)}", passed_off(move))


def note(event: Event, players: Players) -> Text | None:
    """Tell an event in a word or two, to follow its mover's name."""
    match event:
        case saw.Dealt() | saw.Doubted():
            return ""  # What follows shows it.
        case saw.Claimed(_, rank, count):
            return quoted(rank, count)
        case saw.Believed():
            return term("after a name", "believed")
        case saw.Shown(seat, _, cards):
            own = term("after a name", "wrongly doubted you ({cards})")
            other = term("after a name", "wrongly doubted {name} ({cards})")
            if event.lie:
                own = term("after a name", "caught you lying ({cards})")
                other = term("after a name", "caught {name} lying ({cards})")
            return players.tell(seat, own, other, cards=symbols(cards))
        case saw.Toppled():
            return term("of the pile", "it toppled")  # The mover only believed the play that did it.
        case saw.PickedUp(_, count):
            return f"+{count}"
    return paskahousu.note(event, players)


def narrate(event: Event, players: Players) -> Text:
    tell = players.tell
    match event:
        case saw.Dealt(starter):
            return tell(starter, msg("You go first."), msg("{name} goes first."))
        case saw.Claimed(seat, rank, count):
            own, other = msg("You claimed {cards}."), msg("{name} claimed {cards}.")
            return tell(seat, own, other, cards=of_a_rank(rank, count))
        case saw.Believed(seat):
            return tell(seat, msg("You believed it."), msg("{name} believed it."))
        case saw.Doubted(seat):
            return tell(seat, msg("You doubted it."), msg("{name} doubted it."))
        case saw.Shown(seat, _, cards):
            own, other = msg("You told the truth: {cards}!"), msg("{name} told the truth: {cards}!")
            if event.lie:
                own, other = msg("You lied: {cards}!"), msg("{name} lied: {cards}!")
            return tell(seat, own, other, cards=symbols(cards))
        case saw.Toppled(seat, count):
            own, other = msg("You toppled {cards}!"), msg("{name} toppled {cards}!")
            return tell(seat, own, other, cards=n_cards(count))
        case saw.PickedUp(seat, count):
            own, other = msg("You picked up {cards}."), msg("{name} picked up {cards}.")
            return tell(seat, own, other, cards=n_cards(count))
    return paskahousu.narrate(event, players)


def hindsight(view: ValepaskaView, step: int) -> Text:
    for laid in view.own_plays:
        if laid.step == step:
            verdict = msg("🤥 A lie: {cards}.") if laid.play.lie else msg("True: {cards}.")
            return verdict.given(cards=symbols(laid.play.cards))
    return ""
