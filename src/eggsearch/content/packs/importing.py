"""Brings a folder's pictures into the cache, one at a time, on a thread of its own."""

import errno
import logging
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from eggsearch.content.packs.cache import PictureCache
from eggsearch.content.packs.index import Index, Record
from eggsearch.content.packs.outcomes import Imported, Outcome, Refused, check_usable, in_stock
from eggsearch.content.packs.pack import Pack, PackError, PictureError, picture_id, reason
from eggsearch.content.packs.scanning import Scan, Source

_RECORD_EVERY = 10
_log = logging.getLogger(__name__)


class Import:
    """Read `pack` and `error` once `is_finished` is true.

    After a cancel or an error, `pack` holds what was imported so far.
    """

    def __init__(self, job: "Job", describe: Callable[[], Pack]) -> None:
        self.done = 0
        self.total = len(job.scan.sources)
        self.is_finished = False
        self.pack: Pack | None = None
        self.error: str | None = None
        self._job = job
        self._describe = describe
        self._cancelled = threading.Event()
        # A daemon, since every write is atomic and closing the window must not wait.
        self._thread = threading.Thread(target=self._run, name="pack import", daemon=True)
        self._thread.start()

    def cancel(self) -> None:
        """Returns at once. The import ends after the picture in hand."""
        self._cancelled.set()

    def wait(self) -> None:
        self._thread.join()

    def _run(self) -> None:
        try:
            try:
                self._import_all()
            finally:
                self.pack = self._describe()
            check_usable(self.pack)
        except Exception as error:
            self.error = _sentence(self._job.folder, error)
        finally:
            self.is_finished = True

    def _import_all(self) -> None:
        waiting = self._job.waiting()
        self.done = self.total - len(waiting)
        try:
            for source in waiting:
                if self._cancelled.is_set():
                    break
                self._job.take(source)
                self.done += 1
                if self.done % _RECORD_EVERY == 0:
                    self._job.record()
        except Exception:
            with suppress(OSError):
                self._job.record()
            raise
        self._job.record()


class Job:
    """The steps of one folder's import."""

    def __init__(
        self, folder: Path, is_dropped: bool, scan: Scan, cache: PictureCache, index: Index
    ) -> None:
        self.folder = folder
        self.scan = scan
        self.outcomes: dict[Source, Outcome] = {}
        self._is_dropped = is_dropped
        self._cache = cache
        self._index = index

    def waiting(self) -> list[Source]:
        """Refused files get another try, as the fault may have been in the disk or a lock."""
        self._cache.tidy()
        if record := self._index.record(self.folder):
            self.outcomes = {
                source: outcome
                for source, outcome in in_stock(record.outcomes, self._cache.stock()).items()
                if isinstance(outcome, Imported) and self._cache.notes(outcome.picture, source.kind)
            }
        return [source for source in self.scan.sources if source not in self.outcomes]

    def take(self, source: Source) -> None:
        try:
            self.outcomes[source] = self._import(source)
        except PictureError as error:
            if not _has_files(self.folder):
                raise PackError(self.folder, "went away while it was being imported") from error
            self.outcomes[source] = Refused(str(error))

    def record(self) -> None:
        # Another copy of the game may have got further with the same folder.
        stored = self._index.record(self.folder)
        known = {**(stored.outcomes if stored else {}), **self.outcomes}
        outcomes = {source: known[source] for source in self.scan.sources if source in known}
        first_imported = stored.first_imported if stored else time.time()
        self._index.write(Record(self.folder, self._is_dropped, first_imported, outcomes))

    def _import(self, source: Source) -> Imported:
        path = self.folder / source.name
        picture = picture_id(path)
        notes = self._cache.notes(picture, source.kind)
        if notes is None or not self._cache.has_images(picture, source.kind):
            from eggsearch.content.packs.preparing import prepare

            prepared = prepare(path, source.kind)
            self._cache.store(picture, source.kind, prepared)
            notes = prepared.notes
        return Imported(picture, notes.slots)


def _has_files(folder: Path) -> bool:
    """An unplugged stick may leave an empty folder behind."""
    with suppress(OSError):
        return any(folder.iterdir())
    return False


def _sentence(folder: Path, error: Exception) -> str:
    if isinstance(error, PackError):
        return str(error)
    if isinstance(error, OSError) and error.errno in (errno.ENOSPC, errno.EDQUOT):
        cause = "the disk is full; make some room and try again"
    elif isinstance(error, OSError):
        cause = f"the game cannot write its copies of the pictures ({reason(error)})"
    else:
        _log.error("Importing a picture pack failed", exc_info=error)
        cause = f"of a fault in the game ({type(error).__name__})"
    return str(PackError(folder, f"could not be imported because {cause}"))
