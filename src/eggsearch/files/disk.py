"""Reading and changing files so that a kill, a full disk or a virus scanner spoils none."""

import errno
import os
import shutil
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from io import BytesIO
from pathlib import Path
from typing import BinaryIO, TypeVar

T = TypeVar("T")
_RETRY_PAUSES = (0.01, 0.03, 0.1, 0.2)
_BUSY = frozenset({errno.EBUSY, errno.EAGAIN})
_DRAFT_SUFFIX = ".eggsearch-tmp"
_ABANDONED_SECONDS = 3600


def retried(attempt: Callable[[], T]) -> T:
    """Windows refuses a file for as long as a virus scanner or another program holds it."""
    for pause in _RETRY_PAUSES:
        try:
            return attempt()
        except OSError as error:
            if not isinstance(error, PermissionError) and error.errno not in _BUSY:
                raise
        time.sleep(pause)
    return attempt()


def read_bytes(path: Path, most: int = -1) -> bytes:
    """The whole file, or its first `most` bytes. Raises OSError."""

    def read() -> bytes:
        with path.open("rb") as file:
            return file.read(most)

    return retried(read)


def write_whole(path: Path, content: bytes, *, sync: bool = True) -> None:
    """Makes or replaces the file, and any folder above it. Raises OSError.

    `sync` waits until a power cut could not undo it. Leave it out for what can be made again.
    """
    with _draft(path, BytesIO(content), sync) as draft:
        move(draft, path)


def write_new(path: Path, content: bytes, *, sync: bool = True) -> bool:
    """Like `write_whole`, but it never replaces a file: False if the name is taken."""
    if exists(path):
        return False
    with _draft(path, BytesIO(content), sync) as draft:
        try:
            path.hardlink_to(draft)
        except FileExistsError:
            return False
        except OSError:
            return _move_to_free_name(draft, path)
    return True


def copy_whole(source: Path, target: Path) -> None:
    """Like `write_whole`, for a file of any size."""
    with retried(lambda: source.open("rb")) as content, _draft(target, content, True) as draft:
        move(draft, target)


def move(source: Path, target: Path) -> None:
    retried(lambda: source.replace(target))


def exists(path: Path) -> bool:
    """Unlike Path.exists before Python 3.14, it does not raise in a forbidden folder."""
    return os.path.lexists(path)


def discard(path: Path) -> None:
    with suppress(OSError):
        path.unlink()


def sweep(folder: Path, *, subfolders: bool = False) -> None:
    """Removes the drafts that killed runs left. A fresh one may be another running copy's."""
    find = folder.rglob if subfolders else folder.glob
    with suppress(OSError):
        for draft in find(f".*{_DRAFT_SUFFIX}"):
            if time.time() - draft.stat().st_mtime > _ABANDONED_SECONDS:
                discard(draft)


@contextmanager
def _draft(path: Path, content: BinaryIO, sync: bool) -> Iterator[Path]:
    path.parent.mkdir(parents=True, exist_ok=True)
    # Beside its target, because a move is atomic only within one disk.
    draft = path.with_name(f".{os.urandom(8).hex()}{_DRAFT_SUFFIX}")
    try:
        with draft.open("xb") as file:
            shutil.copyfileobj(content, file)
            if sync:
                file.flush()
                os.fsync(file.fileno())
        yield draft
    finally:
        if exists(draft):
            discard(draft)


def _move_to_free_name(draft: Path, path: Path) -> bool:
    """For memory sticks, which have no hard links: an empty file holds the name meanwhile."""
    try:
        path.touch(exist_ok=False)
    except FileExistsError:
        return False
    try:
        move(draft, path)
    except OSError:
        discard(path)
        raise
    return True
