"""Paskahousu, the Finnish shedding game."""

from engines import french
from engines.game import Game
from engines.paskahousu import casual, drama, moves, play, rules, view, words
from engines.paskahousu.expert.mind import PaskahousuMind
from engines.text import msg

GAME = Game(
    name="paskahousu",
    title=msg("Paskahousu"),
    seats=range(2, 7),
    cards=french.DECK,
    rulebook=rules.RULEBOOK,
    start=play.start,
    parse=moves.parse,
    apply=play.apply,
    view=view.view_of,
    casual=casual.choose,
    mind=PaskahousuMind,
    is_secret=moves.is_rig,
    label=words.label,
    narrate=words.narrate,
    moment_at=drama.moment,
    highlights=drama.highlights,
    headline=drama.headline,
)
