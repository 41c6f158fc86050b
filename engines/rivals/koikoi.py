"""Koi-Koi's rivals: a rabbit, a frog, a tanuki, a boar, a fox and a crane."""

from functools import partial

from engines.koikoi.cards import Kind
from engines.koikoi.events import YakuMade
from engines.koikoi.moves import Decision, Lay, Move
from engines.koikoi.view import KoiKoiView
from engines.rivals.rival import Ladder, Rival
from engines.text import msg, term
from engines.view import Event

GAME = KoiKoiView.game


def _plays_a_prize(view: KoiKoiView, move: Move) -> bool:
    return isinstance(move, Lay) and move.card.kind in (Kind.BRIGHT, Kind.ANIMAL)


def _takes(kind: Kind, view: KoiKoiView, move: Move) -> bool:
    return not isinstance(move, Decision) and any(card.kind is kind for card in view.capture(move))


def _guards_brights(view: KoiKoiView, move: Move) -> bool:
    return not (isinstance(move, Lay) and move.card.kind is Kind.BRIGHT and not view.capture(move))


def _triumph(event: Event, seat: int) -> bool:
    return isinstance(event, YakuMade) and event.seat == seat and event.points >= 5


LADDER = Ladder(
    (
        Rival(
            "mochi",
            term("rival", "Mochi"),
            msg("Plays its brights and animals first."),
            game=GAME,
            habit=_plays_a_prize,
            care=0,
            level="beginner",
            greeting=msg("Look at my pretty cards!"),
            boast=msg("Oh! Was that good?"),
            farewell=msg("That was fun. Again?"),
        ),
        Rival(
            "kero",
            term("rival", "Kero"),
            msg("Always calls koi-koi."),
            game=GAME,
            habit=lambda view, move: move is Decision.KOIKOI,
            care=0,
            level="beginner",
            greeting=msg("I never know when to stop."),
            boast=msg("Hop, hop, hooray!"),
            farewell=msg("One hop too many."),
        ),
        Rival(
            "ponta",
            term("rival", "Ponta"),
            msg("Takes every ribbon it can."),
            game=GAME,
            habit=partial(_takes, Kind.RIBBON),
            care=0.25,
            level="casual",
            greeting=msg("Sit down. Have some tea."),
            boast=msg("Drum roll, please!"),
            farewell=msg("Well, there's still tea."),
        ),
        Rival(
            "botan",
            term("rival", "Botan"),
            msg("Takes every animal it can."),
            game=GAME,
            habit=partial(_takes, Kind.ANIMAL),
            care=0.5,
            level="skilled",
            greeting=msg("Out of my way!"),
            boast=msg("Charge!"),
            farewell=msg("I ran straight into that."),
        ),
        Rival(
            "kon",
            term("rival", "Kon"),
            msg("Takes every bright it can."),
            game=GAME,
            habit=partial(_takes, Kind.BRIGHT),
            care=0.8,
            level="skilled",
            greeting=msg("I love all that glitters."),
            boast=msg("Just as I planned."),
            farewell=msg("Outfoxed. Well played."),
        ),
        Rival(
            "tsuru",
            term("rival", "Tsuru"),
            msg("Never throws a bright away."),
            game=GAME,
            habit=_guards_brights,
            care=1,
            level="expert",
            greeting=msg("Let's watch the seasons."),
            boast=msg("Patience bears flowers."),
            farewell=msg("I bow to you."),
        ),
    ),
    _triumph,
)
