"""What exporting and erasing add to the bot."""

from bot.features.privacy import handlers, screens
from bot.features.privacy.eraser import Eraser
from bot.ui.app import App
from bot.ui.feature import Feature


def privacy(app: App) -> Feature:
    app.kept += [handlers.Exporting(), eraser := Eraser(app, app.settings.data_dir)]
    return Feature(
        routes=[handlers.routes],
        settings=screens.your_data(app.settings.contact),
        start=lambda: eraser.erase_again(app.tables.clock()),
    )
