"""Koi-Koi, the hanafuda fishing game for two."""

from engines.game import Game
from engines.koikoi import cards, casual, drama, moves, play, rules, view, words, yaku
from engines.koikoi.expert.mind import KoiKoiMind
from engines.text import msg

GAME = Game(
    name="koikoi",
    title=msg("Koi-Koi"),
    seats=range(2, 3),
    cards=cards.DECK,
    rulebook=rules.RULEBOOK,
    start=play.start,
    parse=moves.parse,
    apply=play.apply,
    view=view.view_of,
    casual=casual.choose,
    mind=KoiKoiMind,
    stand_in=view.KoiKoiView.safe_move,
    formality=view.KoiKoiView.pointless_pick,
    label=words.label,
    narrate=words.narrate,
    moment_at=drama.moment,
    highlights=drama.highlights,
    native_names=(*((each.value, each.japanese) for each in yaku.Yaku), (yaku.BOTH_NAMES, "{japanese}")),
)
