"""Naming new files, and setting damaged ones aside."""

import os
from datetime import datetime
from pathlib import Path

from eggsearch import files


def unique_stem() -> str:
    return f"{datetime.now():%Y-%m-%d-%H%M%S}-{os.urandom(4).hex()}"


def set_aside(path: Path, folder: Path, replacement: bytes | None = None) -> None:
    """The file is copied first, so that there is no instant with neither it nor its replacement."""
    aside = folder / f"{path.stem[:100]}.{unique_stem()}.damaged"
    files.copy_whole(path, aside)
    try:
        if replacement is None:
            files.retried(path.unlink)
        else:
            files.write_whole(path, replacement)
    except OSError:
        files.discard(aside)
        raise
