"""Reading the pictures in a zip. Nothing in it is trusted: not its sizes, counts or paths."""

import re
import stat
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from io import BufferedReader
from pathlib import Path

from eggsearch import files
from eggsearch.content.packs import limits
from eggsearch.content.packs.pack import folder_name, readable
from eggsearch.content.packs.scanning import is_picture_name, is_stray
from eggsearch.words import Text, WordedError, msg, plural

MAX_LIST_BYTES = 16_000_000
"""Of the zip's list of its files, which is read into memory in one piece."""
MAX_UNPACKED_BYTES = 8_000_000_000
MAX_GROWTH = 50
"""Pictures hardly shrink in a zip, so one that unpacks to many times its size is a trap."""
LONGEST_PART = 50

_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
"""Python unpacks the other methods without a bound on memory."""
_LOCKED, _NAME_IS_UTF8 = 0x1, 0x800
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError, OverflowError)
_UNSAFE_LETTERS = re.compile(r'[\x00-\x1f<>:"/\\|?*\ud800-\udfff]')
_WINDOWS_DEVICE = re.compile(r"(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9¹²³]) *(\.|$)", re.I)


class UnpackError(WordedError):
    """The message names the file and the cause."""


@dataclass(frozen=True, slots=True)
class Member:
    place: Path
    """Where it goes within the pack's folder. It cannot lead out of there."""
    entry: zipfile.ZipInfo


class PictureZip:
    def __init__(self, path: Path, archive: zipfile.ZipFile) -> None:
        self._archive = archive
        if len(archive.infolist()) > limits.MAX_ENTRIES:
            raise _too_many_files(path)
        found = (Member(place, e) for e in archive.infolist() if (place := _place_of(e)))
        self.members = list(found)
        _check_pictures(path, [member.entry for member in self.members])

    def read(self, member: Member) -> bytes:
        """Raises UnpackError for this picture alone."""
        entry, name = member.entry, readable(member.place.as_posix())
        if entry.file_size > limits.MAX_FILE_BYTES:
            most = limits.MAX_FILE_BYTES // 10**6
            raise UnpackError(msg('"{name}" is larger than {size} MB.', name=name, size=most))
        try:
            with self._archive.open(entry) as file:
                # In pieces, so that a picture that lies about its size is cut off there.
                return b"".join(iter(lambda: file.read(1_000_000), b""))
        except (*_DAMAGE, OSError) as error:
            raise UnpackError(msg('"{name}" is damaged in the zip.', name=name)) from error


@contextmanager
def opened(path: Path) -> Iterator[PictureZip]:
    """Raises UnpackError."""
    name = folder_name(path)
    try:
        if not path.is_file():
            raise UnpackError(msg('"{name}" is not an ordinary file.', name=name))
        file = _BoundedReader(files.retried(lambda: path.open("rb", buffering=0)))
    except OSError as error:
        cause = files.cause_of(error)
        raise UnpackError(
            msg('"{name}" cannot be read ({cause}).', name=name, cause=cause)
        ) from error
    with file:
        try:
            archive = zipfile.ZipFile(file)
        except _ReadTooLongError as error:
            raise _too_many_files(path) from error
        except (*_DAMAGE, OSError) as error:
            damaged = msg('"{name}" is a zip file that is damaged or cut off.', name=name)
            raise UnpackError(damaged) from error
        yield PictureZip(path, archive)


def safe_name(name: str) -> str:
    """One file's or folder's name that every system takes, with its ending kept."""
    name = _UNSAFE_LETTERS.sub("_", name).strip(" .") or "_"
    if len(name) > LONGEST_PART:
        name = name[: LONGEST_PART - 15] + name[-15:]
    return f"_{name}" if _WINDOWS_DEVICE.match(name) else name


class _ReadTooLongError(Exception):
    pass


class _BoundedReader(BufferedReader):
    def read(self, size: int | None = -1, /) -> bytes:
        if size is not None and size > MAX_LIST_BYTES:
            raise _ReadTooLongError
        return super().read(size)


def _too_many_files(path: Path) -> UnpackError:
    return UnpackError(
        plural(
            '"{name}" holds more than {count} file.',
            '"{name}" holds more than {count} files.',
            limits.MAX_ENTRIES,
            name=folder_name(path),
        )
    )


def _place_of(entry: zipfile.ZipInfo) -> Path | None:
    """None for all but the pictures that would count in a folder."""
    name = entry.filename
    if not entry.flag_bits & _NAME_IS_UTF8:
        # A Mac writes UTF-8 without saying so.
        with suppress(UnicodeError):
            name = name.encode("cp437").decode()
    parts = [part for part in re.split(r"[/\\]", name) if part not in ("", ".", "..")]
    is_link = stat.S_ISLNK(entry.external_attr >> 16)
    if is_link or not is_picture_name(name) or any(map(is_stray, parts)):
        return None
    return Path(*map(safe_name, parts[-limits.MAX_NESTING :]))


def _check_pictures(path: Path, entries: list[zipfile.ZipInfo]) -> None:
    name = folder_name(path)
    room = min(MAX_UNPACKED_BYTES, limits.MAX_FILE_BYTES + MAX_GROWTH * path.stat().st_size)
    problem: Text
    if not entries:
        problem = msg('"{name}" is a zip file with no pictures in it.', name=name)
    elif len(entries) > limits.MAX_PICTURES:
        problem = plural(
            '"{name}" holds more than {count} picture.',
            '"{name}" holds more than {count} pictures.',
            limits.MAX_PICTURES,
            name=name,
        )
    elif any(entry.flag_bits & _LOCKED for entry in entries):
        problem = msg('"{name}" has a password. Unpack it first, and use the folder.', name=name)
    elif any(entry.compress_type not in _METHODS for entry in entries):
        problem = msg(
            '"{name}" is packed in a rare way. Unpack it first, and use the folder.', name=name
        )
    elif sum(entry.file_size for entry in entries) > room:
        problem = msg('"{name}" would take too much room once unpacked.', name=name)
    else:
        return
    raise UnpackError(problem)
