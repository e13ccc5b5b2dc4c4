"""What a scene is given to work with."""

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal, Protocol

from eggsearch.content.library import Library
from eggsearch.rules.chance import Chance
from eggsearch.rules.house import House
from eggsearch.session import Session
from eggsearch.session.computers import Move
from eggsearch.storage.settings import Settings, TableSetup
from eggsearch.ui.scene import Stack
from eggsearch.ui.widgets import Button
from eggsearch.words import Text, lines, plural

LookKind = Literal["refresh", "free", "granted"]


@dataclass(frozen=True, slots=True)
class Advice:
    words: Text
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
    earlier_ratings: tuple[int, ...] = ()
    """Of the same players, oldest first."""
    coach: Coach | None = None
    sequel: Button | None = None
    """Takes the place of "Play again"."""
    pads: dict[int, int | None] = field(default_factory=dict)
    """The Seeker who has claimed each pad, or None where a Hider has."""

    def advice(self, screen: str, draft_angle: float | None = None) -> Advice | None:
        return self.coach.advice(screen, draft_angle) if self.coach else None

    def seeker_with(self, pad: int | None) -> int | None:
        return None if pad is None else self.pads.get(pad)


class Router(Protocol):
    def title(self) -> None: ...
    def setup(self, setup: TableSetup | None = None) -> None: ...
    def begin(self, setup: TableSetup, house: House | None = None) -> None: ...
    def deal(self, game: Game) -> None: ...
    def play(self, game: Game) -> None: ...
    def offer_look(self, game: Game, title: Text) -> None: ...
    def look(self, game: Game, kind: LookKind) -> None: ...
    def learn(self) -> None: ...
    def games(self) -> None: ...
    def credits(self) -> None: ...
    def pause(self) -> None: ...
    def rules(self) -> None: ...
    def settings(self) -> None: ...
    def leave(self) -> None: ...
    def quit(self) -> None: ...


@dataclass
class Context:
    stack: Stack
    library: Library
    chance: Chance
    settings: Settings
    settings_changed: Callable[[], None]
    pictures_folder: Path
    news: list[tuple[Text, Text]] = field(default_factory=list)
    """Titles and texts that wait to be shown, once nothing secret is on the screen."""
    go: Router = field(init=False)

    def change_settings(self, settings: Settings) -> None:
        self.settings = settings
        self.settings_changed()

    def tell(self, title: Text, *sentences: Text) -> None:
        if len(sentences) > 5:
            more = plural("And {count} more.", "And {count} more.", len(sentences) - 4)
            sentences = (*sentences[:4], more)
        if sentences and (title, lines(*sentences)) not in self.news:
            self.news.append((title, lines(*sentences)))
