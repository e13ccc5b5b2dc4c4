"""Telling apart houses or packs that have the same name."""

from collections.abc import Iterable, Iterator
from itertools import count


def unique_names(wanted: Iterable[str]) -> Iterator[str]:
    """The first keeps its name, and a later namesake in any letter case gains a number."""
    taken: set[str] = set()
    for name in wanted:
        candidates = (name if number == 1 else f"{name} ({number})" for number in count(1))
        free = next(each for each in candidates if each.casefold() not in taken)
        taken.add(free.casefold())
        yield free
