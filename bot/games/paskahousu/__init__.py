"""Paskahousu in Discord."""

from bot.games.parts import GameParts
from bot.games.paskahousu.lesson import LESSON
from bot.games.paskahousu.presenter import PaskahousuPresenter
from bot.games.paskahousu.stats import PASKAHOUSU, PaskahousuStats
from engines.paskahousu.drama import BIGGEST_PICK_UP
from engines.text import msg

PARTS = GameParts(
    PaskahousuPresenter(),
    PaskahousuStats(),
    LESSON,
    highlights=[BIGGEST_PICK_UP, PASKAHOUSU],
    last_of_the_week=msg("The week's paskahousu"),
)
