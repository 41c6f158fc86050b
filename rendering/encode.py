"""Encode canvases as files that Discord shows."""

import io
import struct
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import chain

from isal import isal_zlib
from PIL import GifImagePlugin, PngImagePlugin

from rendering.paint.canvas import Box, Canvas


@dataclass(frozen=True)
class Picture:
    """An image file, and its extension without the dot."""

    data: bytes = field(repr=False)
    extension: str


def encode_png(canvas: Canvas) -> Picture:
    """Encode a PNG. Pillow only frames the chunks: ISA-L compresses five times as fast as its zlib."""
    # Each row starts with the number of its filter. The padding of the row before supplies the 0 for "none".
    deflater, rows = isal_zlib.compressobj(1), memoryview(canvas.padded_rows())
    data = deflater.compress(b"\0") + deflater.compress(rows[:-1]) + deflater.flush()
    file = io.BytesIO()
    file.write(b"\x89PNG\r\n\x1a\n")
    PngImagePlugin.putchunk(file, b"IHDR", struct.pack(">2I5B", canvas.width, canvas.height, 8, 3, 0, 0, 0))
    PngImagePlugin.putchunk(file, b"PLTE", canvas.palette())
    PngImagePlugin.putchunk(file, b"IDAT", data)
    PngImagePlugin.putchunk(file, b"IEND")
    return Picture(file.getvalue(), "png")


Steps = Iterator[Picture | None]
"""A picture too slow to draw in one go. Each step gives None, but the last, which gives the picture."""


def encode_gif(rest: Canvas, frames: Iterable[tuple[Canvas, int]], band: Box) -> Steps:
    """Encode a GIF that plays once. A frame is a copy of `rest`, changed in the band, and its milliseconds.

    It begins as well as ends on `rest`, because a client with autoplay off shows only the first frame.
    """
    changes = []
    for canvas, duration in chain(frames, [(rest, 1000)]):
        changes += GifImagePlugin.getdata(canvas.image(band), band[:2], duration=duration, disposal=1)
        yield None
    first = rest.image()  # Only now does the shared palette hold every frame's colours.
    header, _ = GifImagePlugin.getheader(first, info={"optimize": False, "duration": 60})
    opening = GifImagePlugin.getdata(first, duration=60, disposal=1)
    yield Picture(b"".join([*header, *opening, *changes, b";"]), "gif")
