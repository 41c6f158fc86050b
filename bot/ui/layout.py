"""Build a Components V2 message from a screen, within Discord's limits."""

import asyncio
import logging
import re
from collections.abc import Iterable, Iterator
from io import BytesIO
from typing import Any, NamedTuple

import discord
from discord import ui

from bot.blocks.screen import (
    Block,
    Button,
    Download,
    Faces,
    Image,
    InFull,
    Item,
    Menu,
    Row,
    Screen,
    Section,
    rows,
)
from bot.ui.readers import Reader
from engines.text import Text
from rendering import Look, Picture

log = logging.getLogger(__name__)

MOST_TEXT = 4000
_BLACK_SUITS = {ord(suit): f"{suit}\N{VARIATION SELECTOR-15}" for suit in "♠♣"}
"""As emoji these are black, and vanish on Discord's dark theme. The selector asks for the text's colour."""
_SECOND_STOP = re.compile("(?<=[.!。！])[.。]")
"""Alt text puts a stop after each fact, and some facts are sentences."""


class Payload(NamedTuple):
    """It serves one request: a file cannot be sent twice."""

    view: ui.LayoutView
    files: list[discord.File]

    def close(self) -> None:
        """Free it now. discord.py leaves its parts in cycles, which would wait for the collector."""
        for item in self.view.children:
            if isinstance(item, ui.ActionRow):
                item.clear_items()
        self.view.clear_items()
        for file in self.files:
            file.close()
            file.fp.close()


async def build(screen: Screen, reader: Reader) -> Payload:
    payload = Payload(ui.LayoutView(timeout=None), [])
    for block in _in_rows(screen.blocks, reader):
        if item := await _item(block, reader, payload.files):
            payload.view.add_item(item)
    texts = [item for item in payload.view.walk_children() if isinstance(item, ui.TextDisplay)]
    while (excess := sum(_length(text.content) for text in texts) - MOST_TEXT) > 0:
        longest = max(texts, key=lambda text: len(text.content))
        longest.content = clip(longest.content, max(_length(longest.content) - excess, 100))
    payload.view.stop()  # Clicks go through the router, so discord.py must not keep the view.
    return payload


def clip(text: str, most: int) -> str:
    if _length(text) <= most:
        return text
    return text.encode("utf-16-le")[: 2 * most - 2].decode("utf-16-le", "ignore") + "…"


def button(spec: Button, reader: Reader) -> ui.Button[Any]:
    style = discord.ButtonStyle[spec.style.value]
    emoji = _emoji(spec, reader)
    text = spec.face.label if spec.face and emoji else spec.label
    label = clip(reader.plain(text).translate(_BLACK_SUITS), 80)
    return ui.Button(label=label, emoji=emoji, custom_id=spec.id, style=style, disabled=spec.disabled)


def _emoji(spec: Button, reader: Reader) -> str | None:
    return reader.faces.get(spec.face.card) if spec.face and not reader.text_only else None


def _in_rows(blocks: Iterable[Block], reader: Reader) -> Iterator[Item]:
    for block in blocks:
        if isinstance(block, Faces):
            yield from rows(block.buttons, 4 if all(_emoji(each, reader) for each in block.buttons) else 3)
        else:
            yield block


def _length(text: str) -> int:
    """Count in UTF-16 units, the strictest reading of Discord's limits."""
    return len(text.encode("utf-16-le")) // 2


async def _item(block: Item, reader: Reader, files: list[discord.File]) -> ui.Item[Any] | None:
    match block:
        case Row(buttons):
            return ui.ActionRow(*(button(each, reader) for each in buttons)) if buttons else None
        case Section(text, accessory):
            return ui.Section(_text(text, reader), accessory=button(accessory, reader))
        case Menu():
            return ui.ActionRow(_select(block, reader)) if block.choices else None
        case Image() if reader.text_only:
            return await _item(block.instead(), reader, files)
        case Image():
            return await _gallery(block, reader, files)
        case InFull(text):
            return await _item(text, reader._replace(text_only=True), files)
        case Download(name, data):
            files.append(discord.File(BytesIO(data), name))
            return ui.File(f"attachment://{name}")
    return words if (words := _text(block, reader)).content.strip() else None


def _text(text: Text, reader: Reader) -> ui.TextDisplay[Any]:
    return ui.TextDisplay(reader.markdown(text).translate(_BLACK_SUITS))


def _select(menu: Menu, reader: Reader) -> ui.Select[Any]:
    options = [
        discord.SelectOption(
            label=clip(reader.plain(choice.label).translate(_BLACK_SUITS), 100),
            value=choice.value,
            description=clip(reader.plain(choice.help), 100) or None,
            default=choice.chosen,
        )
        for choice in menu.choices
    ]
    return ui.Select(
        custom_id=menu.id,
        placeholder=clip(reader.plain(menu.placeholder), 150),
        options=options,
    )


async def _draw(image: Image, look: Look) -> Picture | None:
    """Other tables' clicks are served between the steps of an animation."""
    drawing = image.draw(look)
    if not isinstance(drawing, Iterator):
        return drawing
    for picture in drawing:
        if picture:
            return picture
        await asyncio.sleep(0)
    return None


async def _gallery(image: Image, reader: Reader, files: list[discord.File]) -> ui.Item[Any] | None:
    try:
        picture = await _draw(image, reader.look)
    except Exception:
        log.exception("A picture could not be drawn, so words take its place")
        return await _item(InFull(image.instead()), reader, files)
    if picture is None:
        return None
    name = f"cards{len(files) + 1}.{picture.extension}"
    alt = clip(_SECOND_STOP.sub("", reader._replace(text_only=True).plain(image.alt)), 1024)
    files.append(discord.File(BytesIO(picture.data), name, description=alt))
    return ui.MediaGallery(discord.MediaGalleryItem(f"attachment://{name}", description=alt))
