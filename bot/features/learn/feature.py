"""What the lessons add to the bot."""

from bot.features.learn import handlers, screens
from bot.ui.app import App
from bot.ui.feature import Feature
from bot.ui.handlers.welcome import ALONE
from engines.text import msg


def learn(app: App) -> Feature:
    teaches = msg("`/learn` teaches a game in a few minutes.")
    return Feature(routes=[handlers.routes], game_buttons=screens.learn_button, help={ALONE: teaches})
