"""Valepaska's house rules, and what may be claimed on what."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from engines.french import ACE
from engines.options import Preset, Rulebook, Value
from engines.paskahousu import rules as paskahousu
from engines.paskahousu.rules import RANK_ORDER, Rules
from engines.text import msg
from engines.valepaska.events import Claimed

HAND_SIZE = 5
MOST_CARDS = 4
TOPPLERS = (10, ACE)

_SHARED = {option.key: option for option in paskahousu.RULEBOOK.options}
RULEBOOK = Rulebook(
    presets=(Preset("standard", msg("Standard"), msg("Keep going until only one player has cards.")),),
    options=(replace(_SHARED["play_to_loser"], choices=(True, False)), _SHARED["courts_from"]),
)


def rules_of(values: Mapping[str, Value]) -> Rules:
    """Claims go by Paskahousu's table, so its rules serve."""
    return Rules(**paskahousu.RULEBOOK.public(paskahousu.RULEBOOK.resolve(values, 0)))


def claims(top: int | None, stock_lasts: bool, rules: Rules) -> list[int]:
    """List the ranks that may be claimed on `top`, which is None for an empty pile."""
    if top is None:
        return [rank for rank in RANK_ORDER if rank not in TOPPLERS]
    return [rank for rank in RANK_ORDER if paskahousu.fits(rank, top, stock_lasts, rules)]


def topples(pile: Sequence[Claimed]) -> bool:
    """Say whether the top claim clears its pile: tens, aces, or four of a rank, except twos."""
    ranks = [claim.rank for claim in pile[-4:] for _ in range(claim.count)]
    return ranks[-1] in TOPPLERS or (ranks[-1] != 2 and ranks[-4:] == ranks[-1:] * 4)
