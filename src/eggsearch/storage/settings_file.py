"""The file that remembers the settings."""

from contextlib import suppress
from pathlib import Path

from eggsearch import files
from eggsearch.rules.codec import to_json
from eggsearch.storage import disk
from eggsearch.storage.documents import Document, Format, dump, read_bytes
from eggsearch.storage.errors import DamagedError, SaveError
from eggsearch.storage.mending import mended
from eggsearch.storage.problems import Problems
from eggsearch.storage.settings import Settings
from eggsearch.storage.wording import mark_default_names, table_to_json
from eggsearch.words import msg, sentences


def _to_version_2(document: Document) -> Document:
    if isinstance(setup := document.get("last_table"), dict):
        mark_default_names(setup.get("table"))
        setup["built_in_pictures"] = setup.pop("own_pictures", True)
    return document


SETTINGS = Format("settings", (_to_version_2,))


class SettingsFile:
    def __init__(self, folder: Path, problems: Problems) -> None:
        self._path = folder / "settings.json"
        self._problems = problems
        self.chosen: Settings | None = None
        """This run's latest choice, which holds even if it cannot be written."""

    def load(self) -> Settings:
        if self.chosen:
            return mended(to_json(self.chosen))
        try:
            with suppress(OSError):
                return self._read()
        except SaveError as error:
            self._problems.add(error.text)
        return Settings()

    def write(self) -> None:
        self._read()  # Raises if what is there now must not be overwritten.
        settings = mended(to_json(self.chosen))
        document = SETTINGS.stamp | to_json(settings)
        document["last_table"]["table"] = table_to_json(settings.last_table.table)
        files.write_whole(self._path, dump(document, indent=2) + b"\n")

    def _read(self) -> Settings:
        if not files.exists(self._path):
            return Settings()
        try:
            return mended(SETTINGS.parse(self._path, read_bytes(self._path)))
        except DamagedError as damage:
            self._problems.add(sentences(damage.text, msg("The usual settings are used.")))
            disk.set_aside(self._path, self._path.with_name("damaged"))
            return Settings()
