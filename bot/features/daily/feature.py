"""What the daily deal adds to the bot."""

from functools import partial

from bot.features.daily import handlers, rules, screens, store
from bot.ui.app import App
from bot.ui.feature import Feature, Occasion
from bot.ui.handlers.welcome import ALONE
from engines.text import msg


def daily(app: App) -> Feature:
    return Feature(
        routes=[handlers.routes],
        occasion=Occasion(rules.DAILY, msg("Daily deal"), msg("It uses up today's try, and you come last.")),
        turn=screens.on_turn,
        result=partial(screens.on_result, app.tables.clock),
        help={ALONE: msg("`/daily` is one deal a day, the same for everyone here.")},
        on_new_status=store.note_attempt,
        on_downtime=partial(store.forgive_downtime, app.shard),
        erase=store.erase,
    )
