"""Pusoy Dos, the Filipino climbing game, and its cousin Big Two."""

from engines import french
from engines.game import Game
from engines.pusoy import casual, drama, moves, play, rules, view, words
from engines.pusoy.expert.mind import PusoyMind
from engines.text import msg

GAME = Game(
    name="pusoy",
    title=msg("Pusoy Dos"),
    seats=range(2, 5),
    cards=french.DECK,
    rulebook=rules.RULEBOOK,
    start=play.start,
    parse=moves.parse,
    apply=play.apply,
    view=view.view_of,
    casual=casual.choose,
    mind=PusoyMind,
    label=words.label,
    narrate=words.narrate,
    moment_at=drama.moment,
    highlights=drama.highlights,
)
