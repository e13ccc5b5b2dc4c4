"""What the players should be told about their files."""

import threading
from pathlib import Path

from eggsearch.files.causes import NO_ROOM, cause_of
from eggsearch.words import Text, msg


class Problems:
    """Any thread may add or take. Each is told once a run."""

    def __init__(self) -> None:
        self._guard = threading.Lock()
        self._told: set[Text] = set()
        self._waiting: list[Text] = []

    def add(self, problem: Text) -> None:
        with self._guard:
            if problem not in self._told:
                self._told.add(problem)
                self._waiting.append(problem)

    def take(self) -> list[Text]:
        with self._guard:
            taken, self._waiting = self._waiting, []
        return taken


def cannot_write(folder: Path, error: OSError) -> Text:
    if error.errno in NO_ROOM:
        return msg(
            "The disk is full, so nothing is saved until there is room, but you can play on."
        )
    return msg(
        "Nothing can be saved in {folder} ({cause}), but you can play on.",
        folder=str(folder),
        cause=cause_of(error),
    )
