"""The file that lists the pictures seen lately. Losing it costs nothing, so it never complains."""

from contextlib import suppress
from pathlib import Path

from eggsearch import files
from eggsearch.storage.documents import Format, dump, read_bytes
from eggsearch.storage.errors import DamagedError, SaveError

SEEN = Format("seen")


class SeenFile:
    def __init__(self, folder: Path) -> None:
        self._path = folder / "seen.json"
        self.pictures: tuple[str, ...] = ()
        """What `write` writes."""

    def load(self) -> tuple[str, ...]:
        with suppress(SaveError, OSError):
            return self._read()
        return ()

    def write(self) -> None:
        with suppress(SaveError, OSError):
            self._read()  # Raises if a later release wrote what is there.
            files.write_whole(self._path, dump(SEEN.stamp | {"pictures": self.pictures}) + b"\n")

    def _read(self) -> tuple[str, ...]:
        if files.exists(self._path):
            with suppress(DamagedError):
                stored = SEEN.parse(self._path, read_bytes(self._path)).get("pictures")
                if isinstance(stored, list):
                    return tuple(each for each in stored if isinstance(each, str))
        return ()
