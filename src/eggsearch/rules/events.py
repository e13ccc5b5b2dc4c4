"""What has just happened, as the whole table may know it. No event has a field for a secret."""

from dataclasses import dataclass

from eggsearch.rules import actions as act
from eggsearch.rules.house import Cell
from eggsearch.rules.state import Ending, Find, State
from eggsearch.rules.views import ClueView, clue_view


@dataclass(frozen=True, slots=True)
class PiecesMoved:
    """While hiding. Only Hiders are told even this much."""


@dataclass(frozen=True, slots=True)
class EggsHidden:
    pass


@dataclass(frozen=True, slots=True)
class ClueGiven:
    seat: int
    clue: ClueView
    hider: int
    position: int
    """Where in the hand the card was, and where the new one is."""


@dataclass(frozen=True, slots=True)
class Walked:
    seat: int
    start: Cell
    to: Cell


@dataclass(frozen=True, slots=True)
class StepUndone:
    seat: int
    start: Cell
    to: Cell


@dataclass(frozen=True, slots=True)
class EggFound:
    seat: int
    find: Find


@dataclass(frozen=True, slots=True)
class TurnEnded:
    """Early, by the Seeker's choice."""

    seat: int
    has_another: bool


@dataclass(frozen=True, slots=True)
class WentHome:
    seat: int


@dataclass(frozen=True, slots=True)
class CameBack:
    seat: int


@dataclass(frozen=True, slots=True)
class LookBegan:
    pass


@dataclass(frozen=True, slots=True)
class LookEnded:
    pass


@dataclass(frozen=True, slots=True)
class OptionsChanged:
    pass


@dataclass(frozen=True, slots=True)
class SeatsChanged:
    """A name, a pawn, or who plays a seat."""


@dataclass(frozen=True, slots=True)
class GameEnded:
    ending: Ending


Event = (
    PiecesMoved
    | EggsHidden
    | ClueGiven
    | Walked
    | StepUndone
    | EggFound
    | TurnEnded
    | WentHome
    | CameBack
    | LookBegan
    | LookEnded
    | OptionsChanged
    | SeatsChanged
    | GameEnded
)


def events_of(before: State, action: act.Action, after: State) -> list[Event]:
    events = _caused_by(before, action, after)
    return [*events, GameEnded(after.ending)] if after.ending else events


def _caused_by(before: State, action: act.Action, after: State) -> list[Event]:
    match action:
        case act.FinishHiding():
            return [EggsHidden()]
        case act.GiveClue(hider, position, seat):
            return [ClueGiven(seat, clue_view(after.seekers[seat].clues[-1]), hider, position)]
        case act.Walk(seat, to):
            return [Walked(seat, before.seekers[seat].cell, to)]
        case act.UndoStep(seat):
            return [StepUndone(seat, before.seekers[seat].cell, after.seekers[seat].cell)]
        case act.Search(seat):
            return [EggFound(seat, after.seekers[seat].finds[-1])]
        case act.EndTurn(seat):
            return [TurnEnded(seat, after.seekers[seat].actions_left > 0)]
        case act.SendHome(seat):
            return [WentHome(seat)]
        case act.UndoSendHome() if before.sent_home:
            return [CameBack(before.sent_home.seat)]
        case act.BeginLook():
            return [LookBegan()]
        case act.EndLook():
            return [LookEnded()]
        case act.AllowLooks():
            return [OptionsChanged()]
    return [PiecesMoved()] if isinstance(action, act.HidingAction) else []
