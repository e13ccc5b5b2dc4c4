"""Reads and writes the cache's files so that no reader ever sees half of one."""

import json
import os
from contextlib import suppress
from pathlib import Path
from typing import Any

from eggsearch.files import read_bytes, write_whole

_MAX_JSON_BYTES = 20_000_000


def write_json(path: Path, content: dict[str, Any], version: int) -> None:
    write_whole(path, json.dumps({"version": version, **content}).encode("ascii"))


def read_json(path: Path, newest: int) -> dict[str, Any] | None:
    """None if the file is missing, damaged or of a later version."""
    try:
        if path.stat().st_size > _MAX_JSON_BYTES:
            return None
        content = json.loads(read_bytes(path))
    except (OSError, ValueError, RecursionError):
        return None
    is_known = isinstance(content, dict) and content.get("version") in range(1, newest + 1)
    return content if is_known else None


def file_names(folder: Path) -> set[str]:
    """Those of the files that have anything in them."""
    names = set()
    with suppress(OSError), os.scandir(folder) as entries:
        for entry in entries:
            with suppress(OSError):
                if entry.stat().st_size:
                    names.add(entry.name)
    return names
