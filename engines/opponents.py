"""Computer players, which see only a view."""

from collections.abc import Mapping
from math import exp
from random import Random

from engines.characters import EVERYONE, Character, Style
from engines.expert.mind import Mind
from engines.match import Match
from engines.options import quote
from engines.registry import GAMES
from engines.rivals import RIVALS, Rival
from engines.seats import seats_after
from engines.view import Move, View

LEVELS = ("beginner", "casual", "skilled", "expert")
COMPUTERS = {**EVERYONE, **RIVALS}
"""Every computer that has a name, by its key."""

BEGINNER_STRAY_ODDS = 0.6
CASUAL_STRAY_ODDS = 0.4
"""How often these levels consider other moves than the one that plain `casual` makes."""
SKILLED_CARE = 0.55
"""The share of its moves that `skilled` makes as the expert does. It makes the rest as `casual` does."""
EXPERT_STYLE_COST = 0.01
CASUAL_STYLE_COST = 0.04
"""How much of a move's score these levels give up to play in their character's style."""


def expert_move(mind: Mind, style: Style) -> tuple[int, bool]:
    """Choose a move, and say whether it is a proven win."""
    if (sure := mind.sure_win()) is not None:
        return sure, True
    if len(mind.options) == 1:
        return mind.options[0], False
    scores = mind.policy_scores(mind.options)
    return max(
        scores, key=lambda move: scores[move] + EXPERT_STYLE_COST * style.liking(mind.style(move))
    ), False


def _beginner_move(mind: Mind, style: Style) -> Move:
    """Make any move that looks reasonable."""
    moves = mind.plausible()
    odds = [exp(2 * style.liking(mind.style(move))) for move in moves]
    return mind.move(mind.random.choices(moves, odds)[0])


def _casual_move(mind: Mind, style: Style, usual: Move) -> Move:
    """Swap the usual move for one more in character, unless that is much worse."""
    plain = mind.code(usual)
    liking = {move: style.liking(mind.style(move)) for move in (plain, *mind.options)}
    if not (keener := [move for move in liking if liking[move] > liking[plain]]):
        return usual
    policy_scores = mind.policy_scores([plain, *keener])
    return mind.move(
        max(policy_scores, key=lambda move: policy_scores[move] + CASUAL_STYLE_COST * liking[move])
    )


def _rival_move(view: View, rival: Rival, random: Random) -> Move:
    """Move as the expert or as `casual`, by the rival's `care`. A move that fits its habit comes first."""
    game = GAMES[view.game]
    if view.game != rival.game or game.mind is None:
        raise ValueError(f"The rival {quote(rival.key)} plays only {rival.game}.")
    careful, usual = random.random() < rival.care, game.casual(view, random)
    if not careful and rival.habit(view, usual):
        return usual
    mind = game.mind(view, random)
    move = mind.move(expert_move(mind, rival.style)[0]) if careful else usual
    if rival.habit(view, move):
        return move
    habitual = [mind.code(each) for each in view.legal_moves() if _is_habitual(view, rival, each)]
    if not habitual:
        return move
    scores = mind.policy_scores(habitual)
    return mind.move(max(scores, key=scores.__getitem__))


def _is_habitual(view: View, rival: Rival, move: Move) -> bool:
    return not GAMES[view.game].is_secret(move) and rival.habit(view, move)


class Opponent:
    def __init__(self, level: str, character: Character | None, seed: int | str | None) -> None:
        self._level, self._character = level, character
        self._style = character.style if character else Style()
        self._random = Random(seed)

    def challenge(self, view: View) -> Move | None:
        """Out of turn, challenge the last move or let it pass."""
        return self._decide(view) if view.challenge(view.seat) and not view.my_turn else None

    def _decide(self, view: View) -> Move | None:
        computer = GAMES[view.game].computer
        return computer(view, self._level, self._style, self._random) if computer else None

    def choose(self, view: View) -> Move:
        """Choose a legal move."""
        if not view.my_turn:
            raise ValueError("An opponent needs the view of the seat to move.")
        game, character, random = GAMES[view.game], self._character, self._random
        if isinstance(character, Rival):
            return _rival_move(view, character, random)
        if game.mind is None:
            return self._decide(view) or game.casual(view, random)
        style = self._style
        if character and character.cheats and (trick := game.mind(view, random).cheat()):
            return trick
        if self._level == "expert" or (self._level == "skilled" and random.random() < SKILLED_CARE):
            mind = game.mind(view, random)
            return mind.move(expert_move(mind, style)[0])
        if self._level == "beginner" and random.random() < BEGINNER_STRAY_ODDS:
            return _beginner_move(game.mind(view, random), style)
        usual = game.casual(view, random)
        if self._level != "beginner" and character and random.random() < CASUAL_STRAY_ODDS:
            return _casual_move(game.mind(view, random), style, usual)
        return usual


def first_challenge(match: Match, players: Mapping[int, Opponent]) -> Move | None:
    """Ask the computers that are out of turn, by their seats, in playing order."""
    public = match.view(None)
    asked = (seat for seat in seats_after(public.turn or 0, public.seats) if public.challenge(seat))
    return next(filter(None, (players[s].challenge(match.view(s)) for s in asked if s in players)), None)


def opponent(name: str, seed: int | str | None = None, *, character: str | None = None) -> Opponent:
    """Make a computer player for any game. `name` is a level, or a character's key for that expert.

    A rival's key, as either `name` or `character`, gives that rival at its own strength.
    """
    if name in COMPUTERS and character is None:
        name, character = "expert", name
    if name not in LEVELS:
        known = ", ".join((*LEVELS, *COMPUTERS))
        raise ValueError(f"There is no opponent {quote(name)}. The opponents are {known}.")
    if character is not None and character not in COMPUTERS:
        known = ", ".join(COMPUTERS)
        raise ValueError(f"There is no character {quote(character)}. The characters are {known}.")
    return Opponent(name, None if character is None else COMPUTERS[character], seed)
