"""What a scene is given to work with."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal, Protocol

from eggsearch.computers import Move
from eggsearch.content.library import Library
from eggsearch.rules.chance import Chance
from eggsearch.rules.house import House
from eggsearch.session import Session
from eggsearch.storage.settings import Settings, TableSetup
from eggsearch.ui.scene import Stack

LookKind = Literal["refresh", "free", "granted"]


@dataclass(frozen=True, slots=True)
class Advice:
    words: str
    target: str | None = None
    """The name of the target to point at."""


class Coach(Protocol):
    def advice(self, screen: str, draft_angle: float | None = None) -> Advice | None: ...


@dataclass
class Game:
    session: Session
    next_move: Callable[[], Move | None]
    """What the computer's seats would do now."""
    setup: TableSetup
    coach: Coach | None = None
    pads: dict[int, int | None] = field(default_factory=dict)
    """The Seeker who has claimed each pad, or None where a Hider has."""

    def advice(self, screen: str, draft_angle: float | None = None) -> Advice | None:
        return self.coach.advice(screen, draft_angle) if self.coach else None

    def seeker_with(self, pad: int | None) -> int | None:
        return None if pad is None else self.pads.get(pad)


class Router(Protocol):
    def title(self) -> None: ...
    def setup(self) -> None: ...
    def begin(self, setup: TableSetup, house: House | None = None) -> None: ...
    def deal(self, game: Game) -> None: ...
    def play(self, game: Game) -> None: ...
    def look(self, game: Game, kind: LookKind) -> None: ...
    def pause(self) -> None: ...
    def rules(self) -> None: ...
    def settings(self) -> None: ...
    def quit(self) -> None: ...


@dataclass
class Context:
    stack: Stack
    library: Library
    chance: Chance
    settings: Settings
    settings_changed: Callable[[], None]
    go: Router = field(init=False)

    def change_settings(self, settings: Settings) -> None:
        self.settings = settings
        self.settings_changed()
