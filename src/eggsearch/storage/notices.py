"""What the players should be told about their files."""

import errno
import threading
from pathlib import Path

_NO_ROOM = {errno.ENOSPC, errno.EDQUOT}
_NOT_ALLOWED = {errno.EROFS, errno.EACCES, errno.EPERM}


class Notices:
    """Any thread may add or take. A sentence is told once a run."""

    def __init__(self) -> None:
        self._guard = threading.Lock()
        self._told: set[str] = set()
        self._waiting: list[str] = []

    def add(self, sentence: str) -> None:
        with self._guard:
            if sentence not in self._told:
                self._told.add(sentence)
                self._waiting.append(sentence)

    def take(self) -> list[str]:
        with self._guard:
            taken, self._waiting = self._waiting, []
        return taken


def cannot_write(folder: Path, error: OSError) -> str:
    if error.errno in _NO_ROOM:
        return "The disk is full, so nothing is saved until there is room, but you can play on."
    if error.errno in _NOT_ALLOWED:
        cause = "it is read-only"
    elif isinstance(error, FileExistsError | NotADirectoryError):
        cause = "a file stands where a folder should be"
    else:
        cause = (error.strerror or "the disk failed").lower()
    return f"Nothing can be saved in {folder} ({cause}), but you can play on."
