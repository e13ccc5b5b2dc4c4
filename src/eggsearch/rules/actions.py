"""All that a player can do. Saves hold these by class and field name, so neither may change."""

from dataclasses import dataclass, field
from typing import Literal

from eggsearch.rules.house import Cell, Line
from eggsearch.rules.pieces import Placement
from eggsearch.rules.stored import ADDED


@dataclass(frozen=True, slots=True)
class PutEgg:
    slot: int
    egg: int | None
    """None takes the egg back to the supply."""


@dataclass(frozen=True, slots=True)
class PutObstacle:
    slot: int
    obstacle: str | None


@dataclass(frozen=True, slots=True)
class SwapEggs:
    first: int
    second: int


@dataclass(frozen=True, slots=True)
class SwapObstacles:
    first: int
    second: int


@dataclass(frozen=True, slots=True)
class Arrange:
    """Set every slot at once."""

    eggs: tuple[int | None, ...]
    obstacles: tuple[str | None, ...]


@dataclass(frozen=True, slots=True)
class UndoHiding:
    pass


@dataclass(frozen=True, slots=True)
class FinishHiding:
    pass


@dataclass(frozen=True, slots=True)
class GiveClue:
    hider: int
    card: int
    """A position in that Hider's hand."""
    seeker: int
    placement: Placement
    picture: str | None = field(default=None, metadata=ADDED)
    """The card that was meant. If the hand has changed since, the clue is refused."""
    fresh_mat: bool = field(default=False, metadata=ADDED)


@dataclass(frozen=True, slots=True)
class Walk:
    seeker: int
    to: Cell


@dataclass(frozen=True, slots=True)
class Search:
    seeker: int
    slot: int


@dataclass(frozen=True, slots=True)
class EndTurn:
    seeker: int


@dataclass(frozen=True, slots=True)
class UndoStep:
    """Take back a Seeker's last walk, or the end of their turn."""

    seeker: int


@dataclass(frozen=True, slots=True)
class SendHome:
    seeker: int


@dataclass(frozen=True, slots=True)
class UndoSendHome:
    pass


@dataclass(frozen=True, slots=True)
class BeginLook:
    """A refresh shows two lines. A free look, or one the table grants, shows the whole house."""

    kind: Literal["refresh", "free", "granted"]
    lines: tuple[Line, ...] = ()


@dataclass(frozen=True, slots=True)
class EndLook:
    pass


@dataclass(frozen=True, slots=True)
class AllowLooks:
    more_looks: bool
    free_looks: bool


@dataclass(frozen=True, slots=True)
class StopEarly:
    pass


@dataclass(frozen=True, slots=True)
class FreshHand:
    """Put the whole hand away and draw a new one."""

    hider: int


@dataclass(frozen=True, slots=True)
class JoinLate:
    marks: tuple[int, ...] | None = None
    """The new marks for stars. None has them worked out; a save holds what came of that."""


@dataclass(frozen=True, slots=True)
class Hunch:
    """Point at a room for a Seeker. Either `by` or `guest` says who points."""

    seeker: int
    cell: Cell
    by: int | None = None
    """Another Seeker's seat."""
    guest: str = ""
    """An onlooker's name."""


HidingAction = PutEgg | PutObstacle | SwapEggs | SwapObstacles | Arrange | UndoHiding | FinishHiding
SeekerAction = Walk | Search | EndTurn | UndoStep
Action = (
    HidingAction
    | SeekerAction
    | GiveClue
    | SendHome
    | UndoSendHome
    | BeginLook
    | EndLook
    | AllowLooks
    | StopEarly
    | FreshHand
    | JoinLate
    | Hunch
)
