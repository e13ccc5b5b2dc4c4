"""The computer Seeker: walk towards the likeliest egg, and search once it is likely enough."""

from eggsearch.bots import mat, reasons
from eggsearch.bots.matching import Eye
from eggsearch.bots.reading import Odds, Reading
from eggsearch.rules import actions as act
from eggsearch.rules.hiding import supply
from eggsearch.rules.house import Cell
from eggsearch.rules.pieces import EGGS
from eggsearch.rules.record import Reason
from eggsearch.rules.views import SeekerView, TableView

SURE = 0.6
SURE_WITH_A_LIMIT = 0.35
BOLDER_A_POINT = 0.08
"""Less certainty is needed when an egg taken blindly is likely to be good anyway."""
WORTH_A_WALK = 0.12


def seek(eye: Eye, view: TableView, seat: int) -> tuple[act.Action, Reason | None]:
    me = view.seekers[seat]
    reading = Reading(eye, view, me)
    odds, cells, steps = reading.odds, view.house.slot_cells, view.house.steps[me.cell]
    hidden = [slot for slot, obstacle in enumerate(view.obstacles) if obstacle]
    is_due = me.is_search_due
    is_last_turn = me.clues_left == 0 and not me.turns_queued
    if is_due or is_last_turn:
        nearest = min(steps[cells[slot]] for slot in hidden)
        hidden = [s for s in hidden if steps[cells[s]] <= max(nearest, me.actions_left - 1)]
    goal = max(hidden, key=lambda slot: (odds[slot], -steps[cells[slot]]))
    is_sure = odds[goal] >= _certainty_needed(view, me, is_last_turn)
    action: act.Action = act.EndTurn(seat)
    if goal in me.searches:
        if is_due or (is_sure and not _more_to_come(me, reading.turns)):
            words = reasons.for_search(reading, goal, is_forced=not is_sure)
            return act.Search(seat, goal), reasons.reason("search", goal, words)
    elif is_due or is_sure or odds[goal] >= WORTH_A_WALK:
        action = act.Walk(seat, _step_towards(view, me, cells[goal], odds))
    turn = reading.turns - 1
    is_turn_over = isinstance(action, act.EndTurn) or me.actions_left == 1
    if not is_turn_over or any(find.turn == turn for find in me.finds):
        return action, None
    guess = goal if is_due or is_sure or odds[goal] >= WORTH_A_WALK else None
    is_there = isinstance(action, act.EndTurn)
    words = reasons.for_turn(reading, guess, is_hesitant=is_there and not is_sure)
    return action, reasons.reason("turn", me.clues[turn].number, words, guess)


def _certainty_needed(view: TableView, me: SeekerView, is_last_turn: bool) -> float:
    found = {find.slot: find.egg for seeker in view.seekers for find in seeker.finds}
    unseen = supply(range(len(EGGS)), [found.get(slot) for slot in range(len(view.obstacles))])
    left = [me.score_card[egg] for egg, count in unseen.items() for _ in range(count)]
    good = [value for value in left if value > 0]
    if not good:
        return float("inf")
    blind, meant = sum(left) / len(left), sum(good) / len(good)
    if is_last_turn:
        break_even = -blind / (meant - blind) if blind < 0 else 0.0
        return max(break_even, WORTH_A_WALK)
    return (SURE if me.clues_left is None else SURE_WITH_A_LIMIT) - BOLDER_A_POINT * blind


def _more_to_come(me: SeekerView, turns: int) -> bool:
    """A queued card for the same egg is worth reading first."""
    if not me.turns_queued:
        return False
    return mat.stacked_on(me.clues[:turns], me.clues[turns]) == turns - 1


def _step_towards(view: TableView, me: SeekerView, goal: Cell, odds: Odds) -> Cell:
    """Of the shortest ways, the one that stays nearest to the other likely eggs."""

    def cost(cell: Cell) -> tuple[int, float]:
        steps = view.house.steps[cell]
        homes = zip(odds, view.house.slot_cells, strict=True)
        return steps[goal], sum(p * steps[home] for p, home in homes)

    return min(me.walks, key=cost)
