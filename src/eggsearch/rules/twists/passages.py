"""Passages: far-apart rooms are joined. The house then lists them as neighbours."""

from dataclasses import replace
from itertools import combinations

from eggsearch.rules.chance import Chance
from eggsearch.rules.house import House

ROOMS_FOR_TWO = 12


def with_passages(house: House, chance: Chance) -> House:
    """A house that already has passages keeps them."""
    if house.passages:
        return house
    for _ in range(2 if len(house.rooms) >= ROOMS_FOR_TWO else 1):
        # Measured through the first passage, so that the second is a short cut of its own.
        free = sorted(house.room_at.keys() - {end for pair in house.passages for end in pair})
        apart = {(a, b): house.steps[a][b] for a, b in combinations(free, 2)}
        far = max(2, max(apart.values()) - 1)
        pair = chance.pick([pair for pair, steps in apart.items() if steps >= far])
        house = replace(house, passages=(*house.passages, pair))
    return house
