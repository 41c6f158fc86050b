"""Write files that hold secrets: readable by their owner alone, and never left half written."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from bot.runtime.errors import UserError

PRIVATE = 0o600


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yield an empty private file, which replaces `path` unless the block raises."""
    target = Path(os.path.realpath(path))
    try:
        with scratch_beside(target) as scratch:
            yield scratch
            put_in_place(scratch, target)
    except OSError as error:
        raise UserError(f"Cannot write {path}: {error.strerror or error}.") from None


@contextmanager
def scratch_beside(path: Path) -> Iterator[Path]:
    """Yield an empty private file on the same disk as `path`. It is deleted when the block ends."""
    with tempfile.TemporaryDirectory(prefix=".cardnight-", dir=path.parent) as folder:
        scratch = Path(folder, "scratch")
        scratch.touch(PRIVATE)
        yield scratch


def put_in_place(scratch: Path, path: Path) -> None:
    """Rename a file so that a power cut leaves the old one or the new one, whole."""
    with scratch.open("rb+") as file:
        os.fsync(file.fileno())
    scratch.replace(path)
    with suppress(OSError):  # Windows cannot open a folder.
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)
