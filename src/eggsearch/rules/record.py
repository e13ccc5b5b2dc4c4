"""A game as it is kept: who played, what was dealt, and every action since."""

from dataclasses import dataclass
from typing import Literal

from eggsearch.rules.actions import Action
from eggsearch.rules.deal import Deal
from eggsearch.rules.errors import SetupError

Level = Literal["forgetful", "steady", "sharp"]
MAX_NAME_LENGTH = 40


@dataclass(frozen=True, slots=True)
class Player:
    name: str
    pawn: str
    computer: Level | None = None


@dataclass(frozen=True, slots=True)
class Table:
    hiders: tuple[Player, ...]
    seekers: tuple[Player, ...]

    @property
    def players(self) -> tuple[Player, ...]:
        return self.hiders + self.seekers

    @property
    def has_human_hider(self) -> bool:
        return any(hider.computer is None for hider in self.hiders)


@dataclass(frozen=True, slots=True)
class Reason:
    """Why a computer player gave a clue or searched. It is shown only after the end."""

    kind: Literal["clue", "search"]
    index: int
    """The clue's number, or the slot that was searched."""
    sentence: str
    meant_slot: int | None = None


@dataclass(frozen=True, slots=True)
class Record:
    deal: Deal
    table: Table
    actions: tuple[Action, ...] = ()
    reasons: tuple[Reason, ...] = ()
    computer_since: int = 0
    """A computer Hider knows nothing that was shown before this many actions had been taken."""

    def __post_init__(self) -> None:
        seats = len(self.table.hiders), len(self.table.seekers)
        if seats != (self.deal.hiders, self.deal.seekers):
            raise SetupError("The players do not match the seats that were dealt.")
