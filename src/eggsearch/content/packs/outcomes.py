"""What became of each file in a folder, and the pack that this adds up to."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from eggsearch.content.packs.pack import CARDS, ROOMS, Pack, PackError, problem_sentence
from eggsearch.content.packs.scanning import Scan, Source
from eggsearch.rules.house import Point

TWO_SLOTS = ((0.19, 0.8), (0.81, 0.8))


@dataclass(frozen=True, slots=True)
class Imported:
    picture: str
    slots: tuple[Point, ...]


@dataclass(frozen=True, slots=True)
class Refused:
    cause: str


Outcome = Imported | Refused


def in_stock(
    outcomes: Mapping[Source, Outcome], stock: set[tuple[str, str]]
) -> dict[Source, Outcome]:
    """Leaves out the pictures that have gone from the cache, so that they are imported again."""
    return {
        source: outcome
        for source, outcome in outcomes.items()
        if isinstance(outcome, Refused) or (outcome.picture, source.kind) in stock
    }


def gather(name: str, folder: Path, scan: Scan, outcomes: Mapping[Source, Outcome]) -> Pack:
    pictures: dict[str, dict[str, tuple[Point, ...]]] = {CARDS: {}, ROOMS: {}}
    problems = list(scan.problems)
    for source in scan.sources:
        match outcomes.get(source):
            case Imported(picture, slots):
                pictures[source.kind][picture] = slots
            case Refused(cause):
                problems.append(problem_sentence(source.name, cause))
    # Counted, since chance could give most rooms of a small pack two.
    for picture in sorted(pictures[ROOMS])[1::3]:
        pictures[ROOMS][picture] = TWO_SLOTS
    is_ready = all(source in outcomes for source in scan.sources)
    return Pack(name, folder, tuple(pictures[CARDS]), pictures[ROOMS], tuple(problems), is_ready)


def check_usable(pack: Pack) -> None:
    if pack.is_ready and not pack.cards and not pack.rooms:
        raise PackError(pack.folder, f"has no picture that can be read: {pack.problems[0][:-1]}")
