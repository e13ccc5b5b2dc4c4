"""What lets phones back into their seats after the game was closed or killed: phones.json."""

import hashlib
import json
import time
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from eggsearch import files
from eggsearch.rules.codec import from_json, to_json
from eggsearch.rules.errors import MalformedError
from eggsearch.session.host import Host

VERSION = 1
FILE_NAME = "phones.json"
KEPT_SECONDS = 12 * 3600
"""After an evening, the code and the phones are forgotten."""
_MOST_BYTES = 100_000


@dataclass(frozen=True, slots=True)
class KnownPhone:
    key: str
    name: str
    is_playing: bool
    is_watching: bool
    hides_in: str


@dataclass(frozen=True, slots=True)
class LastParty:
    asked_for: str
    """The host that the command line named, if any."""
    shown: str
    port: int
    code: str
    run: int
    """Counts the starts of the server, so that a tap from before one is not carried out twice."""
    game: str
    """The last one that was played with these phones."""
    phones: tuple[KnownPhone, ...]


def game_key(host: Host) -> str:
    """Tells one game from another, by nothing but its house."""
    rooms = [(room.picture, room.cell) for room in host.screen.view.house.rooms]
    return hashlib.sha256(repr(rooms).encode()).hexdigest()[:16]


def recall(folder: Path) -> LastParty | None:
    """None if there is nothing recent that this version can read. Phones then join afresh."""
    path = folder / FILE_NAME
    with suppress(OSError, ValueError, RecursionError, MalformedError):
        if time.time() - path.stat().st_mtime < KEPT_SECONDS:
            stored = json.loads(files.read_bytes(path, _MOST_BYTES))
            if isinstance(stored, dict) and stored.get("version") == VERSION:
                party = from_json(LastParty, stored)
                return party if 0 < party.port < 2**16 and _is_code(party.code) else None
    return None


def remember(folder: Path, party: LastParty) -> None:
    """Play goes on without it. The store tells of a folder that cannot be written."""
    text = json.dumps({"version": VERSION, **to_json(party)}, indent=1)
    with suppress(OSError):
        files.write_whole(folder / FILE_NAME, text.encode(), sync=False)


def forget(folder: Path) -> None:
    files.discard(folder / FILE_NAME)


def _is_code(code: str) -> bool:
    return len(code) == 4 and code.isascii() and code.isalpha() and code.isupper()
