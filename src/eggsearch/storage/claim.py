"""Which save this running copy is playing, told to other copies by a lock that dies with it."""

import os
import sys
import threading
from pathlib import Path

from eggsearch.files import discard
from eggsearch.storage.disk import unique_stem

if sys.platform == "win32":
    import msvcrt

    def _lock(handle: int) -> None:
        msvcrt.locking(handle, msvcrt.LK_NBLCK, 1)
else:
    import fcntl

    def _lock(handle: int) -> None:
        fcntl.flock(handle, fcntl.LOCK_EX | fcntl.LOCK_NB)


def _try_lock(handle: int) -> bool:
    try:
        _lock(handle)
    except OSError:
        return False
    return True


class Claim:
    """One save at a time. Hold `guard` from `take` until the save has been changed."""

    def __init__(self, folder: Path) -> None:
        self.guard = threading.RLock()
        self._folder = folder
        self._held: tuple[Path, int] | None = None

    def take(self, save: Path) -> bool:
        """False if another running copy has it."""
        path = self._folder / f"{save.stem}.lock"
        if self._held and self._held[0] == path:
            return True
        self._folder.mkdir(parents=True, exist_ok=True)
        handle = os.open(path, os.O_RDWR | os.O_CREAT, 0o666)
        # Some network drives have no locks at all; a keeper still checks before each write.
        if not _try_lock(handle) and self._has_locks():
            os.close(handle)
            return False
        self.release()
        self._held = path, handle
        return True

    def release(self, *, for_good: bool = False) -> None:
        """`for_good` is for a save whose name is no longer in use."""
        with self.guard:
            if self._held:
                (path, handle), self._held = self._held, None
                os.close(handle)
                if for_good:
                    discard(path)

    def _has_locks(self) -> bool:
        """Systems differ in how they say "taken" and "not supported", so try a file of our own."""
        probe = self._folder / f"{unique_stem()}.lock"
        try:
            with probe.open("wb") as file:
                return _try_lock(file.fileno())
        finally:
            discard(probe)
