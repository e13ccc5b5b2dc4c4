"""Seeded chance that gives the same results on every Python version."""

import random
from collections.abc import Iterable, Sequence
from typing import TypeVar

T = TypeVar("T")


class Chance:
    """Built on `random()` alone, the one method whose sequence Python promises to keep."""

    def __init__(self, *seed: int | str) -> None:
        self._source = random.Random("/".join(map(str, seed)))

    def share(self) -> float:
        return self._source.random()

    def below(self, limit: int) -> int:
        return int(self.share() * limit)

    def pick(self, choices: Sequence[T]) -> T:
        return choices[self.below(len(choices))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        return sorted(items, key=lambda _: self.share())

    def new_seed(self) -> int:
        return self.below(2**48)
