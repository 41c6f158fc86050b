"""What the home channel adds to the bot."""

from functools import partial

from bot.features.home import handlers, screens
from bot.features.home.display import Mornings
from bot.ui.app import App
from bot.ui.feature import Feature


def home(app: App) -> Feature:
    app.kept.append(mornings := Mornings(app))
    return Feature(
        routes=[handlers.routes],
        server_settings=partial(handlers.setting, app),
        hello=screens.HELLO,
        alarms=[mornings.alarms],
        reload=mornings.reload,
    )
