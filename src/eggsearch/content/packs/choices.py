"""What the players have chosen about their pictures: crops, and what stays out of the game."""

import hashlib
import json
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import astuple, dataclass, field
from pathlib import Path

from eggsearch.content.packs.cache import DAMAGE
from eggsearch.content.packs.crops import Crop, read_crop
from eggsearch.content.packs.files import write_json
from eggsearch.content.packs.pack import PackError
from eggsearch.content.packs.scanning import Scan
from eggsearch.files import cause_of, read_bytes, write_whole
from eggsearch.words.message import Text, msg

VERSION = 1


@dataclass
class PictureChoices:
    crops: dict[str, Crop] = field(default_factory=dict)
    left_out: set[str] = field(default_factory=set)
    """Like the crops, by picture key, so that they outlast a renamed file or pack."""
    forgotten: dict[str, str] = field(default_factory=dict)
    """Each folder's fingerprint when it was forgotten. With other pictures, it is back."""


class ChoicesFile:
    def __init__(self, path: Path) -> None:
        self._path = path

    def read(self) -> PictureChoices:
        with suppress(OSError, PackError, RecursionError, *DAMAGE):
            return self._parsed(read_bytes(self._path))
        return PictureChoices()

    @contextmanager
    def changing(self) -> Iterator[PictureChoices]:
        """Raises PackError if the change cannot be stored."""
        try:
            choices = self._read_to_replace()
            yield choices
            content = {
                "crops": {key: astuple(crop) for key, crop in choices.crops.items()},
                "left_out": sorted(choices.left_out),
                "forgotten": choices.forgotten,
            }
            write_json(self._path, content, VERSION)
        except OSError as error:
            raise PackError(self._path.parent, not_stored(error)) from error

    def _read_to_replace(self) -> PictureChoices:
        try:
            data = read_bytes(self._path)
        except FileNotFoundError:
            return PictureChoices()
        with suppress(RecursionError, *DAMAGE):
            return self._parsed(data)
        write_whole(self._path.with_suffix(".damaged.json"), data)
        return PictureChoices()

    def _parsed(self, data: bytes) -> PictureChoices:
        stored = json.loads(data)
        if stored["version"] > VERSION:
            text = msg("Your choices of pictures are from a newer version of the game.")
            raise PackError(self._path.parent, text)
        return PictureChoices(
            {key: read_crop(crop) for key, crop in stored["crops"].items()},
            set(map(str, stored["left_out"])),
            {name: str(mark) for name, mark in stored["forgotten"].items()},
        )


def fingerprint(scan: Scan) -> str:
    listing = json.dumps([(source.name, source.size) for source in scan.sources])
    return hashlib.sha256(listing.encode("ascii")).hexdigest()[:24]


def not_stored(error: OSError) -> Text:
    return msg("Your choice could not be saved: {cause}.", cause=cause_of(error))
