"""Changing files so that a kill at any instant leaves each one whole."""

import os
import shutil
import time
from contextlib import suppress
from datetime import datetime
from pathlib import Path

_RETRY_PAUSES = (0.01, 0.03, 0.1, 0.2)
_STALE_SECONDS = 3600
_TEMP_SUFFIX = ".eggsearch-tmp"


def unique_stem() -> str:
    return f"{datetime.now():%Y-%m-%d-%H%M%S}-{os.urandom(4).hex()}"


def write_whole(path: Path, content: bytes, *, sync: bool = True) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    # Beside its target, because a move is atomic only within one disk.
    temp = path.with_name(f".{unique_stem()}{_TEMP_SUFFIX}")
    try:
        with temp.open("xb") as file:
            file.write(content)
            if sync:
                file.flush()
                os.fsync(file.fileno())
        move(temp, path)
    except OSError:
        discard(temp)
        raise


def move(source: Path, target: Path) -> None:
    # Windows refuses for as long as a virus scanner or another copy is reading either file.
    for pause in _RETRY_PAUSES:
        try:
            source.replace(target)
        except PermissionError:
            time.sleep(pause)
        else:
            return
    source.replace(target)


def exists(path: Path) -> bool:
    """Unlike Path.exists before Python 3.14, it does not raise in a forbidden folder."""
    return os.path.lexists(path)


def discard(path: Path) -> None:
    with suppress(OSError):
        path.unlink()


def set_aside(path: Path, folder: Path, replacement: bytes | None = None) -> None:
    """The file is copied first, so that there is no instant with neither it nor its replacement."""
    folder.mkdir(parents=True, exist_ok=True)
    aside = folder / f"{path.stem[:100]}.{unique_stem()}.damaged"
    try:
        shutil.copyfile(path, aside)
        if replacement is None:
            path.unlink()
        else:
            write_whole(path, replacement)
    except OSError:
        discard(aside)
        raise


def sweep(folder: Path) -> None:
    """Remove what killed runs left half written. A fresh file may be another running copy's."""
    with suppress(OSError):
        for temp in folder.glob(f".*{_TEMP_SUFFIX}"):
            if time.time() - temp.stat().st_mtime > _STALE_SECONDS:
                discard(temp)
