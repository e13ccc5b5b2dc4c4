"""Remembers, for each imported folder, which picture each of its files became.

Each folder has a file of its own, so two games that import different folders never meet.
"""

import hashlib
import os
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from eggsearch.content.packs.cache import DAMAGE, read_slots
from eggsearch.content.packs.faults import Fault
from eggsearch.content.packs.files import file_names, read_json, write_json
from eggsearch.content.packs.outcomes import Imported, Outcome, Refused
from eggsearch.content.packs.pack import KINDS, is_picture_id
from eggsearch.content.packs.scanning import Source, real_path

VERSION = 2
_COPIES = (".json", ".spare.json")
"""A damaged record cannot be rebuilt from a USB stick that has gone, hence the spare."""


@dataclass(frozen=True)
class IndexEntry:
    folder: Path
    is_dropped: bool
    first_imported: float
    outcomes: dict[Source, Outcome]


class Index:
    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def record(self, folder: Path) -> IndexEntry | None:
        return self._read(_key(folder))

    def records(self) -> list[IndexEntry]:
        """Oldest first."""
        keys = sorted({name.partition(".")[0] for name in file_names(self._folder)})
        found = (record for key in keys if (record := self._read(key)))
        return sorted(found, key=lambda record: record.first_imported)

    def write(self, record: IndexEntry) -> None:
        content = {
            "folder": str(record.folder),
            "is_dropped": record.is_dropped,
            "first_imported": record.first_imported,
            "files": [_write_file(*pair) for pair in record.outcomes.items()],
        }
        for ending in _COPIES:
            write_json(self._folder / (_key(record.folder) + ending), content, VERSION)

    def remove(self, folder: Path) -> None:
        for ending in _COPIES:
            (self._folder / (_key(folder) + ending)).unlink(missing_ok=True)

    def _read(self, key: str) -> IndexEntry | None:
        for ending in _COPIES:
            if stored := read_json(self._folder / (key + ending), VERSION):
                with suppress(*DAMAGE):
                    return _read_record(stored)
        return None


def _key(folder: Path) -> str:
    return hashlib.sha256(os.fsencode(os.path.normcase(real_path(folder)))).hexdigest()[:24]


def _write_file(source: Source, outcome: Outcome) -> dict[str, Any]:
    file = {"name": source.name, "kind": source.kind, "size": source.size, "time": source.changed}
    if isinstance(outcome, Refused):
        return {**file, "fault": outcome.fault, "detail": outcome.detail}
    return {**file, "picture": outcome.picture, "slots": outcome.slots}


def _read_record(stored: dict[str, Any]) -> IndexEntry:
    folder = Path(stored["folder"])
    if b"\0" in os.fsencode(folder) or not folder.is_absolute():
        raise ValueError("not a folder's path")
    outcomes = dict(map(_read_file, stored["files"]))
    return IndexEntry(folder, bool(stored["is_dropped"]), float(stored["first_imported"]), outcomes)


def _read_file(stored: dict[str, Any]) -> tuple[Source, Outcome]:
    source = Source(str(stored["name"]), stored["kind"], int(stored["size"]), int(stored["time"]))
    if source.kind not in KINDS:
        raise ValueError("unknown kind")
    if "fault" in stored:
        return source, Refused(Fault(stored["fault"]), str(stored["detail"]))
    if "refused" in stored:  # Version 1
        return source, Refused(Fault.OTHER, str(stored["refused"]))
    if not is_picture_id(stored["picture"]):
        raise ValueError("not a picture's id")
    return source, Imported(stored["picture"], read_slots(stored["slots"], source.kind))
