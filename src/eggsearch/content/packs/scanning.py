"""Finds the pictures in a folder, without opening any."""

import os
import stat
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from eggsearch.content.packs import limits
from eggsearch.content.packs.clutter import is_clutter, without_previews
from eggsearch.content.packs.clutter import is_stray as is_stray
from eggsearch.content.packs.faults import Fault, reason
from eggsearch.content.packs.pack import (
    CARDS,
    KINDS,
    NoPicturesError,
    PackError,
    folder_name,
    problem_sentence,
)
from eggsearch.words.message import Text, msg

_READ = ".png .apng .jpg .jpeg .jpe .jfif .webp .heic .heif .hif .avif .gif .bmp .tif .tiff"
_MEANT_AS_PICTURES = ".jxl .svg .psd"  # named as unreadable, so that nobody wonders
_ENDINGS = tuple(f"{_READ} {_MEANT_AS_PICTURES}".split())


@dataclass(frozen=True, slots=True)
class Source:
    name: str
    """The path within the pack, with forward slashes."""
    kind: str
    size: int
    changed: int
    """The file's time in nanoseconds. With the size, it tells when a picture was replaced."""


@dataclass
class Scan:
    sources: list[Source] = field(default_factory=list)
    problems: list[Text] = field(default_factory=list)


def is_picture_name(name: str) -> bool:
    return name.lower().endswith(_ENDINGS)


def full_path(path: Path) -> Path:
    """Gives "." and ".." a name, but lets a link keep its own."""
    return real_path(path) if ".." in path.parts else path.absolute()


def real_path(path: Path) -> Path:
    # Path.resolve raises on a link loop before Python 3.13.
    return Path(os.path.realpath(path))


def scan_folder(folder: Path, *, loose_only: bool = False, skip: Path | None = None) -> Scan:
    """Raises PackError if the folder cannot be listed, has no pictures or passes a limit."""
    title = folder_name(folder)
    if len(folder.name) > limits.MAX_NAME:
        raise PackError(
            folder,
            msg(
                '"{name}" has a name of more than {most} letters.', name=title, most=limits.MAX_NAME
            ),
        )
    visitor = _Visitor(folder, loose_only, skip)
    try:
        visitor.visit(folder, "", _kind(folder.name, CARDS))
    except FileNotFoundError as error:
        raise NoPicturesError(folder, msg('"{name}" cannot be found.', name=title)) from error
    except OSError as error:
        if os.path.isfile(folder):  # noqa: PTH113, as Path.is_file can raise
            text = msg('"{name}" is a file, but a pack is a folder of pictures.', name=title)
            raise PackError(folder, text) from error
        raise PackError(folder, _cannot_open(title, error)) from error
    # Breadth first, so that a folder is met in its own place before a deeper link leads to it.
    for path, name, kind in visitor.waiting:
        try:
            visitor.visit(path, f"{name}/", kind)
        except OSError as error:
            visitor.scan.problems.append(_cannot_open(name, error))
    kept = without_previews([source.name for source in visitor.scan.sources])
    scan = Scan(
        [source for source in visitor.scan.sources if source.name in kept], visitor.scan.problems
    )
    if not scan.sources:
        text = msg('"{name}" has no pictures in it (PNG, JPEG, WebP or HEIC).', name=title)
        if scan.problems:
            text = msg(
                '"{name}" has no pictures within reach: {problem}',
                name=title,
                problem=scan.problems[0],
            )
        raise NoPicturesError(folder, text)
    return scan


def _cannot_open(name: str, error: OSError) -> Text:
    return problem_sentence(name, Fault.CANNOT_OPEN, reason(error))


def _kind(folder: str, inherited: str) -> str:
    name = folder.strip().casefold()
    return name if name in KINDS else inherited


class _Visitor:
    def __init__(self, root: Path, loose_only: bool, skip: Path | None) -> None:
        self.scan = Scan()
        self.waiting: list[tuple[Path, str, str]] = []
        self._root, self._title = root, folder_name(root)
        self._loose_only = loose_only
        self._entries = 0
        # A link to a folder above the pack would bring in all of its neighbours.
        self._seen = set(real_path(root).parents)
        if skip is not None:
            self._seen.add(real_path(skip))

    def visit(self, folder: Path, prefix: str, kind: str) -> None:
        if (real := real_path(folder)) in self._seen:
            return
        self._seen.add(real)
        if prefix.count("/") > limits.MAX_NESTING:
            text = msg(
                '"{name}" has folders more than {most} deep.',
                name=self._title,
                most=limits.MAX_NESTING,
            )
            raise PackError(self._root, text)
        for entry in sorted(self._list(folder), key=lambda entry: entry.name):
            name = prefix + entry.name
            is_picture = is_picture_name(entry.name)
            try:
                if entry.is_dir():
                    if not self._loose_only:
                        self.waiting.append((Path(entry.path), name, _kind(entry.name, kind)))
                elif is_picture and stat.S_ISREG((facts := entry.stat()).st_mode):
                    self._add(Source(name, kind, facts.st_size, facts.st_mtime_ns))
            except OSError as error:
                if is_picture:
                    self.scan.problems.append(_cannot_open(name, error))

    def _list(self, folder: Path) -> Iterator[os.DirEntry[str]]:
        with os.scandir(folder) as entries:
            for entry in entries:
                self._entries += 1
                if self._entries > limits.MAX_ENTRIES:
                    most = f"{limits.MAX_ENTRIES:,}"
                    text = msg(
                        '"{name}" holds more than {most} files.', name=self._title, most=most
                    )
                    raise PackError(self._root, text)
                if not is_clutter(entry, folder.name):
                    yield entry

    def _add(self, source: Source) -> None:
        if len(self.scan.sources) == limits.MAX_PICTURES:
            most = f"{limits.MAX_PICTURES:,}"
            text = msg('"{name}" holds more than {most} pictures.', name=self._title, most=most)
            raise PackError(self._root, text)
        self.scan.sources.append(source)
