"""Koi-Koi in Discord."""

from bot.games.koikoi.lesson import LESSON
from bot.games.koikoi.presenter import KoiKoiPresenter
from bot.games.koikoi.stats import KoiKoiStats
from bot.games.parts import GameParts
from engines.koikoi.drama import BIGGEST_YAKU

PARTS = GameParts(KoiKoiPresenter(), KoiKoiStats(), LESSON, {"rounds": 3}, [BIGGEST_YAKU])
