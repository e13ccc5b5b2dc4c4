"""The file that remembers the settings."""

from contextlib import suppress
from pathlib import Path

from eggsearch import files
from eggsearch.rules.codec import to_json
from eggsearch.storage import disk
from eggsearch.storage.documents import Format, dump, read_bytes
from eggsearch.storage.errors import DamagedError, SaveError
from eggsearch.storage.mending import mended
from eggsearch.storage.notices import Notices
from eggsearch.storage.settings import Settings

SETTINGS = Format("settings")


class SettingsFile:
    def __init__(self, folder: Path, notices: Notices) -> None:
        self._path = folder / "settings.json"
        self._notices = notices
        self.chosen: Settings | None = None
        """This run's latest choice, which holds even if it cannot be written."""

    def load(self) -> Settings:
        if self.chosen:
            return mended(to_json(self.chosen))
        try:
            with suppress(OSError):
                return self._read()
        except SaveError as error:
            self._notices.add(str(error))
        return Settings()

    def write(self) -> None:
        self._read()  # Raises if what is there now must not be overwritten.
        document = SETTINGS.stamp | to_json(mended(to_json(self.chosen)))
        files.write_whole(self._path, dump(document, indent=2) + b"\n")

    def _read(self) -> Settings:
        if not files.exists(self._path):
            return Settings()
        try:
            return mended(SETTINGS.parse(self._path, read_bytes(self._path)))
        except DamagedError as damage:
            self._notices.add(f"{damage} The usual settings are used.")
            disk.set_aside(self._path, self._path.with_name("damaged"))
            return Settings()
