"""What the daily deal adds to the bot."""

from bot.features.daily import handlers, rules, screens, store
from bot.ui.app import App
from bot.ui.feature import Feature, Occasion
from bot.ui.handlers.welcome import ALONE
from engines.text import msg


def daily(app: App) -> Feature:
    app.kept.append(handlers.Shared(5000))
    return Feature(
        routes=[handlers.routes],
        occasion=Occasion(
            rules.DAILY, msg("Daily deal"), msg("It counts as today's attempt, and is ranked last.")
        ),
        result=screens.on_result,
        help={ALONE: msg("`/daily` is one deal a day, the same for everyone here.")},
        on_new_status=store.note_attempt,
        erase=store.erase,
    )
