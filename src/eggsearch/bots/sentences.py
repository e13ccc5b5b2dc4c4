"""A computer player's reasons, in words for the recap."""

from dataclasses import dataclass

from eggsearch.bots.reading import Reading
from eggsearch.content.catalogue import pictures

LONGEST = 89
NO_CARD = "Nothing in my hand fitted a good egg, so I laid a card face down."
NO_EGG = "I knew of no good egg to spare, so I laid a card face down."
_ON = ("beach", "coral-reef", "football-pitch", "pirate-ship", "rooftop")
_AT = ("campsite", "circus", "moon-base", "pond", "railway-station", "swimming-pool", "volcano")


@dataclass(frozen=True, slots=True)
class Spot:
    room: str
    obstacle: str
    both: str


@dataclass(frozen=True, slots=True)
class Link:
    cue: str
    """What was seen in the card."""
    places: tuple[str, ...]
    """What it stood for: in full, and then more briefly."""


def spot_of(reading: Reading, slot: int) -> Spot:
    room_id, obstacle_id = (key.partition("/")[2] for key in reading.pictures[slot])
    column, row = reading.house.slot_cells[slot]
    room = _title("rooms", room_id) or f"room at row {row + 1}, column {column + 1}"
    obstacle = _title("obstacles", obstacle_id) or "obstacle"
    word = "on" if room_id in _ON else "at" if room_id in _AT else "in"
    return Spot(room, obstacle, f"{obstacle} {word} the {room}")


def link_of(reading: Reading, card: str, slot: int) -> Link | None:
    room, obstacle = reading.pictures[slot]
    eye, spot = reading.eye, spot_of(reading, slot)
    if eye.likeness(card, obstacle) > eye.likeness(card, room):
        cue, places = eye.cue(card, obstacle), [spot.both, spot.obstacle]
    else:
        cue, places = eye.cue(card, room), [spot.room]
    if cue is None:
        return None
    return Link(f"card's {cue}" if cue in (spot.room, spot.obstacle) else cue, tuple(places))


def clue(
    link: Link | None, spot: Spot, *, is_turned: bool, is_repeat: bool, is_astray: bool
) -> str:
    opening = "After a wrong turn, " if is_astray else "The same again: " if is_repeat else ""
    if link is None:
        return f"{opening}I turned the card to point to the {spot.room}."
    ending = ", and pointed the way" if is_turned else ""
    frames = (opening, ending), (opening, ""), ("", "")
    return _fitting(
        [
            f"{start}I chose the {link.cue} for the {place}{end}."
            for start, end in frames
            for place in link.places
        ]
    )


def linked_search(link: Link) -> str:
    return _fitting([f"I took the {link.cue} to mean the {place}." for place in link.places])


def likeliest_search(spot: Spot) -> str:
    places = spot.both, spot.obstacle
    return _fitting([f"Taking my cards together, the {place} seemed best." for place in places])


def forced_search(spot: Spot) -> str:
    places = spot.both, spot.obstacle
    return _fitting([f"A search was due, and the {place} was my best guess." for place in places])


def _title(kind: str, name: str) -> str | None:
    entry = pictures(kind).get(name)
    return entry.title.lower() if entry else None


def _fitting(wordings: list[str]) -> str:
    return next((wording for wording in wordings if len(wording) <= LONGEST), wordings[-1])
