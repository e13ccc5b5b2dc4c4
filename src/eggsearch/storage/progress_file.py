"""The file that keeps the adventure's stars. Writing only ever adds to what is there."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from eggsearch import files
from eggsearch.rules.codec import from_json, to_json
from eggsearch.rules.errors import MalformedError, RulesError
from eggsearch.rules.record import MAX_NAME_LENGTH
from eggsearch.rules.stars import STARS
from eggsearch.storage import disk
from eggsearch.storage.documents import Format, dump, read_bytes
from eggsearch.storage.errors import DamagedError, SaveError
from eggsearch.storage.problems import Problems
from eggsearch.storage.progress import NO_PROGRESS, Progress
from eggsearch.words import msg, sentences

ADVENTURE = Format("adventure")
SECONDS_TO_WAIT = 2
MOST_ENTRIES = 5000


def read_progress(path: Path) -> Progress:
    """Raises SaveError."""
    document = ADVENTURE.parse(path, read_bytes(path))
    try:
        progress = from_json(Progress, document, "")
        _check(progress)
    except RulesError as error:
        raise DamagedError(path, error.text) from None
    return progress


def _check(progress: Progress) -> None:
    if len(progress.families) + sum(len(each.best) for each in progress.families) > MOST_ENTRIES:
        raise MalformedError(msg("it holds more than {limit} values", limit=f"{MOST_ENTRIES:,}"))
    for family in progress.families:
        if any(not 0 <= best.stars <= STARS for best in family.best):
            raise MalformedError(msg("a hunt has more than three stars, or fewer than none"))
        if len(family.name) > MAX_NAME_LENGTH:
            raise MalformedError(msg("a name is too long"))


class ProgressFile:
    def __init__(self, folder: Path, problems: Problems) -> None:
        self._folder, self._problems = folder, problems
        self._path = folder / "adventure.json"
        self._backup = folder / "backups" / "adventure.bak"
        self._guard = threading.Lock()
        self._known: Progress | None = None
        """All that this run has read or won. It holds even if it cannot be written."""
        self._on_disk = NO_PROGRESS

    @property
    def is_behind(self) -> bool:
        """Whether the file lacks something that is known."""
        return self._known not in (None, self._on_disk)

    def load(self) -> Progress:
        try:
            self._take_in(self._read())
        except SaveError as error:
            self._problems.add(error.text)
        with suppress(SaveError):
            self._take_in(read_progress(self._backup))
        return self.change(lambda progress: progress)

    def change(self, changed: Callable[[Progress], Progress]) -> Progress:
        with self._guard:
            self._known = changed(self._known or NO_PROGRESS)
            return self._known

    def write(self) -> None:
        """Raises if what is there cannot be read, as it must not be overwritten then."""
        with self._alone():
            self._take_in(self._read())
            progress = self.change(lambda progress: progress)
            content = dump(ADVENTURE.stamp | to_json(progress), indent=1) + b"\n"
            files.write_whole(self._path, content)
            self._on_disk = progress
            with suppress(OSError):
                files.write_whole(self._backup, content)

    def _take_in(self, stored: Progress | None) -> None:
        with self._guard:
            if stored:
                self._known = (self._known or Progress((), stored.playing)).merged(stored)

    def _read(self) -> Progress | None:
        self._on_disk = NO_PROGRESS
        if not files.exists(self._path):
            return None
        try:
            self._on_disk = read_progress(self._path)
        except DamagedError as damage:
            mended = msg("Your stars are taken from the last good copy and from your games.")
            self._problems.add(sentences(damage.text, mended))
            try:
                disk.set_aside(self._path, self._folder / "damaged")
            except OSError:
                raise damage from None
            return None
        return self._on_disk

    @contextmanager
    def _alone(self) -> Iterator[None]:
        """Two running copies take turns, or each could write over what the other has added."""
        import filelock  # Slow to import, and not needed for the first screen.

        lock = filelock.FileLock(self._folder / "locks" / "adventure.lock", fallback_to_soft=False)
        # Some drives have no locks. The other copy's stars are then still in its saves.
        with suppress(OSError):
            lock.acquire(timeout=SECONDS_TO_WAIT)
        try:
            yield
        finally:
            lock.release()
