"""What game nights add to the bot."""

from functools import partial

from bot.features.night import store
from bot.features.night.director import Director
from bot.features.night.display import NightDisplays
from bot.features.night.events import NightEvents
from bot.features.night.handlers import evening, planning
from bot.features.night.rules.night import NIGHT
from bot.features.night.screens import private
from bot.features.night.service import Nights
from bot.features.night.threads import NightThreads
from bot.ui.app import App
from bot.ui.feature import Feature, Occasion
from bot.ui.handlers.welcome import WITH_FRIENDS
from engines.text import msg


def night(app: App) -> Feature:
    night_store = store.NightStore(app.database, app.shard)
    nights = Nights(night_store, app.tables.clock)
    displays = NightDisplays(app.publisher, nights, night_store, app.avatars, app.tables.clock)
    app.kept += [nights, displays]
    threads = NightThreads(app.client, app.readers, app.archiver)
    events = NightEvents(app.client, app.readers, nights)
    director = Director(
        nights, app.tables, threads, app.store.load, app.preferences, displays.follow, events.follow
    )
    return Feature(
        routes=[planning.routes, evening.routes],
        occasion=Occasion(
            NIGHT,
            at_stake=msg("It counts toward tonight's score too, and you sit out until you press Join."),
            lapsed=msg("The night ended before this game did."),
            details=private.details,
        ),
        result=private.on_result,
        help={WITH_FRIENDS: msg("`/night` runs a whole evening for a group.")},
        stats_line=partial(evening.stats_line, night_store),
        leave=partial(evening.leave_here, app),
        end=partial(evening.how_to_end, app),
        on_new_status=store.note_seats,
        on_downtime=night_store.forgive_downtime,
        erase=store.erase,
        alarms=[director.alarms],
        reload=nights.reload,
    )
