"""What the adventure's screens need of the program."""

from collections.abc import Callable
from typing import Protocol

from eggsearch.content.hunts import Hunt
from eggsearch.session.adventure.outing import Outing
from eggsearch.session.adventure.surprise import Difficulty
from eggsearch.storage.progress import Progress
from eggsearch.storage.settings import TableSetup


class Guide(Protocol):
    @property
    def progress(self) -> Progress: ...
    def change_progress(self, changed: Callable[[Progress], Progress]) -> None: ...
    def show_trail(self) -> None: ...
    def show_hunt(self, hunt: Hunt) -> None: ...
    def show_surprise(self, difficulty: Difficulty) -> None: ...
    def start(self, outing: Outing, setup: TableSetup) -> None: ...
