"""What the coach adds to the bot."""

from bot.features.coach.handlers import hint, practice, review
from bot.features.coach.rules.practice import PRACTICE
from bot.features.coach.rules.review import Queue
from bot.features.coach.screens.hint import on_turn
from bot.features.coach.screens.practice import on_result
from bot.features.coach.thinker import Thinker
from bot.ui.app import App
from bot.ui.feature import Feature, Occasion
from engines.text import term


def coach(app: App) -> Feature:
    app.kept += [Thinker(), Queue()]
    return Feature(
        routes=[hint.routes, practice.routes, review.routes],
        occasion=Occasion(PRACTICE, term("a game that counts for nothing", "Practice")),
        turn=on_turn,
        result=on_result,
        close=lambda: app.find(Thinker).close(),
    )
