"""Eggs, score cards, and how a clue card lies on a mat."""

from dataclasses import dataclass
from functools import cache
from itertools import product

EGGS = ("stripes", "dots", "zigzag", "star", "heart")
"""An egg is an index into this."""

ScoreCard = tuple[int, ...]
"""What each kind of egg is worth."""

HAND_SIZE = 5
MAT_SIZE = (1000, 500)
CARD_SIZE = (200, 280)
"""In mat units, as is every place on a mat."""


@dataclass(frozen=True, slots=True)
class Placement:
    x: float
    y: float
    """The card's centre."""
    angle: float = 0.0
    """Degrees clockwise, from 0 up to 360."""
    face_up: bool = True
    depth: int = 0
    """How many of the earlier cards, counted from the top of the pile, it slid under."""


def is_score_card(values: ScoreCard) -> bool:
    return (
        len(values) == len(EGGS)
        and sum(values) == 2
        and -3 <= min(values) < 0 < max(values) <= 3
        and values.count(0) <= 1
    )


def shown_values(card: ScoreCard, are_eggs_gentle: bool) -> ScoreCard:
    """With gentle eggs, a value below zero counts and shows as zero."""
    return tuple(max(0, value) for value in card) if are_eggs_gentle else card


@cache
def all_score_cards() -> tuple[ScoreCard, ...]:
    beginnings = product(range(-3, 4), repeat=len(EGGS) - 1)
    return tuple(filter(is_score_card, ((*values, 2 - sum(values)) for values in beginnings)))


def pile_order(placements: list[Placement]) -> list[int]:
    """Indexes of cards in the order given, rearranged from the bottom of the pile to its top."""
    pile: list[int] = []
    for index, placement in enumerate(placements):
        pile.insert(len(pile) - placement.depth, index)
    return pile
