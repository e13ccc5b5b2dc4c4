"""The computer Seeker: walk towards the likeliest egg, and search once it is likely enough."""

from collections import Counter
from math import ceil

from eggsearch.bots import mat, sentences
from eggsearch.bots.matching import WEAKEST_LINK, Eye
from eggsearch.bots.reading import Odds, Reading
from eggsearch.rules import actions as act
from eggsearch.rules.house import Cell
from eggsearch.rules.pieces import EGGS
from eggsearch.rules.record import Reason
from eggsearch.rules.views import SeekerView, TableView

SURE = 0.6
SURE_UNDER_PRESSURE = 0.35
BOLDER_A_POINT = 0.08
"""Less certainty is needed when an egg taken blindly is likely to be good anyway."""
WORTH_A_WALK = 0.12


def seek(eye: Eye, view: TableView, seat: int) -> tuple[act.Action, Reason | None]:
    me = view.seekers[seat]
    reading = Reading(eye, view, me)
    odds, cells, steps = reading.odds, view.house.slot_cells, view.house.steps[me.cell]
    hidden = [slot for slot, obstacle in enumerate(view.obstacles) if obstacle]
    is_due = not me.turns_until_due
    is_last_turn = me.clues_left == 0 and not me.turns_queued
    if is_due or is_last_turn:
        nearest = min(steps[cells[slot]] for slot in hidden)
        hidden = [s for s in hidden if steps[cells[s]] <= max(nearest, me.actions_left - 1)]
    goal = max(hidden, key=lambda slot: (odds[slot], -steps[cells[slot]]))
    is_sure = odds[goal] >= _certainty_needed(view, me, is_last_turn)
    if goal in me.searches:
        if is_due or (is_sure and not _more_to_come(me, reading.turns)):
            sentence = _explain(reading, goal, is_forced=not is_sure)
            return act.Search(seat, goal), Reason("search", goal, sentence)
    elif is_due or is_sure or odds[goal] >= WORTH_A_WALK:
        return act.Walk(seat, _step_towards(view, me, cells[goal], odds)), None
    return act.EndTurn(seat), None


def _certainty_needed(view: TableView, me: SeekerView, is_last_turn: bool) -> float:
    found = Counter(find.egg for seeker in view.seekers for find in seeker.finds)
    supply = ceil(len(view.obstacles) / len(EGGS))
    left = [value for egg, value in enumerate(me.score_card) for _ in range(supply - found[egg])]
    good = [value for value in left if value > 0]
    if not good:
        return float("inf")
    blind, meant = sum(left) / len(left), sum(good) / len(good)
    if is_last_turn:
        break_even = -blind / (meant - blind) if blind < 0 else 0.0
        return max(break_even, WORTH_A_WALK)
    return (SURE if me.clues_left is None else SURE_UNDER_PRESSURE) - BOLDER_A_POINT * blind


def _more_to_come(me: SeekerView, turns: int) -> bool:
    """A queued card for the same egg is worth reading first."""
    if not me.turns_queued:
        return False
    return mat.stacked_on(me.clues[:turns], me.clues[turns].placement) == turns - 1


def _step_towards(view: TableView, me: SeekerView, goal: Cell, odds: Odds) -> Cell:
    """Of the shortest ways, the one that stays nearest to the other likely eggs."""

    def cost(cell: Cell) -> tuple[int, float]:
        steps = view.house.steps[cell]
        homes = zip(odds, view.house.slot_cells, strict=True)
        return steps[goal], sum(p * steps[home] for p, home in homes)

    return min(me.walks, key=cost)


def _explain(reading: Reading, slot: int, is_forced: bool) -> str:
    spot = sentences.spot_of(reading, slot)
    if is_forced:
        return sentences.forced_search(spot)
    recent = reading.seeker.clues[: reading.turns][-mat.RECENT :]
    cards = [clue.card for clue in reversed(recent) if clue.card]
    likeness = {card: reading.links(card)[slot] for card in cards}
    best = max(cards, key=likeness.__getitem__, default=None)
    if best and likeness[best] >= WEAKEST_LINK and (link := sentences.link_of(reading, best, slot)):
        return sentences.linked_search(link)
    return sentences.likeliest_search(spot)
