"""Reads and writes the cache's files so that no reader ever sees half of one."""

import json
import os
import time
import uuid
from contextlib import suppress
from pathlib import Path
from typing import Any

VERSION = 1

_PART = ".part"
_ABANDONED_SECONDS = 3600
_MAX_JSON_BYTES = 20_000_000
_TRIES = 10


def write_whole(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    part = path.with_name(uuid.uuid4().hex + _PART)
    try:
        with part.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        _replace(part, path)
    finally:
        with suppress(OSError):
            part.unlink()


def _replace(part: Path, path: Path) -> None:
    for _ in range(_TRIES - 1):
        try:
            part.replace(path)
        except PermissionError:  # Windows, while another program is reading the old file
            time.sleep(0.05)
        else:
            return
    part.replace(path)


def sweep_parts(folder: Path) -> None:
    """Removes what a killed game left half written. A fresh part may be another copy's."""
    with suppress(OSError):
        for part in folder.rglob(f"*{_PART}"):
            if time.time() - part.stat().st_mtime > _ABANDONED_SECONDS:
                part.unlink()


def write_json(path: Path, content: dict[str, Any]) -> None:
    write_whole(path, json.dumps({"version": VERSION, **content}).encode("ascii"))


def read_json(path: Path) -> dict[str, Any] | None:
    """None if the file is missing, damaged or of another version."""
    try:
        if path.stat().st_size > _MAX_JSON_BYTES:
            return None
        content = json.loads(path.read_bytes())
    except (OSError, ValueError, RecursionError):
        return None
    return content if isinstance(content, dict) and content.get("version") == VERSION else None


def file_names(folder: Path) -> set[str]:
    """Those of the files that have anything in them."""
    names = set()
    with suppress(OSError), os.scandir(folder) as entries:
        for entry in entries:
            with suppress(OSError):
                if entry.stat().st_size:
                    names.add(entry.name)
    return names
