"""What a Seeker does with a turn, and the duty to search."""

from dataclasses import replace

from eggsearch.rules import actions as act
from eggsearch.rules.errors import IllegalActionError
from eggsearch.rules.house import Cell
from eggsearch.rules.state import Find, Seeker, State, Step, with_item
from eggsearch.rules.turns import moved_on, with_next_turn_begun, with_steps_final
from eggsearch.words import msg

TURNS_A_SEARCH = 3
SEARCH_IS_DUE = msg("A search is due. Search here, or head for the nearest obstacle.")


def turns_until_due(seeker: Seeker) -> int:
    """0 while a search is due."""
    return max(0, TURNS_A_SEARCH * (len(seeker.finds) + 1) - seeker.turns_begun)


def legal_walks(state: State, seeker: Seeker) -> tuple[Cell, ...]:
    if not seeker.actions_left:
        return ()
    beside = state.deal.house.neighbours[seeker.cell]
    if turns_until_due(seeker):
        return beside
    distance = _steps_to_an_egg(state, seeker.cell)
    within_reach = distance < seeker.actions_left
    furthest = seeker.actions_left - 2 if within_reach else distance - 1
    return tuple(cell for cell in beside if _steps_to_an_egg(state, cell) <= furthest)


def routes(state: State, seeker: Seeker) -> dict[Cell, tuple[Cell, ...]]:
    """The shortest legal walk to each room that the Seeker can still reach in this turn."""
    found: dict[Cell, tuple[Cell, ...]] = {seeker.cell: ()}
    frontier = [seeker]
    for walker in frontier:
        for cell in legal_walks(state, walker):
            if cell not in found:
                found[cell] = (*found[walker.cell], cell)
                frontier.append(replace(walker, cell=cell, actions_left=walker.actions_left - 1))
    return {cell: route for cell, route in found.items() if route}


def legal_searches(state: State, seeker: Seeker) -> tuple[int, ...]:
    slots = state.deal.house.slots_at[seeker.cell] if seeker.actions_left else ()
    return tuple(slot for slot in slots if state.eggs[slot] is not None)


def seek(state: State, action: act.SeekerAction) -> State:
    seat = action.seeker
    seeker = state.seeker_in_house(seat)
    if isinstance(action, act.UndoStep):
        if seeker.earlier is None:
            raise IllegalActionError(msg("There is no walk to take back."))
        turn = state.turn if state.options.simultaneous else seat
        return replace(state.with_seeker(seat, seeker.earlier), turn=turn)
    if not seeker.actions_left:
        raise IllegalActionError(msg("Wait for a clue from the Hider first."))
    match action:
        case act.Walk():
            seeker = _walked(state, seeker, action.to)
        case act.Search():
            seeker = _searched(state, seeker, action.slot)
            state = replace(
                with_steps_final(state),
                eggs=with_item(state.eggs, action.slot, None),
                obstacles=with_item(state.obstacles, action.slot, None),
            )
        case act.EndTurn():
            if not turns_until_due(seeker):
                raise IllegalActionError(msg("A search is due, so the turn cannot end early."))
            seeker = replace(seeker, actions_left=0, earlier=seeker)
    return moved_on(state.with_seeker(seat, with_next_turn_begun(seeker)), seat)


def _walked(state: State, seeker: Seeker, to: Cell) -> Seeker:
    if to not in state.deal.house.neighbours[seeker.cell]:
        raise IllegalActionError(msg("Walk one room at a time: up, down, left or right."))
    if to not in legal_walks(state, seeker):
        raise IllegalActionError(SEARCH_IS_DUE)
    steps = (*seeker.steps, Step(seeker.turns_begun - 1, to))
    left = seeker.actions_left - 1
    return replace(seeker, cell=to, steps=steps, actions_left=left, earlier=seeker)


def _searched(state: State, seeker: Seeker, slot: int) -> Seeker:
    if slot not in state.deal.house.slots_at[seeker.cell]:
        raise IllegalActionError(msg("Walk to that room before you search it."))
    egg, obstacle = state.eggs[slot], state.obstacles[slot]
    if egg is None or obstacle is None:
        raise IllegalActionError(msg("That egg has been taken."))
    finds = (*seeker.finds, Find(seeker.turns_begun - 1, slot, obstacle, egg))
    return replace(seeker, finds=finds, actions_left=seeker.actions_left - 1, earlier=None)


def _steps_to_an_egg(state: State, cell: Cell) -> int:
    house = state.deal.house
    steps = house.steps[cell]
    slots = zip(house.slot_cells, state.eggs, strict=True)
    return min(steps[home] for home, egg in slots if egg is not None)
