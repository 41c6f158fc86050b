"""Download the deck from Wikimedia Commons, keeping each file so that a later try resumes."""

import asyncio
import hashlib
from collections.abc import Callable
from io import BytesIO
from pathlib import Path

import msgspec
from PIL import Image
from yarl import URL

from bot.art.client import Client, Route, Throttled, open_session
from bot.art.mantia import FILE_NAMES, MAX_SVG_BYTES, card_named, missing_from
from bot.runtime.errors import UserError

THUMBNAIL_WIDTH = 330
"""Commons serves only some widths."""
MAX_LISTING_BYTES = 1_000_000


class _File(msgspec.Struct):
    url: str
    sha1: str
    size: int
    thumburl: str = ""

    def matches(self, svg: bytes) -> bool:
        return hashlib.sha1(svg, usedforsecurity=False).hexdigest() == self.sha1.lower()


class _Page(msgspec.Struct):
    title: str
    imageinfo: list[_File] = []  # A missing page has none.


class _Query(msgspec.Struct):
    pages: dict[str, _Page] | list[_Page]  # The API's format versions 1 and 2.


class _Refusal(msgspec.Struct):
    info: str


class _Reply(msgspec.Struct):
    query: _Query | None = None
    error: _Refusal | None = None


async def download_cards(folder: Path, route: Route, advance: Callable[[], object]) -> dict[str, bytes]:
    """Return every card's SVG, or else its PNG, fetching those that `folder` lacks.

    Once Commons refuses an original, the rest come as thumbnails. `advance` is called for each card.
    """
    cards: dict[str, bytes] = {}
    async with open_session(route) as session:
        client, originals = Client(session), True
        for card, file in (await _list_files(client, URL(route.api))).items():
            path = folder / FILE_NAMES[card]
            data = await asyncio.to_thread(_kept, path, file)
            if not data and originals:
                try:
                    data = await _original(client, file, path)
                except Throttled:
                    originals = False
            cards[card] = data or await _thumbnail(client, file, path.with_suffix(".png"))
            advance()
    return cards


async def _list_files(client: Client, api: URL) -> dict[str, _File]:
    titles = "|".join(f"File:{name}" for name in FILE_NAMES.values())
    url = api.with_query(
        action="query",
        prop="imageinfo",
        iiprop="url|sha1|size",
        iiurlwidth=THUMBNAIL_WIDTH,
        format="json",
        titles=titles,
    )
    try:
        reply = msgspec.json.decode(
            await client.get(url, "the list of cards", MAX_LISTING_BYTES), type=_Reply
        )
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise UserError(f"{api.host} did not answer with a list of cards ({error}).") from error
    if reply.query is None:
        raise UserError(
            f"{api.host} did not list the cards: {reply.error.info if reply.error else 'no reason'}."
        )
    pages = reply.query.pages
    files = {
        card: page.imageinfo[0]
        for page in (pages.values() if isinstance(pages, dict) else pages)
        if page.imageinfo and (card := card_named(page.title.removeprefix("File:")))
    }
    if missing := missing_from(files):
        raise UserError(f"{api.host} lacks {missing}.")
    for card, file in files.items():
        if file.size > MAX_SVG_BYTES:
            raise UserError(f"{FILE_NAMES[card]} is over the limit of {MAX_SVG_BYTES:,} bytes a card.")
        if any(_scheme(address) != api.scheme for address in (file.url, file.thumburl or file.url)):
            raise UserError(f"{api.host} gives no {api.scheme} address for {FILE_NAMES[card]}.")
    return files


def _scheme(address: str) -> str | None:
    try:
        return URL(address).scheme
    except ValueError:
        return None


async def _original(client: Client, file: _File, path: Path) -> bytes:
    svg = await client.get(URL(file.url), path.name, MAX_SVG_BYTES, insist=not file.thumburl)
    if not file.matches(svg):
        raise UserError(f"{path.name} arrived damaged: its SHA-1 is not the one that Commons lists.")
    await asyncio.to_thread(path.write_bytes, svg)
    return svg


async def _thumbnail(client: Client, file: _File, path: Path) -> bytes:
    png = await client.get(URL(file.thumburl or file.url), path.name, MAX_SVG_BYTES)
    if not is_png(BytesIO(png)):
        raise UserError(f"{path.name} arrived damaged: it is not a whole PNG.")
    await asyncio.to_thread(path.write_bytes, png)
    return png


def _kept(path: Path, file: _File) -> bytes:
    """Read an earlier download of a card. Give nothing if it is missing or fails its checksum."""
    path.parent.mkdir(parents=True, exist_ok=True)
    svg, png = (each.read_bytes() if each.exists() else b"" for each in (path, path.with_suffix(".png")))
    return svg if file.matches(svg) else png if is_png(BytesIO(png)) else b""


def is_png(file: Path | BytesIO) -> bool:
    try:
        with Image.open(file, formats=["PNG"]) as image:
            image.verify()
    except Exception:  # Pillow reports damage through many unrelated types.
        return False
    return True
