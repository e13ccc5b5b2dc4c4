"""What a pack is, and how its pictures are named."""

import hashlib
import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from eggsearch.content.packs import limits
from eggsearch.rules.house import Point

CARDS = "cards"
ROOMS = "rooms"
KINDS = (CARDS, ROOMS)

_ID_DIGITS = 24
_ID = re.compile(rf"pack-[0-9a-f]{{{_ID_DIGITS}}}")


class PackError(Exception):
    """A whole folder cannot be used. The cause reads on from the folder's name."""

    def __init__(self, folder: Path, cause: str) -> None:
        super().__init__(folder, cause)
        self.folder = folder
        self.cause = cause

    def __str__(self) -> str:
        return f'"{folder_name(self.folder)}" {self.cause}.'


class NoPicturesError(PackError):
    """The folder is empty or has gone."""


class PictureError(Exception):
    """One picture cannot be used. The message reads on from the file's name."""


@dataclass(frozen=True)
class Pack:
    name: str
    folder: Path
    cards: tuple[str, ...]
    rooms: Mapping[str, tuple[Point, ...]]
    """Each room's slots."""
    problems: tuple[str, ...]
    is_ready: bool
    """False while pictures wait to be imported. Until then only the imported ones are listed."""


def is_picture_id(text: str) -> bool:
    return _ID.fullmatch(text) is not None


def picture_id(path: Path) -> str:
    """Saves hold these ids, so the recipe must never change."""
    try:
        if path.stat().st_size > limits.MAX_FILE_BYTES:
            raise PictureError(f"is larger than {limits.MAX_FILE_BYTES // 10**6} MB")
        with path.open("rb") as file:
            return f"pack-{hashlib.file_digest(file, 'sha256').hexdigest()[:_ID_DIGITS]}"
    except OSError as error:
        raise PictureError(cannot_open(error)) from error


def cannot_open(error: OSError) -> str:
    return f"cannot be opened ({reason(error)})"


def reason(error: OSError) -> str:
    return (error.strerror or "unknown fault").lower().rstrip(".")


def folder_name(folder: Path) -> str:
    return readable(folder.name or str(folder))


def readable(name: str) -> str:
    """A file's name may hold control characters and stray bytes, which no font can draw."""
    letters = unicodedata.normalize("NFC", name)
    text = "".join("?" if unicodedata.category(c) in ("Cc", "Cs") else c for c in letters)
    half = limits.MAX_NAME // 2
    return text if len(text) <= limits.MAX_NAME else f"{text[: half - 1]}…{text[-half:]}"


def problem_sentence(name: str, cause: str) -> str:
    return f'"{readable(name)}" {cause}.'
