"""Heavy: searching some slots takes two actions, or one if another Seeker stands in the room."""

from typing import TYPE_CHECKING

from eggsearch.rules.chance import Chance
from eggsearch.rules.house import House

if TYPE_CHECKING:
    from eggsearch.rules.state import Seeker, State

ONE_SLOT_IN = 5
COST_ALONE = 2


def deal_heavy_slots(house: House, chance: Chance) -> tuple[int, ...]:
    slots = range(len(house.slot_cells))
    return tuple(sorted(chance.shuffled(slots)[: round(len(slots) / ONE_SLOT_IN)]))


def helpers(state: "State", seeker: "Seeker", slot: int) -> tuple[int, ...]:
    """The seats of the other Seekers who stand in the slot's room."""
    room = state.deal.house.slot_cells[slot]
    return tuple(
        seat
        for seat, other in enumerate(state.seekers)
        if other.cell == room and not other.is_home and seat != seeker.seat
    )


def search_cost(state: "State", seeker: "Seeker", slot: int) -> int:
    is_hard = slot in state.deal.heavy_slots and not helpers(state, seeker, slot)
    return COST_ALONE if is_hard else 1
