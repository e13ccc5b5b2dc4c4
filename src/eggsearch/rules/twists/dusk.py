"""Dusk: after the third round, a room falls asleep at the end of each round.

The state counts a round only when the next one begins. Until then its end is worked out afresh,
so taking back its last step also wakes the room again.
"""

from dataclasses import replace
from typing import TYPE_CHECKING

from eggsearch.rules.chance import Chance
from eggsearch.rules.house import Cell, House

if TYPE_CHECKING:
    from eggsearch.rules.state import State

DAYLIGHT_ROUNDS = 3


def deal_sleep_order(house: House, chance: Chance) -> tuple[Cell, ...]:
    return tuple(chance.shuffled(house.room_at))


def asleep(state: "State") -> tuple[Cell, ...]:
    if not state.deal.sleep_order:
        return ()
    return state.deal.sleep_order[: max(0, _rounds_over(state) - DAYLIGHT_ROUNDS)]


def drowsy(state: "State") -> Cell | None:
    """The room that falls asleep at the end of this round."""
    if not state.deal.sleep_order or state.phase != "seeking":
        return None
    place = _rounds_over(state) - DAYLIGHT_ROUNDS
    return state.deal.sleep_order[place] if 0 <= place < len(state.deal.sleep_order) else None


def rounds_of_daylight(state: "State") -> int | None:
    """Rounds until the first room grows drowsy, or None without this twist."""
    return max(0, DAYLIGHT_ROUNDS - _rounds_over(state)) if state.deal.sleep_order else None


def with_clue_counted(state: "State", seat: int) -> "State":
    """For a clue that is about to be given."""
    if not state.deal.sleep_order:
        return state
    if _has_had_its_clues(state):
        state = _with_round_counted(state)
    return replace(state, clued_this_round=(*state.clued_this_round, seat))


def with_round_settled(state: "State") -> "State":
    """If the round is over it stays over, whoever joins or leaves."""
    return _with_round_counted(state) if _is_round_over(state) else state


def _with_round_counted(state: "State") -> "State":
    return replace(state, rounds=state.rounds + 1, clued_this_round=())


def _rounds_over(state: "State") -> int:
    return state.rounds + _is_round_over(state)


def _is_round_over(state: "State") -> bool:
    is_anyone_acting = any(seeker.actions_left for seeker in state.seekers)
    return state.phase == "seeking" and not is_anyone_acting and _has_had_its_clues(state)


def _has_had_its_clues(state: "State") -> bool:
    clued = state.clued_this_round
    if not clued:
        return False
    if state.options.simultaneous:
        return len(clued) >= sum(not seeker.is_home for seeker in state.seekers)
    return all(each.seat in clued for each in state.seekers if state.has_clues_to_come(each))
