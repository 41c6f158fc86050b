"""Valepaska: Paskahousu with the cards face down, where anyone may lie and anyone may call it."""

from engines import french
from engines.game import Game
from engines.paskahousu.drama import headline
from engines.text import msg
from engines.valepaska import casual, drama, hints, levels, moves, play, rules, view, words

GAME = Game(
    name="valepaska",
    title=msg("Valepaska"),
    seats=range(3, 7),
    cards=french.DECK,
    rulebook=rules.RULEBOOK,
    start=play.start,
    parse=moves.parse,
    apply=play.apply,
    view=view.view_of,
    challenger=moves.doubter,
    casual=casual.choose,
    computer=levels.decide,
    hint=hints.hint,
    stand_in=casual.stand_in,
    label=words.label,
    narrate=words.narrate,
    hindsight=words.hindsight,
    moment_at=drama.moment,
    highlights=drama.highlights,
    headline=headline,
)
