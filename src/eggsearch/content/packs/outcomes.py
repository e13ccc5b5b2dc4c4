"""What became of each file in a folder, and the pack that this adds up to."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from pathlib import Path

from eggsearch.content.packs.faults import Fault
from eggsearch.content.packs.pack import (
    CARDS,
    ROOMS,
    Pack,
    PackError,
    folder_name,
    picture_key,
    problem_sentence,
)
from eggsearch.content.packs.scanning import Scan, Source
from eggsearch.rules.house import Point
from eggsearch.words.message import Text, msg

TWO_SLOTS = ((0.19, 0.8), (0.81, 0.8))


@dataclass(frozen=True, slots=True)
class Imported:
    picture: str
    slots: tuple[Point, ...]


@dataclass(frozen=True, slots=True)
class Refused:
    fault: Fault
    detail: str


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


def gather(
    name: str,
    folder: Path,
    scan: Scan,
    outcomes: Mapping[Source, Outcome],
    left_out: Collection[str] = (),
) -> Pack:
    pictures: dict[str, dict[str, tuple[Point, ...]]] = {CARDS: {}, ROOMS: {}}
    files: dict[str, str] = {}
    problems: list[Text] = list(scan.problems)
    for source in scan.sources:
        match outcomes.get(source):
            case Imported(picture, slots):
                key = picture_key(source.kind, picture)
                files.setdefault(key, source.name)
                if key not in left_out:
                    pictures[source.kind][picture] = slots
            case Refused(fault, detail):
                problems.append(problem_sentence(source.name, fault, detail))
    # Counted, since chance could give most rooms of a small pack two.
    for picture in sorted(pictures[ROOMS])[1::3]:
        pictures[ROOMS][picture] = TWO_SLOTS
    is_ready = all(source in outcomes for source in scan.sources)
    cards = tuple(pictures[CARDS])
    return Pack(name, folder, cards, pictures[ROOMS], tuple(problems), is_ready, files)


def check_usable(pack: Pack) -> None:
    if pack.is_ready and not pack.files:
        text = msg(
            '"{name}" has no picture that can be read: {problem}',
            name=folder_name(pack.folder),
            problem=pack.problems[0],
        )
        raise PackError(pack.folder, text)
