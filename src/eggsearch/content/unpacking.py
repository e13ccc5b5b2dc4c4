"""A pack is a folder. This makes one out of a zip, or out of single pictures."""

import hashlib
import shutil
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path
from tempfile import mkdtemp

from eggsearch import files
from eggsearch.content import zips
from eggsearch.content.packs import limits
from eggsearch.content.packs.pack import folder_name
from eggsearch.content.packs.scanning import is_picture_name
from eggsearch.content.paths import picture_ending
from eggsearch.content.zips import UnpackError, safe_name
from eggsearch.words import Text, msg

MARK = ".from-zip"
"""A file in the pack's folder that tells which zip it came from."""


@dataclass
class Progress:
    """Shared between the thread that copies and the screen that shows it."""

    done: int = 0
    total: int = 0
    is_cancelled: bool = False
    left_out: list[Text] = field(default_factory=list)


class CancelledError(Exception):
    pass


def unpack_zip(path: Path, parent: Path, progress: Progress) -> Path:
    """Gives a folder in `parent`, which appears whole or not at all. The same zip gets the same.

    Raises UnpackError or CancelledError.
    """
    with zips.opened(path) as archive, _writing_to(parent):
        listing = [(m.entry.filename, m.entry.CRC) for m in archive.members]
        mark = hashlib.sha256(ascii(listing).encode()).hexdigest().encode()
        folder = _folder_for(mark, parent / safe_name(path.stem))
        if files.exists(folder):
            return folder
        parent.mkdir(parents=True, exist_ok=True)
        # The dot hides it from the list of packs until it is whole.
        draft = Path(mkdtemp(prefix=".unpacking-", dir=parent))
        try:
            _unpack(archive, draft, progress)
            files.write_whole(draft / MARK, mark)
            files.move(draft, folder)
        finally:
            shutil.rmtree(draft, ignore_errors=True)
        return folder


def copy_pictures(paths: Sequence[Path], folder: Path, progress: Progress) -> Path:
    """Adds them to `folder`, and gives it. Raises UnpackError or CancelledError."""
    progress.total = len(paths)
    for path in paths:
        with _one_picture(progress):
            name, content = _read_picture(path)
            with _writing_to(folder):
                _add(folder / name, content)
    _check_that_any_came(progress)
    return folder


def _unpack(archive: zips.PictureZip, folder: Path, progress: Progress) -> None:
    progress.total = len(archive.members)
    for member in archive.members:
        with _one_picture(progress):
            _add(folder / member.place, archive.read(member))
    _check_that_any_came(progress)


@contextmanager
def _one_picture(progress: Progress) -> Iterator[None]:
    if progress.is_cancelled:
        raise CancelledError
    try:
        yield
    except UnpackError as error:
        progress.left_out.append(error.text)
    progress.done += 1


def _check_that_any_came(progress: Progress) -> None:
    if len(progress.left_out) == progress.total:
        raise UnpackError(progress.left_out[0])


@contextmanager
def _writing_to(folder: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        cause = files.cause_of(error)
        raise UnpackError(
            msg("Nothing can be written to {folder} ({cause}).", folder=str(folder), cause=cause)
        ) from error


def _read_picture(path: Path) -> tuple[str, bytes]:
    name, most = folder_name(path), limits.MAX_FILE_BYTES
    try:
        if not path.is_file():
            raise UnpackError(msg('"{name}" is not an ordinary file.', name=name))
        if path.stat().st_size > most:
            raise UnpackError(
                msg('"{name}" is larger than {size} MB.', name=name, size=most // 10**6)
            )
        if not (ending := picture_ending(path)):
            raise UnpackError(msg('"{name}" is no picture that the game can read.', name=name))
        new_name = path.name if is_picture_name(path.name) else path.name + ending
        return safe_name(new_name), files.read_bytes(path, most)
    except OSError as error:
        cause = files.cause_of(error)
        raise UnpackError(
            msg('"{name}" cannot be read ({cause}).', name=name, cause=cause)
        ) from error


def _add(path: Path, content: bytes) -> None:
    """A different picture of the same name is never replaced. The same one is not added twice."""
    for number in count(1):
        place = path.with_stem(f"{path.stem} {number}") if number > 1 else path
        if files.write_new(place, content, sync=False) or _holds(place, content):
            return


def _folder_for(mark: bytes, wanted: Path) -> Path:
    names = (wanted.with_name(f"{wanted.name} {n}") if n > 1 else wanted for n in count(1))
    return next(each for each in names if not files.exists(each) or _holds(each / MARK, mark))


def _holds(path: Path, content: bytes) -> bool:
    with suppress(OSError):
        return path.stat().st_size == len(content) and files.read_bytes(path) == content
    return False
