"""Which save this running copy is playing, told to other copies by a lock that dies with it."""

import threading
from pathlib import Path
from typing import TYPE_CHECKING

from eggsearch.files import discard

if TYPE_CHECKING:
    from filelock import BaseFileLock


class Claim:
    """One save at a time. Hold `guard` from `take` until the save has been changed."""

    def __init__(self, folder: Path) -> None:
        self.guard = threading.RLock()
        self._folder = folder
        self._held: tuple[Path, BaseFileLock] | None = None

    def take(self, save: Path) -> bool:
        """False if another running copy has it."""
        import filelock  # Slow to import, and not needed for the first screen.

        path = self._folder / f"{save.stem}.lock"
        if self._held and self._held[0] == path:
            return True
        # A soft lock would outlive a killed game.
        lock = filelock.FileLock(path, thread_local=False, fallback_to_soft=False)
        try:
            lock.acquire(blocking=False)
        except filelock.Timeout:
            return False
        except OSError:
            # Some network drives have no locks. A save is still compared before each write.
            self.release()
            return True
        self.release()
        self._held = path, lock
        return True

    def release(self, *, for_good: bool = False) -> None:
        """`for_good` is for a save that will not be written again."""
        with self.guard:
            if self._held:
                (path, lock), self._held = self._held, None
                lock.release()
                if for_good:
                    discard(path)
