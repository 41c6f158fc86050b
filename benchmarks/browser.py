"""The demo's page in Chromium, with one of its players."""

import shutil
import tempfile
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any

from playwright.async_api import async_playwright

from benchmarks.loopback.world import walk
from bot.commands.demo import Demo, open_demo

PHONE = 390
KEPT = 14
_DRAWN = """([id, before]) => {
    const message = document.querySelector(`.channel-message[data-message-id="${id}"]`);
    return window.simcordPreview.ready && window.simcordPreview.publishedRevision > before && message
        && [...message.querySelectorAll("img")].every(image => image.complete && image.naturalWidth);
}"""

_IN_VIEW = """id => {
    const all = [...document.querySelectorAll(".channel-message")];
    const hand = document.querySelector(`.channel-message[data-message-id="${id}"]`);
    const top = hand.querySelector(".gallery-image, .component-button").getBoundingClientRect().top;
    return all.at(-1).getBoundingClientRect().bottom - top;
}"""


class Phone:
    def __init__(self, demo: Demo, page: Any) -> None:
        self.demo, self.page, self.player = demo, page, demo.players[0]

    def messages(self) -> list[Any]:
        return list(self.demo.channel.history(viewer=self.player))

    @property
    def hand(self) -> Any:
        return next(message for message in reversed(self.messages()) if ids(message, "refresh"))

    async def element(self, message: Any) -> Any:
        """Bring the page up to date, and find a message in it."""
        revision = await self.page.evaluate("window.simcordPreview.publishedRevision")
        await self.demo.preview.refresh()
        await self.page.wait_for_function(_DRAWN, arg=[str(message.id), revision])
        return self.page.locator(f'.channel-message[data-message-id="{message.id}"]')

    def drop_old_chat(self) -> None:
        """The page is redrawn whole, so a long history is slow. What is dropped is far out of view."""
        backend = self.demo.env.backend
        for message in [each for each in self.messages() if not each.author.bot][:-KEPT]:
            del backend.messages[self.demo.channel.id][message.id]

    async def look_as(self, player: Any) -> None:
        self.player, viewer = player, str(player.id)
        await self.page.select_option("#viewer-picker", viewer, force=True)
        await self.page.wait_for_function(
            "id => window.simcordPreview.viewerId == id && window.simcordPreview.ready", arg=viewer
        )

    async def view_needed(self, message: Any) -> float:
        """Measure from the foot of the channel up to a drawn message's picture, or to a button above that."""
        return float(await self.page.evaluate(_IN_VIEW, str(message.id)))

    async def height(self, message: Any) -> float:
        return float((await (await self.element(message)).bounding_box())["height"])


def parts(message: Any) -> list[dict[str, Any]]:
    return list(walk(each if isinstance(each, dict) else each.to_dict() for each in message.components))


def ids(message: Any, action: str) -> list[str]:
    usable = (part for part in parts(message) if "custom_id" in part and not part.get("disabled"))
    return [part["custom_id"] for part in usable if part["custom_id"].split(":")[3] == action]


@asynccontextmanager
async def open_phone(width: int = PHONE, language: str = "en") -> AsyncIterator[Phone]:
    chromium = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
    with tempfile.TemporaryDirectory(prefix="cardnight-hands-") as folder:
        async with async_playwright() as playwright, open_demo(Path(folder)) as demo:
            for player in demo.players:
                await demo.env.bot.app.preferences.players.change(player.id, language=language)
            await demo.env.bot.app.preferences.servers.change(
                demo.players[0].guild.id, language=language, animations=False
            )
            browser = await playwright.chromium.launch(
                executable_path=chromium, args=["--disable-background-networking"]
            )
            page = await browser.new_page(viewport={"width": width, "height": 1400})
            await page.goto(demo.preview.url)
            await page.wait_for_function("() => window.simcordPreview?.ready")
            yield Phone(demo, page)
            await browser.close()
