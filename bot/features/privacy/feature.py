"""What exporting and erasing add to the bot."""

from bot.features.privacy import handlers, screens
from bot.ui.app import App
from bot.ui.feature import Feature


def privacy(app: App) -> Feature:
    app.kept.append(handlers.Exporting())
    return Feature(routes=[handlers.routes], settings=screens.SETTINGS)
