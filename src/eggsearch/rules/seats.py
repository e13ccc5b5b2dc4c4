"""The seats at the table, and who may do what.

This is asked on the way in and not by `engine.apply`, since a save names no actor.
"""

from collections.abc import Set
from dataclasses import dataclass

from eggsearch.rules import actions as act
from eggsearch.rules.record import Player, Table
from eggsearch.words import Message, msg


@dataclass(frozen=True, slots=True)
class Seat:
    is_hider: bool
    index: int

    def player(self, table: Table) -> Player:
        return (table.hiders if self.is_hider else table.seekers)[self.index]


def hider_seat(index: int) -> Seat:
    return Seat(True, index)


def seeker_seat(index: int) -> Seat:
    return Seat(False, index)


def all_seats(table: Table) -> list[Seat]:
    hiders, seekers = range(len(table.hiders)), range(len(table.seekers))
    return [*map(hider_seat, hiders), *map(seeker_seat, seekers)]


def why_not_allowed(action: act.Action, held: Set[Seat], speaks_for_table: bool) -> Message | None:
    if isinstance(action, act.AllowLooks | act.StopEarly | act.JoinLate):
        return None if speaks_for_table else msg("That is settled on the big screen.")
    if isinstance(action, act.Hunch):
        if action.by is not None:
            is_theirs = seeker_seat(action.by) in held
            return None if is_theirs else msg("Somebody else plays that Seeker.")
        is_onlooker = speaks_for_table or not held
        return None if is_onlooker else msg("Only an onlooker can have a hunch as a guest.")
    if isinstance(action, act.SeekerAction):
        is_theirs = seeker_seat(action.seeker) in held
        return None if is_theirs else msg("Somebody else plays that Seeker.")
    if not any(seat.is_hider for seat in held):
        return msg("Only a Hider can do that.")
    if isinstance(action, act.GiveClue | act.FreshHand) and hider_seat(action.hider) not in held:
        return msg("That is another Hider's hand.")
    if isinstance(action, act.GiveClue) and action.picture is None:
        return msg("A clue must name its card.")
    return None
