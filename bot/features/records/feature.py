"""What the records add to the bot."""

from bot.features.records.handlers import leaderboard, replay, sharing, stats
from bot.features.records.screens.replay import on_result
from bot.features.records.store import counting, personal
from bot.ui.app import App
from bot.ui.feature import Feature
from bot.ui.handlers.welcome import ANY_TIME
from engines.text import msg


def records(app: App) -> Feature:
    app.kept.append(sharing.Shared(1000))
    return Feature(
        routes=[stats.routes, leaderboard.routes, replay.routes, sharing.routes],
        result=on_result,
        help={ANY_TIME: msg("`/stats`, `/leaderboard` and `/replay` look back at finished games.")},
        on_new_status=counting.count_result,
        export=personal.export,
        erase=personal.erase,
    )
