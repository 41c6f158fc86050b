"""Valepaska in Discord."""

from bot.games.parts import GameParts
from bot.games.valepaska.lesson import LESSON
from bot.games.valepaska.presenter import ValepaskaPresenter
from bot.games.valepaska.stats import ValepaskaStats
from engines.valepaska.drama import BEST_BLUFF

PARTS = GameParts(
    ValepaskaPresenter(), ValepaskaStats(), LESSON, {"play_to_loser": False}, [BEST_BLUFF], daily=False
)
