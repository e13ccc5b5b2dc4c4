"""Which eggs a computer Hider wants a Seeker to find."""

from collections.abc import Mapping
from dataclasses import dataclass

from eggsearch.bots.memory import Aims, latest_aim
from eggsearch.rules.views import SeekerView, TableView

LOSS_TO_OTHERS = 0.7
"""The share of an egg's extra worth to a team-mate that is lost by taking it from them."""
LOSS_UNDER_PRESSURE = 0.2
EGGS_FOR_EVERYONE = 2
"""Nobody is passed over for a team-mate's better score card before finding this many."""


@dataclass(frozen=True, slots=True)
class Targets:
    worth: list[float]
    """By slot: what the team gains if this Seeker takes it. 0 where the egg is forgotten."""
    free: list[int]
    """The slots to lead this Seeker to."""
    promised: list[int]
    """Slots that would be free, if another Seeker were not being led there."""


def targets_for(
    view: TableView, seeker: SeekerView, eggs: Mapping[int, int], aims: Aims
) -> Targets:
    others = [
        other
        for other in view.seekers
        if other is not seeker
        and not other.is_home
        and (other.clues_left != 0 or other.actions_left)
    ]
    # In a competitive game, nobody's wishes count against anybody else's.
    mates = [] if view.options.competitive else others
    values = seeker.score_card
    best = [max([value, *(m.score_card[egg] for m in mates)]) for egg, value in enumerate(values)]
    loss = LOSS_UNDER_PRESSURE if view.options.pressure else LOSS_TO_OTHERS
    worth = [0.0] * len(view.obstacles)
    for slot, egg in eggs.items():
        worth[slot] = values[egg] - loss * (best[egg] - values[egg]) * (best[egg] > 0)
    taken = {latest_aim(other, aims) for other in others}
    good = [slot for slot in sorted(eggs) if values[eggs[slot]] > 0]
    wanted = [slot for slot in good if values[eggs[slot]] == best[eggs[slot]]]
    needs_eggs = len(seeker.finds) < EGGS_FOR_EVERYONE and taken.issuperset(wanted)
    if view.options.pressure or needs_eggs:
        wanted = good
    elif (aim := latest_aim(seeker, aims)) in good and aim not in wanted:
        wanted.append(aim)
    return Targets(worth, [s for s in wanted if s not in taken], [s for s in wanted if s in taken])
