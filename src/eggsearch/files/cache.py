"""Remembering what was read from many files. A cache may be lost or deleted at any time."""

import gzip
import json
import os
import zlib
from contextlib import suppress
from pathlib import Path
from typing import Any

from eggsearch.files.disk import write_whole

WORTH_CACHING = 50
"""Reading fewer files than this afresh takes no time that a player would notice."""


def stamp(path: Path | str) -> str:
    """Changes when the file does. It is empty if there is no file."""
    try:
        status = os.stat(path)  # noqa: PTH116, as making a Path takes longer than the call
    except (OSError, ValueError):
        return ""
    return f"{status.st_size} {status.st_mtime_ns}"


def read_cache(path: Path, version: str) -> dict[str, Any]:
    """Empty if it is missing, of another version, or fails the checksum that gzip adds."""
    with suppress(OSError, EOFError, zlib.error, ValueError):
        match json.loads(gzip.decompress(path.read_bytes())):
            case {"version": stored, "entries": dict(entries)} if stored == version:
                return entries
    return {}


def write_cache(path: Path, version: str, entries: dict[str, Any]) -> None:
    content = json.dumps({"version": version, "entries": entries}).encode()
    with suppress(OSError):
        write_whole(path, gzip.compress(content, compresslevel=1), sync=False)
