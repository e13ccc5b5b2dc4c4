"""The folder of saves: listing them, replacing them safely, and recovering damaged ones."""

import os
import time
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from eggsearch import files
from eggsearch.rules.record import Record
from eggsearch.storage import disk
from eggsearch.storage.claim import Claim
from eggsearch.storage.documents import Document, read_bytes
from eggsearch.storage.errors import DamagedError, SaveError, UnreadableError
from eggsearch.storage.index import SavedGames, SaveIndex
from eggsearch.storage.listing import SavedGame
from eggsearch.storage.problems import Problems
from eggsearch.storage.saves import OpenedSave, parse_save, read_listing
from eggsearch.words import Text, msg, sentences

_COARSEST_CLOCK_SECONDS = 3
"""A folder that changed more lately than this could change again and show the same time."""
_SEPARATE = msg(
    "This game's save is open or has changed elsewhere, so it goes on in a separate file."
)


@dataclass(frozen=True, slots=True)
class SaveFile:
    """A save as this run last read or wrote it."""

    path: Path
    content: bytes


class SaveFolder:
    def __init__(self, folder: Path, problems: Problems) -> None:
        self._saves = folder / "saves"
        self._backups = folder / "backups"
        self._damaged = folder / "damaged"
        self._claim = Claim(folder / "locks")
        self._index = SaveIndex(self._saves, folder / "cache" / "saves.json.gz", self._listing)
        self._problems = problems
        self._listed: list[str] = []
        self._listed_as_of: float | None = None

    def games(self) -> SavedGames:
        with self._claim.guard:
            return self._index.games(self._names())

    def open(self, path: Path) -> tuple[OpenedSave, SaveFile]:
        with self._claim.guard:
            self._index.mark_changed(path)
            opened, file = self._read(path)
            if opened.replayed.state.phase != "over":
                self._claim.take(path)
        return opened, file

    def take_in(self, path: Path) -> SavedGame:
        content = read_bytes(path)
        record, game = parse_save(path, content).record, read_listing(path, content)[0]
        for known in self.games().of_team(record.table):
            if _is_at_or_past(known.path, record):
                return known
        copy = self._saves / f"{disk.unique_stem()}.json"
        try:
            files.write_whole(copy, content)
        except OSError as error:
            text = msg(
                "{file} cannot be copied to your games: {cause}.",
                file=path.name,
                cause=files.cause_of(error),
            )
            raise SaveError(text) from error
        self._index.mark_changed(copy)
        return replace(game, path=copy)

    def put(self, content: bytes, earlier: SaveFile | None, *, finished: bool) -> SaveFile:
        """Replaces the earlier file if it is still ours alone, and otherwise starts a new one."""
        with self._claim.guard:
            if earlier and self._claim.take(earlier.path) and _is_unchanged(earlier):
                path = earlier.path
                files.write_whole(path, content)
            else:
                path = self._start_file(content)
                if earlier:
                    self._problems.add(_SEPARATE)
            self._index.mark_changed(path)
            # The game is safe by now, so a failure below is no failure to save it.
            with suppress(OSError):
                files.write_whole(self._backup(path), content, sync=False)
            if finished:
                with suppress(OSError):
                    self._claim.release(for_good=True)
        return SaveFile(path, content)

    def close(self) -> None:
        self._claim.release()
        files.sweep(self._saves)
        files.sweep(self._backups)

    def _names(self) -> list[str]:
        """Listed again only once the folder has changed, as thousands take a while."""
        try:
            changed_at = self._saves.stat().st_mtime
            if changed_at != self._listed_as_of:
                is_settled = time.time() - changed_at > _COARSEST_CLOCK_SECONDS
                self._listed = files.retried(lambda: os.listdir(self._saves))  # noqa: PTH208
                self._listed_as_of = changed_at if is_settled else None
            return self._listed
        except (FileNotFoundError, NotADirectoryError):
            return []
        except OSError as error:
            self._problems.add(UnreadableError(self._saves, files.cause_of(error)).text)
            return []

    def _listing(self, path: Path) -> tuple[SavedGame, Document] | None:
        try:
            try:
                return read_listing(path)
            except DamagedError:
                return read_listing(path, self._read(path)[1].content)
        except SaveError as error:
            # A file that was deleted a moment ago is no news.
            if not isinstance(error, UnreadableError) or files.exists(path):
                self._problems.add(error.text)
            return None

    def _read(self, path: Path) -> tuple[OpenedSave, SaveFile]:
        file = SaveFile(path, read_bytes(path))
        try:
            return parse_save(path, file.content), file
        except DamagedError as damage:
            return self._recover(file, damage.text)

    def _recover(self, damaged: SaveFile, damage: Text) -> tuple[OpenedSave, SaveFile]:
        try:
            good = read_bytes(self._backup(damaged.path))
            opened = parse_save(damaged.path, good)
        except SaveError:
            raise SaveError(sentences(damage, self._set_aside(damaged, None))) from None
        aside = self._set_aside(damaged, good)
        self._problems.add(sentences(damage, aside, msg("The last good copy is used.")))
        return opened, SaveFile(damaged.path, good)

    def _set_aside(self, damaged: SaveFile, good: bytes | None) -> Text | None:
        """Gives what to tell the players. A file that cannot be set aside stays as it is."""
        with suppress(OSError):
            if self._claim.take(damaged.path) and _is_unchanged(damaged):
                try:
                    disk.set_aside(damaged.path, self._damaged, good)
                finally:
                    self._claim.release()
                return msg('It has been set aside in the "{folder}" folder.', folder="damaged")
        return None

    def _start_file(self, content: bytes) -> Path:
        path = self._saves / f"{disk.unique_stem()}.json"
        self._claim.take(path)
        try:
            files.write_whole(path, content)
        except OSError:
            self._claim.release(for_good=True)
            raise
        return path

    def _backup(self, path: Path) -> Path:
        return self._backups / f"{path.stem}.bak"


def _is_at_or_past(save: Path, record: Record) -> bool:
    """Whether the save holds the same game, and at least as much of it."""
    with suppress(SaveError):
        content = read_bytes(save)
        # Sparing most saves a replay: each has a seed of its own.
        if str(record.deal.seed).encode() in content:
            kept = parse_save(save, content).record
            return (
                kept.deal == record.deal and kept.actions[: len(record.actions)] == record.actions
            )
    return False


def _is_unchanged(file: SaveFile) -> bool:
    """A deleted file counts too: writing it again spoils nothing."""
    try:
        return read_bytes(file.path) == file.content
    except UnreadableError:
        return not files.exists(file.path)
