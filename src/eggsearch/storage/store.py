"""The data folder, as the rest of the game sees it."""

from collections.abc import Callable
from pathlib import Path

import platformdirs

from eggsearch import files
from eggsearch.rules.record import Record
from eggsearch.rules.stars import STARS
from eggsearch.storage.autosave import Autosave
from eggsearch.storage.error_log import write_error_log
from eggsearch.storage.errors import SaveError
from eggsearch.storage.index import SavedGames
from eggsearch.storage.listing import SavedGame
from eggsearch.storage.problems import Problems, cannot_write
from eggsearch.storage.progress import Progress
from eggsearch.storage.progress_file import ProgressFile
from eggsearch.storage.save_folder import SaveFolder
from eggsearch.storage.seen_file import SeenFile
from eggsearch.storage.settings import Settings
from eggsearch.storage.settings_file import SettingsFile
from eggsearch.storage.writer import Writer
from eggsearch.words import Text, msg, sentences

__all__ = ["SaveError", "SavedGame", "SavedGames", "Store", "default_data_dir"]


def default_data_dir() -> Path:
    return platformdirs.user_data_path("EggSearch", appauthor=False)


class Store:
    """Only opening a game raises. Other trouble waits in `take_problems`, and play goes on."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.houses_folder = folder / "houses"
        self.packs_folder = folder / "packs"
        self.cache_folder = folder / "cache"
        self.pictures_folder = folder / "pictures"
        self._problems = Problems()
        self._saves = SaveFolder(folder, self._problems)
        self._settings = SettingsFile(folder, self._problems)
        self._seen = SeenFile(folder)
        self._progress = ProgressFile(folder, self._problems)
        self._writer = Writer(self._report)
        self._has_logged_a_fault = False

    def load_settings(self) -> Settings:
        return self._settings.load()

    def keep_settings(self, settings: Settings) -> None:
        self._settings.chosen = settings
        self._writer.ask(self._settings.write)

    def load_seen_pictures(self) -> tuple[str, ...]:
        return self._seen.load()

    def keep_seen_pictures(self, pictures: tuple[str, ...]) -> None:
        self._seen.pictures = pictures
        self._writer.ask(self._seen.write)

    def load_progress(self) -> Progress:
        """With the stars of every finished save, in case a kill kept any from the file."""
        summaries = [game.summary for game in self.games().hunts_finished()]

        def with_games(progress: Progress) -> Progress:
            for stop, stars in dict.fromkeys((each.stop, each.stars) for each in summaries):
                if stop and stars and 0 < stars <= STARS:
                    progress = progress.with_stars(stop, stars)
            return progress

        self._progress.load()
        return self.change_progress(with_games)

    def change_progress(self, changed: Callable[[Progress], Progress]) -> Progress:
        """Call `load_progress` first."""
        progress = self._progress.change(changed)
        if self._progress.is_behind:
            self._writer.ask(self._progress.write)
        return progress

    def games(self) -> SavedGames:
        self.flush()
        return self._saves.games()

    def latest_unfinished(self) -> SavedGame | None:
        return next(iter(self.games().only(finished=False)), None)

    def new_autosave(self) -> Autosave:
        return Autosave(self._saves, self._writer)

    def open_game(self, game: SavedGame) -> tuple[Record, Autosave]:
        """The game, verified by replay, and what goes on saving it. Raises SaveError."""
        self.flush()
        opened, file = self._saves.open(game.path)
        return opened.record, Autosave(self._saves, self._writer, opened, file)

    def take_in(self, path: Path) -> SavedGame:
        """A save from anywhere. It joins the others, unless it is among them. Raises SaveError."""
        self.flush()
        return self._saves.take_in(path)

    def take_problems(self) -> list[Text]:
        return self._problems.take()

    def write_error_log(self, error: BaseException) -> Path | None:
        return write_error_log(self.folder / "logs", error)

    def flush(self) -> bool:
        """Waits for all writing, and tries again what failed before. True if every game is saved.

        Settings and the adventure's file are tried too, but do not count: no game or star is
        lost with them.
        """
        return self._writer.flush() <= {self._settings.write, self._progress.write}

    def close(self) -> None:
        self.flush()
        self._saves.close()
        files.sweep(self.folder)

    def _report(self, error: Exception) -> None:
        if isinstance(error, OSError):
            self._problems.add(cannot_write(self.folder, error))
        elif isinstance(error, SaveError):
            self._problems.add(error.text)
        elif not self._has_logged_a_fault:
            self._has_logged_a_fault = True
            log = self.write_error_log(error)
            details = msg("The cause is in {file}.", file=str(log)) if log else None
            self._problems.add(sentences(msg("The latest changes could not be saved."), details))
