"""What a phone can ask for, beside the actions of the rules."""

from dataclasses import dataclass
from typing import Literal, get_args

from eggsearch.rules import actions as act
from eggsearch.rules.codec import action_from_json, from_json, to_json
from eggsearch.rules.errors import MalformedError
from eggsearch.rules.house import Cell

_LONGEST_ID = 40


@dataclass(frozen=True, slots=True)
class Sit:
    name: str
    pawn: str
    hider: int | None = None
    """Which Hider's seat. None for the Seeker with that pawn."""


@dataclass(frozen=True, slots=True)
class Watch:
    name: str


@dataclass(frozen=True, slots=True)
class Rename:
    name: str


@dataclass(frozen=True, slots=True)
class StandUp:
    """Leave the seat, or stop waiting for one, and choose again."""


@dataclass(frozen=True, slots=True)
class WalkTo:
    seeker: int
    cell: Cell


@dataclass(frozen=True, slots=True)
class FillTheRest:
    pass


@dataclass(frozen=True, slots=True)
class OfferPhotos:
    pass


@dataclass(frozen=True, slots=True)
class ChooseWay:
    way: str


@dataclass(frozen=True, slots=True)
class AddComputer:
    pass


@dataclass(frozen=True, slots=True)
class ToComputer:
    """Give a Hider's seat that has no phone to the computer."""

    hider: int


@dataclass(frozen=True, slots=True)
class RemoveSeeker:
    pawn: str


@dataclass(frozen=True, slots=True)
class GoOn:
    to: Literal["setup", "saved-game", "game", "same-hider", "next-hider", "try-again", "next-hunt"]


SeatRequest = Sit | Watch | Rename | StandUp
TableRequest = ChooseWay | AddComputer | ToComputer | RemoveSeeker | GoOn
"""Only the first phone may make these."""
Request = SeatRequest | TableRequest | WalkTo | FillTheRest | OfferPhotos
_KINDS = {kind.__name__: kind for kind in get_args(Request)}


@dataclass(frozen=True, slots=True)
class Envelope:
    id: str
    """A request that is sent again has the same one, and is not carried out again."""
    moment: str
    """From the view in which it was tapped. It is refused once that moment has passed."""
    request: Request | act.Action


def read_envelope(value: object) -> Envelope:
    """Raises ValueError."""
    match value:
        case {"id": str(id_), "moment": str(moment), "request": {"do": str(name)} as request}:
            if not 0 < len(id_) <= _LONGEST_ID:
                raise ValueError("the id is empty or too long")
            try:
                kind = _KINDS.get(name)
                return Envelope(
                    id_, moment, from_json(kind, request) if kind else action_from_json(request)
                )
            except MalformedError as error:
                raise ValueError(str(error)) from error
    raise ValueError("not a request")


def request_json(request: Request | act.Action) -> dict[str, object]:
    return {"do": type(request).__name__, **to_json(request)}
