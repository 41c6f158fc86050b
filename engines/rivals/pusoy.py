"""Pusoy Dos's rivals: a rooster, a tarsier, a sea turtle, a carabao, a crocodile and an eagle."""

from engines.french import ACE
from engines.pusoy.events import Played
from engines.pusoy.moves import Action, Move, Play
from engines.pusoy.view import PusoyView
from engines.rivals.rival import Ladder, Rival
from engines.text import msg, term
from engines.view import Event

GAME = PusoyView.game


def _leads_its_highest(view: PusoyView, move: Move) -> bool:
    return isinstance(move, Play) and not view.to_beat and view.hand[-1] in move.cards


def _leads_one_card(view: PusoyView, move: Move) -> bool:
    return isinstance(move, Play) and not view.to_beat and len(move.cards) == 1


def _saves_aces(view: PusoyView, move: Move) -> bool:
    return not isinstance(move, Play) or len(view.hand) <= 3 or all(card.rank != ACE for card in move.cards)


def _keeps_pairs(view: PusoyView, move: Move) -> bool:
    if not isinstance(move, Play) or len(move.cards) > 1:
        return True
    return sum(card.rank == move.cards[0].rank for card in view.hand) == 1


def _triumph(event: Event, seat: int) -> bool:
    return isinstance(event, Played) and event.seat == seat and len(event.combination.cards) == 5


LADDER = Ladder(
    (
        Rival(
            "tikoy",
            term("rival", "Tikoy"),
            msg("Always leads its highest card."),
            game=GAME,
            habit=_leads_its_highest,
            care=0,
            level="beginner",
            greeting=msg("Rise and shine!"),
            boast=msg("Something to crow about!"),
            farewell=msg("I crowed too soon."),
        ),
        Rival(
            "kisap",
            term("rival", "Kisap"),
            msg("Leads only single cards."),
            game=GAME,
            habit=_leads_one_card,
            care=0.4,
            level="beginner",
            greeting=msg("So many cards!"),
            boast=msg("I didn't even blink!"),
            farewell=msg("I must have blinked."),
        ),
        Rival(
            "pawi",
            term("rival", "Pawi"),
            msg("Saves its aces for the end."),
            game=GAME,
            habit=_saves_aces,
            care=0.45,
            level="casual",
            greeting=msg("No hurry, friend."),
            boast=msg("Here comes the tide."),
            farewell=msg("The tide will turn."),
        ),
        Rival(
            "kaloy",
            term("rival", "Kaloy"),
            msg("Never splits a pair for a single."),
            game=GAME,
            habit=_keeps_pairs,
            care=0.2,
            level="casual",
            greeting=msg("Let's get to work."),
            boast=msg("A fine harvest."),
            farewell=msg("You earned that one."),
        ),
        Rival(
            "bako",
            term("rival", "Bako"),
            msg("Never passes when it can play."),
            game=GAME,
            habit=lambda view, move: move is not Action.PASS,
            care=0.8,
            level="skilled",
            greeting=msg("Come closer. I'm smiling."),
            boast=msg("Snap!"),
            farewell=msg("These tears are real."),
        ),
        Rival(
            "ulap",
            term("rival", "Ulap"),
            msg("Plays five cards whenever it can."),
            game=GAME,
            habit=lambda view, move: isinstance(move, Play) and len(move.cards) == 5,
            care=1,
            level="expert",
            greeting=msg("How high can you fly?"),
            boast=msg("Down I swoop."),
            farewell=msg("The sky is yours."),
        ),
    ),
    _triumph,
)
