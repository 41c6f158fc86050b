"""Build the bot's parts, and connect them to each other."""

from collections.abc import Awaitable, Callable
from functools import partial

import discord

from bot.art import Art, Route
from bot.gateway.clock import Clock
from bot.gateway.features import FEATURES
from bot.host.alerts import Alerts
from bot.host.status import BotStatus
from bot.runtime.background import Background
from bot.runtime.settings import Settings
from bot.storage.database import Database
from bot.storage.messages import MessageStore
from bot.storage.preferences import Preferences
from bot.storage.presets import Presets
from bot.storage.selections import Selections
from bot.storage.tables import TableStore
from bot.tables.delivery import Delivery
from bot.tables.leaving import follow_delivery
from bot.tables.service import Tables
from bot.tables.table import OPEN
from bot.ui.app import App
from bot.ui.avatars import Avatars
from bot.ui.faces import FaceEmoji
from bot.ui.feature import Feature
from bot.ui.owner import tell_owner
from bot.ui.publishing.context import Context
from bot.ui.publishing.dispatcher import Dispatcher
from bot.ui.publishing.publisher import Publisher
from bot.ui.publishing.tokens import Tokens
from bot.ui.readers import Readers
from bot.ui.threads import Archiver


def build_app(
    client: discord.Client,
    settings: Settings,
    clock: Clock,
    dispatcher: Dispatcher,
    status: Callable[[], Awaitable[BotStatus]],
) -> App:
    database, chores = Database(settings.database_url), Background()
    store, preferences, selections = TableStore(database), Preferences(database), Selections(database)
    tables, art = Tables(store, clock), Art(settings.data_dir, Route(settings.contact, settings.proxy))
    readers = Readers(preferences, art, FaceEmoji(client, chores, clock, uploads=settings.shard.number == 0))

    async def report(table_id: str, channel_id: int, delivery: Delivery) -> None:
        await tables.change(table_id, lambda t, now: follow_delivery(t, channel_id, delivery, now))

    features, avatars, message_store = list[Feature](), Avatars(chores), MessageStore(database)
    context = Context(
        client=client,
        clock=clock,
        read_table=tables.get,
        report=report,
        message_store=message_store,
        tokens=Tokens(message_store, dispatcher),
        preferences=preferences,
        selections=selections,
        readers=readers,
        avatars=avatars,
        dispatcher=dispatcher,
        features=features,
    )
    app = App(
        client=client,
        settings=settings,
        database=database,
        store=store,
        tables=tables,
        preferences=preferences,
        presets=Presets(database),
        selections=selections,
        art=art,
        readers=readers,
        avatars=avatars,
        publisher=Publisher(context),
        archiver=Archiver(client, chores, store.open_in_channel),
        alerts=Alerts(settings.data_dir, chores, partial(tell_owner, client)),
        status=status,
        chores=chores,
        features=features,
    )
    tables.overloaded = lambda: dispatcher.overloaded
    tables.listeners.append(app.publisher.table_changed)
    tables.listeners.append(
        lambda t: None if t.status in OPEN else app.archiver.look_later(t.channel_id or 0)
    )
    avatars.on_arrival.append(app.publisher.avatar_arrived)
    store.on_damaged.append(partial(_tell_of_damage, app.alerts))
    features += [build(app) for build in FEATURES]
    store.on_new_status += [feature.on_new_status for feature in features]
    return app


def _tell_of_damage(alerts: Alerts, table_id: str) -> None:
    text = (
        f"Game {table_id} is damaged, and is set aside. `cardnight doctor` checks the rest of the database."
    )
    alerts.tell(f"damaged-{table_id}", text)
