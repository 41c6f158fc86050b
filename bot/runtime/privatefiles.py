"""Write files that hold secrets: readable by their owner alone, and never left half written."""

import os
import re
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock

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
    sweep(path.parent)
    with tempfile.TemporaryDirectory(prefix=".cardnight-", dir=path.parent) as folder, _in_use(Path(folder)):
        scratch = Path(folder, "scratch")
        scratch.touch(PRIVATE)
        yield scratch


def sweep(folder: Path) -> None:
    """Delete the scratch files that killed processes left in a folder."""
    with suppress(OSError):
        for path in [path for path in folder.iterdir() if re.fullmatch(r"\.cardnight-\w{8}", path.name)]:
            with suppress(OSError):  # Its lock is held, or it is another user's.
                names = [each.name for each in path.iterdir()]
                if "scratch" in names and all(name.startswith("scratch") for name in names):
                    with _in_use(path):
                        pass
                    shutil.rmtree(path)


def _in_use(folder: Path) -> FileLock:
    """This lock dies with its process."""
    return FileLock(folder / "scratch.lock", timeout=0, mode=PRIVATE, thread_local=False)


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
