"""What exporting and erasing add to the bot."""

from bot.features.privacy import handlers, screens
from bot.features.privacy.eraser import Eraser
from bot.runtime.settings import Settings
from bot.ui.app import App
from bot.ui.feature import Feature


def privacy(app: App) -> Feature:
    settings: Settings = app.client._settings  # type: ignore[attr-defined]
    app.kept += [handlers.Exporting(), Eraser(app, settings.data_dir)]
    return Feature(routes=[handlers.routes], settings=screens.your_data(settings.contact))
