"""The computer Hider: try each card on each good egg, and give the one that reads best."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from operator import mul

from eggsearch.bots import mat, reasons
from eggsearch.bots.matching import WEAKEST_LINK, Eye
from eggsearch.bots.memory import MeantSlots, clues_given, haziest_lines, last_meant
from eggsearch.bots.reading import Reading, weighed
from eggsearch.bots.wanted import Wanted, wanted_for
from eggsearch.rules import actions as act
from eggsearch.rules.record import Reason
from eggsearch.rules.turns import ACTIONS_A_TURN
from eggsearch.rules.views import SeekerView, TableView

CLEAR_LINK = 1.2
MISLEADING = 0.3
"""A card that fits another egg better by this much is never used, however it could be laid."""
LINK_BONUS = 1.5
"""High, because a plain link helps a person more than shrewd ruling out."""
COST_A_STEP = 0.08
COST_OF_TURNING = 0.35
"""A turned picture is harder to make out, so it has to help."""
STAYING_BONUS = 0.4
FEAR_OF_DUDS = 0.4
FORGOTTEN_FOR_A_LOOK = 4
HOPE = 0.5
"""The share of a Seeker's remaining good eggs that it expects them to find."""


@dataclass(frozen=True, slots=True)
class Mind:
    """All that one computer Hider knows beyond the table."""

    seat: int
    hand: tuple[str, ...]
    eggs: Mapping[int, int]
    meant: MeantSlots
    is_in_charge: bool
    """False beside a person, who then sends Seekers home and spends the refresh."""


@dataclass(frozen=True, slots=True)
class Idea:
    merit: float
    card: int
    slot: int
    angle: float
    is_linked: bool
    """Whether the picture hints at the egg, and is more than an arrow."""
    yield_now: float
    """What a search made straight after this clue is expected to bring."""


def guide(eye: Eye, view: TableView, mind: Mind, seat: int) -> tuple[act.Action, Reason | None]:
    seeker = view.seekers[seat]
    wanted = wanted_for(view, seeker, mind.eggs, mind.meant)
    if mind.is_in_charge and view.can_refresh:
        lines, forgotten = haziest_lines(view, mind.eggs)
        if forgotten >= (FORGOTTEN_FOR_A_LOOK if wanted.free else 1):
            return act.BeginLook("refresh", lines), None
    reading = Reading(eye, view, seeker)
    ideas = _ideas(reading, mind, wanted) if wanted.free else iter(())
    idea = max(ideas, key=lambda idea: idea.merit, default=None)
    if mind.is_in_charge and _should_leave(seeker, wanted, idea):
        return act.SendHome(seat), None
    number = clues_given(view)
    if idea is None:
        laying = mat.lay_apart(seeker.clues, 0.0, face_up=False)
        words = reasons.NO_CARD if wanted.free else reasons.NO_EGG
        clue = _clue(mind, _least_useful(reading, mind), seat, laying)
        return clue, reasons.reason("clue", number, words)
    is_repeat = idea.slot == last_meant(seeker, mind.meant)
    under = mat.last_picture(seeker.clues) if is_repeat else None
    on_top = None if under is None else mat.lay_on(seeker.clues, under, idea.angle)
    words = reasons.for_clue(
        reading,
        idea.slot,
        mind.hand[idea.card] if idea.is_linked else None,
        is_turned=mat.is_turned(idea.angle),
        is_repeat=is_repeat,
        is_astray=is_repeat and _is_astray(reading, idea.slot),
    )
    clue = _clue(mind, idea.card, seat, on_top or mat.lay_apart(seeker.clues, idea.angle))
    return clue, reasons.reason("clue", number, words, idea.slot)


def _clue(mind: Mind, card: int, seat: int, laying: mat.Laying) -> act.GiveClue:
    return act.GiveClue(
        mind.seat, card, seat, laying.place, mind.hand[card], laying.is_on_fresh_mat
    )


def _ideas(reading: Reading, mind: Mind, wanted: Wanted) -> Iterator[Idea]:
    seeker, cells = reading.seeker, reading.house.slot_cells
    steps = [reading.house.steps[seeker.cell][cell] for cell in cells]
    last = last_meant(seeker, mind.meant)
    is_astray = last in wanted.free and _is_astray(reading, last)
    fresh, again = reading.before_next(None), reading.before_next(mat.last_picture(seeker.clues))
    if is_astray:
        # Their feet show that they have some other room in mind, near where they now stand.
        again = weighed([p**0.5 for p in again], [0.5**far for far in steps])
    slots = wanted.free
    near = [slot for slot in slots if steps[slot] < ACTIONS_A_TURN]
    if seeker.is_search_due_next and near:
        slots = near
    duds = [min(0.0, worth) for worth in wanted.worth]
    for position, card in enumerate(mind.hand):
        links, says = reading.links(card), reading.picture_says(card)
        heading = reading.eye.heading(card)
        plainest = max(link for link, p in zip(links, fresh, strict=True) if p)
        for slot in slots:
            if links[slot] < plainest - MISLEADING:
                continue
            is_linked = links[slot] >= WEAKEST_LINK
            angles = [0.0] if is_linked else []
            if steps[slot] and (is_linked or heading is not None):
                angles.append(mat.angle_to_point(heading or 0, seeker.cell, cells[slot]))
            for angle in angles:
                odds = weighed(again if slot == last else fresh, says)
                merit = LINK_BONUS * min(links[slot], CLEAR_LINK) - COST_A_STEP * steps[slot]
                merit += STAYING_BONUS * (slot == last)
                if angle:
                    odds = weighed(odds, reading.turn_says(card, angle, seeker.cell))
                    merit -= COST_OF_TURNING * (not is_astray or slot != last)
                merit += odds[slot] * (1 + max(0.0, wanted.worth[slot]) / 3)
                merit += FEAR_OF_DUDS * sum(map(mul, odds, duds))
                yield_now = sum(map(mul, odds, wanted.worth))
                yield Idea(merit, position, slot, angle, is_linked, yield_now)


def _is_astray(reading: Reading, slot: int) -> bool:
    """Whether the last turn took the Seeker further from the slot."""
    steps = reading.house.steps[reading.house.slot_cells[slot]]
    return steps[reading.seeker.cell] > steps[reading.cell_before(reading.turns - 1)]


def _should_leave(seeker: SeekerView, wanted: Wanted, idea: Idea | None) -> bool:
    if not wanted.free:
        # Somebody else may miss the egg, so it is worth waiting while that costs nothing.
        return not wanted.promised or seeker.is_search_due_next
    if not seeker.is_search_due_next:
        return False
    known = [worth for worth in wanted.worth if worth]
    forced = idea.yield_now if idea else sum(known) / max(1, len(known))
    return forced + HOPE * sum(max(1.0, wanted.worth[slot]) for slot in wanted.free) < 0


def _least_useful(reading: Reading, mind: Mind) -> int:
    def use(position: int) -> float:
        says = reading.picture_says(mind.hand[position])
        return max((says[slot] for slot in mind.eggs), default=0.0)

    return min(range(len(mind.hand)), key=use)
