"""Which eggs a computer Hider wants a Seeker to find."""

from collections.abc import Mapping
from dataclasses import dataclass

from eggsearch.bots.memory import MeantSlots, last_meant
from eggsearch.rules.views import SeekerView, TableView

LOSS_TO_OTHERS = 0.7
"""The share of an egg's extra worth to a team-mate that is lost by taking it from them."""
LOSS_WITH_A_LIMIT = 0.2
EGGS_FOR_EVERYONE = 2
"""Nobody is passed over for a team-mate's better score card before finding this many."""


@dataclass(frozen=True, slots=True)
class Wanted:
    worth: list[float]
    """By slot: what the team gains if this Seeker takes it. 0 where the egg is forgotten."""
    free: list[int]
    """The slots to lead this Seeker to."""
    promised: list[int]
    """Slots that would be free, if another Seeker were not being led there."""


def wanted_for(
    view: TableView, seeker: SeekerView, eggs: Mapping[int, int], meant: MeantSlots
) -> Wanted:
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
    is_limited = seeker.clues_left is not None
    loss = LOSS_WITH_A_LIMIT if is_limited else LOSS_TO_OTHERS
    worth = [0.0] * len(view.obstacles)
    for slot, egg in eggs.items():
        worth[slot] = values[egg] - loss * (best[egg] - values[egg]) * (best[egg] > 0)
    taken = {last_meant(other, meant) for other in others}
    good = [slot for slot in sorted(eggs) if values[eggs[slot]] > 0]
    wanted = [slot for slot in good if values[eggs[slot]] == best[eggs[slot]]]
    needs_eggs = len(seeker.finds) < EGGS_FOR_EVERYONE and taken.issuperset(wanted)
    if is_limited or needs_eggs:
        wanted = good
    elif (last := last_meant(seeker, meant)) in good and last not in wanted:
        wanted.append(last)
    return Wanted(worth, [s for s in wanted if s not in taken], [s for s in wanted if s in taken])
