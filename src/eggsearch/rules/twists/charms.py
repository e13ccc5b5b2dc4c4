"""Charms: three slots give a prize to whoever searches them, whatever the egg is worth."""

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Literal, get_args

from eggsearch.rules.chance import Chance
from eggsearch.rules.house import House

if TYPE_CHECKING:
    from eggsearch.rules.state import State

CharmKind = Literal["look", "fresh_hand", "actions"]
MORE_ACTIONS = 3


@dataclass(frozen=True, slots=True)
class Charm:
    slot: int
    kind: CharmKind


def deal_charms(house: House, chance: Chance) -> tuple[Charm, ...]:
    """One of each kind, each in a room of its own."""
    rooms = chance.shuffled(house.slots_at.values())
    pairs = zip(rooms, get_args(CharmKind), strict=False)
    return tuple(Charm(chance.pick(slots), kind) for slots, kind in pairs)


def charm_at(state: "State", slot: int) -> Charm | None:
    return next((charm for charm in state.deal.charms if charm.slot == slot), None)


def with_charm_won(state: "State", seat: int, slot: int) -> "State":
    match charm_at(state, slot):
        case Charm(kind="look"):
            return replace(state, looks_won=state.looks_won + 1)
        case Charm(kind="fresh_hand"):
            return replace(state, fresh_hands_left=state.fresh_hands_left + 1)
        case Charm(kind="actions"):
            finder = state.seekers[seat]
            left = finder.actions_left + MORE_ACTIONS
            return state.with_seeker(seat, replace(finder, actions_left=left))
    return state
