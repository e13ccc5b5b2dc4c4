"""The data folder, as the rest of the game sees it."""

from collections.abc import Callable
from pathlib import Path

import platformdirs

from eggsearch import files
from eggsearch.rules.record import Record
from eggsearch.storage.error_log import write_error_log
from eggsearch.storage.errors import SaveError
from eggsearch.storage.keeper import Keeper
from eggsearch.storage.notices import Notices, cannot_write
from eggsearch.storage.saves import SavedGame
from eggsearch.storage.settings import Settings
from eggsearch.storage.settings_file import SettingsFile
from eggsearch.storage.shelf import Shelf
from eggsearch.storage.writer import Writer

__all__ = ["SaveError", "SavedGame", "Store", "default_data_dir"]


def default_data_dir() -> Path:
    return platformdirs.user_data_path("EggSearch", appauthor=False)


class Store:
    """Only `open_game` raises. Every other trouble becomes a notice, and play goes on."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.houses_folder = folder / "houses"
        self.packs_folder = folder / "packs"
        self.cache_folder = folder / "cache"
        self.pictures_folder = folder / "pictures"
        self._notices = Notices()
        self._shelf = Shelf(folder, self._notices)
        self._settings = SettingsFile(folder, self._notices)
        self._writer = Writer(self._report)
        self._has_logged_a_fault = False

    def load_settings(self) -> Settings:
        return self._settings.load()

    def keep_settings(self, settings: Settings) -> None:
        self._settings.chosen = settings
        self._writer.ask(self._settings.write)

    def games(self) -> list[SavedGame]:
        """Newest first."""
        self.flush()
        return self._shelf.games()

    def latest_unfinished(self) -> SavedGame | None:
        self.flush()
        return next(iter(self._shelf.games(unfinished_only=True)), None)

    def new_keeper(self) -> Callable[[Record], None]:
        return Keeper(self._shelf, self._writer)

    def open_game(self, game: SavedGame) -> tuple[Record, Callable[[Record], None]]:
        """The game, verified by replay, and the keeper that goes on saving it."""
        self.flush()
        record, copy = self._shelf.open(game.path)
        return record, Keeper(self._shelf, self._writer, (record, copy))

    def take_notices(self) -> list[str]:
        return self._notices.take()

    def write_error_log(self, error: BaseException) -> Path | None:
        return write_error_log(self.folder / "logs", error)

    def flush(self) -> bool:
        """Waits for all writing, and tries again what failed before. True if every game is saved.

        Settings are tried too, but do not count: no game is lost with them.
        """
        return self._writer.flush() <= {self._settings.write}

    def close(self) -> None:
        self.flush()
        self._shelf.close()
        files.sweep(self.folder)

    def _report(self, error: Exception) -> None:
        if isinstance(error, OSError):
            self._notices.add(cannot_write(self.folder, error))
        elif isinstance(error, SaveError):
            self._notices.add(str(error))
        elif not self._has_logged_a_fault:
            self._has_logged_a_fault = True
            log = self.write_error_log(error)
            details = f" The cause is in {log}." if log else ""
            self._notices.add(f"The latest changes could not be saved.{details}")
