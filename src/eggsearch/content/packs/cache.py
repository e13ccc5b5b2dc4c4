"""The fitted pictures, filed by id. All packs share them."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from eggsearch.content.packs.files import (
    file_names,
    read_json,
    write_json,
)
from eggsearch.content.packs.pack import KINDS, ROOMS, is_picture_id
from eggsearch.files import sweep, write_whole
from eggsearch.rules.house import Point

VERSION = 1

_LARGE, _SMALL, _NOTES = ".jpg", ".small.jpg", ".json"
DAMAGE = (KeyError, TypeError, ValueError, AttributeError, OverflowError)
"""What reading JSON of the wrong shape raises."""


@dataclass(frozen=True, slots=True)
class Notes:
    slots: tuple[Point, ...]
    colours: Mapping[str, float]


@dataclass(frozen=True, slots=True)
class Prepared:
    large: bytes
    small: bytes
    notes: Notes


class PictureCache:
    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def path(self, picture: str, kind: str, small: bool) -> Path | None:
        # The id may come from somebody else's save, and must not name any other file.
        if kind in KINDS and is_picture_id(picture):
            path = self._file(picture, kind, _SMALL if small else _LARGE)
            with suppress(OSError):
                return path if path.stat().st_size else None
        return None

    def notes(self, picture: str, kind: str) -> Notes | None:
        if is_picture_id(picture):
            with suppress(*DAMAGE):
                return read_notes(read_json(self._file(picture, kind, _NOTES), VERSION), kind)
        return None

    def has_images(self, picture: str, kind: str) -> bool:
        return all(self.path(picture, kind, small) for small in (False, True))

    def stock(self) -> set[tuple[str, str]]:
        """The id and kind of every picture that has all its files."""
        found = set()
        for kind in KINDS:
            names = file_names(self._folder / kind)
            for picture in {name.partition(".")[0] for name in names}:
                if all(picture + ending in names for ending in (_LARGE, _SMALL, _NOTES)):
                    found.add((picture, kind))
        return found

    def store(self, picture: str, kind: str, prepared: Prepared) -> None:
        write_whole(self._file(picture, kind, _LARGE), prepared.large)
        write_whole(self._file(picture, kind, _SMALL), prepared.small)
        notes = {"slots": prepared.notes.slots, "colours": prepared.notes.colours}
        write_json(self._file(picture, kind, _NOTES), notes, VERSION)

    def tidy(self) -> None:
        sweep(self._folder, subfolders=True)

    def _file(self, picture: str, kind: str, ending: str) -> Path:
        return self._folder / kind / (picture + ending)


def read_notes(stored: Any, kind: str) -> Notes:
    colours = {name: _share(share) for name, share in stored["colours"].items()}
    return Notes(read_slots(stored["slots"], kind), colours)


def read_slots(stored: Any, kind: str) -> tuple[Point, ...]:
    slots = tuple((_share(x), _share(y)) for x, y in stored)
    if len(slots) != (1 if kind == ROOMS else 0):
        raise ValueError("wrong number of slots")
    return slots


def _share(stored: Any) -> float:
    if not 0 <= stored <= 1:
        raise ValueError("not a share")
    return float(stored)
