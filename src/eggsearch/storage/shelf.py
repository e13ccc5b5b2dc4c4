"""The folder of saves: listing them, replacing them safely, and recovering damaged ones."""

from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from eggsearch import files
from eggsearch.rules.record import Record
from eggsearch.storage import disk
from eggsearch.storage.claim import Claim
from eggsearch.storage.documents import read_bytes
from eggsearch.storage.errors import DamagedError, SaveError, UnreadableError
from eggsearch.storage.notices import Notices
from eggsearch.storage.saves import SavedGame, parse_save, read_listing

# In the name, so that start-up need not open any finished game.
_FINISHED = "-finished.json"
_SEPARATE = "This game's save is open or has changed elsewhere, so it goes on in a separate file."


@dataclass(frozen=True, slots=True)
class Copy:
    """A save as this run last read or wrote it."""

    path: Path
    content: bytes


class Shelf:
    def __init__(self, folder: Path, notices: Notices) -> None:
        self._saves = folder / "saves"
        self._backups = folder / "backups"
        self._damaged = folder / "damaged"
        self._claim = Claim(folder / "locks")
        self._notices = notices

    def games(self, *, unfinished_only: bool = False) -> list[SavedGame]:
        games = []
        for path in self._paths():
            if unfinished_only and path.name.endswith(_FINISHED):
                continue
            try:
                games.append(self._listing(path))
            except SaveError as error:
                # Another copy may have renamed it a moment ago, which is no news.
                if not isinstance(error, UnreadableError) or files.exists(path):
                    self._notices.add(str(error))
        wanted = (game for game in games if not (unfinished_only and game.finished))
        return sorted(wanted, key=lambda game: (game.played_at, game.path), reverse=True)

    def open(self, path: Path) -> tuple[Record, Copy]:
        if not files.exists(path) and files.exists(_finished_name(path)):
            path = _finished_name(path)  # It was finished after it was listed.
        game, record, content = self._read(path)
        if not game.finished:
            with self._claim.guard, suppress(OSError):
                self._claim.take(path)
        return record, Copy(path, content)

    def put(self, content: bytes, earlier: Copy | None, *, finished: bool) -> Copy:
        """Replace the earlier copy if it is still ours alone, and otherwise start a new file."""
        with self._claim.guard:
            if earlier and self._claim.take(earlier.path) and _is_unchanged(earlier):
                path = earlier.path
                files.write_whole(path, content)
            else:
                path = self._start_file(content)
                if earlier:
                    self._notices.add(_SEPARATE)
            # The game is safe by now, so nothing below may count as a failure to save it.
            if finished and not path.name.endswith(_FINISHED):
                with suppress(OSError):
                    path = self._mark_finished(path)
            with suppress(OSError):
                files.write_whole(self._backup(path), content, sync=False)
        return Copy(path, content)

    def close(self) -> None:
        self._claim.release()
        files.sweep(self._saves)
        files.sweep(self._backups)

    def _paths(self) -> list[Path]:
        try:
            paths = list(self._saves.iterdir())
        except (FileNotFoundError, NotADirectoryError):
            return []
        except OSError as error:
            self._notices.add(str(UnreadableError(self._saves, error.strerror)))
            return []
        return [p for p in paths if p.name.lower().endswith(".json") and p.name[0] != "."]

    def _listing(self, path: Path) -> SavedGame:
        try:
            return read_listing(path)
        except DamagedError:
            return self._read(path)[0]

    def _read(self, path: Path) -> tuple[SavedGame, Record, bytes]:
        content = read_bytes(path)
        try:
            return *parse_save(path, content), content
        except DamagedError as damage:
            return self._recover(Copy(path, content), damage)

    def _recover(self, damaged: Copy, damage: DamagedError) -> tuple[SavedGame, Record, bytes]:
        try:
            good = read_bytes(self._backup(damaged.path))
            game, record = parse_save(damaged.path, good)
        except SaveError:
            raise SaveError(f"{damage}{self._set_aside(damaged, None)}") from None
        self._notices.add(f"{damage}{self._set_aside(damaged, good)} The last good copy is used.")
        return game, record, good

    def _set_aside(self, damaged: Copy, good: bytes | None) -> str:
        """What to add to the notice. A file that cannot be set aside stays as it is."""
        with self._claim.guard, suppress(OSError):
            if self._claim.take(damaged.path) and _is_unchanged(damaged):
                try:
                    disk.set_aside(damaged.path, self._damaged, good)
                finally:
                    self._claim.release()
                return ' It has been set aside in the "damaged" folder.'
        return ""

    def _start_file(self, content: bytes) -> Path:
        path = self._saves / f"{disk.unique_stem()}.json"
        self._claim.take(path)
        try:
            files.write_whole(path, content)
        except OSError:
            self._claim.release(for_good=True)
            raise
        return path

    def _mark_finished(self, path: Path) -> Path:
        target = _finished_name(path)
        if target.exists():
            target = self._saves / f"{disk.unique_stem()}{_FINISHED}"
        files.move(path, target)
        files.discard(self._backup(path))
        self._claim.release(for_good=True)
        return target

    def _backup(self, path: Path) -> Path:
        return self._backups / f"{path.stem}.bak"


def _finished_name(path: Path) -> Path:
    return path.with_name(path.stem + _FINISHED)


def _is_unchanged(copy: Copy) -> bool:
    """A deleted file counts too: writing it again spoils nothing."""
    try:
        return read_bytes(copy.path) == copy.content
    except UnreadableError:
        return not copy.path.exists()
