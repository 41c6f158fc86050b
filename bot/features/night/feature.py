"""What game nights add to the bot."""

from functools import partial

from bot.features.night import handlers, screens, store
from bot.features.night.director import Director
from bot.features.night.display import NightDisplays
from bot.features.night.rules.night import NIGHT
from bot.features.night.service import Nights
from bot.features.night.threads import NightThreads
from bot.ui.app import App
from bot.ui.feature import Feature, Occasion
from bot.ui.handlers.welcome import WITH_FRIENDS
from engines.text import msg


def night(app: App) -> Feature:
    night_store = store.NightStore(app.database, app.shard)
    nights = Nights(night_store, app.tables.clock)
    displays = NightDisplays(app.publisher, nights, night_store, app.tables.clock)
    app.kept += [nights, displays]
    threads = NightThreads(app.client, app.readers, app.archiver)
    return Feature(
        routes=[handlers.routes],
        occasion=Occasion(
            NIGHT, lapsed=msg("The night ended before this game did."), details=screens.details
        ),
        result=screens.on_result,
        help={WITH_FRIENDS: msg("`/night` runs a whole evening for a group.")},
        stats_line=partial(handlers.stats_line, night_store),
        leave=partial(handlers.leave_here, app),
        on_new_status=store.note_seats,
        on_downtime=night_store.forgive_downtime,
        erase=store.erase,
        alarms=[Director(nights, app.tables, threads, app.store.load, displays.follow).alarms],
        reload=nights.reload,
    )
