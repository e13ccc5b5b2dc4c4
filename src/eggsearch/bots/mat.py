"""How cards lie on a mat: reading overlaps and turns, and finding a place for one more."""

from collections.abc import Sequence
from math import atan2, ceil, cos, degrees, hypot, radians, sin

from eggsearch.rules.house import Cell
from eggsearch.rules.pieces import CARD_SIZE, MAT_SIZE, Placement
from eggsearch.rules.views import ClueView

STACKED = 0.6
"""Centres nearer than this, in card sizes, lie on each other on purpose."""
APART = 0.78
ROOMY_MAT = 6
"""With more cards than this, only an overlap with a recent one can mean anything."""
RECENT = 3
MEANT_TURN = 15
"""A smaller angle is only a card laid carelessly."""
CLEAR_TURN = 20
FAN = (80, 30)
GAP = 12
MARGIN = 20
STEP = 40

Box = tuple[float, float, float, float]
"""A centre, half a width and half a height."""


def bearing(start: Cell, goal: Cell) -> float:
    """In degrees clockwise from up."""
    return degrees(atan2(goal[0] - start[0], start[1] - goal[1])) % 360


def is_turned(angle: float) -> bool:
    return MEANT_TURN <= angle <= 360 - MEANT_TURN


def angle_to_point(heading: int, start: Cell, goal: Cell) -> float:
    """Never so slight that the card would pass for upright."""
    angle = (15 * round(bearing(start, goal) / 15) - heading) % 360
    return float(min(max(angle, CLEAR_TURN), 360 - CLEAR_TURN))


def stacked_on(earlier: Sequence[ClueView], place: Placement) -> int | None:
    """Which picture a card lies on or under; the newest, if there are several."""
    for index in reversed(_meaningful(earlier)):
        if earlier[index].card and _distance(earlier[index].placement, place) < STACKED:
            return index
    return None


def last_picture(clues: Sequence[ClueView]) -> int | None:
    """The newest face-up card, if it is recent enough to be laid on."""
    return next((index for index in reversed(_meaningful(clues)) if clues[index].card), None)


def place_apart(clues: Sequence[ClueView], angle: float, face_up: bool = True) -> Placement:
    """The first free place in two rows, or else the one that covers least of what is new."""
    width, _ = _reach(angle)
    columns = [*range(width + MARGIN, MAT_SIZE[0] - width, STEP), MAT_SIZE[0]]
    places = [_inside(x, y, angle, face_up) for y in (0, MAT_SIZE[1]) for x in columns]
    telling = [clues[index].placement for index in _meaningful(clues)]
    clear = [p for p in places if all(_distance(p, other) >= APART for other in telling)]
    if not clear:
        return max(places, key=lambda p: min(_distance(p, other) for other in telling))
    boxes = _boxes(clues)
    return min(clear, key=lambda place: _harm(place, boxes))


def place_on(clues: Sequence[ClueView], index: int, angle: float) -> Placement:
    """Fanned out, so that the card underneath can still be made out."""
    under = clues[index].placement
    across, down = FAN
    shifts = [(x, y) for x in (across, -across) for y in (down, -down)]
    places = [_inside(under.x + x, under.y + y, angle) for x, y in [*shifts, (0, 0)]]
    fanned = [place for place in places if STACKED / 2 < _distance(place, under) < STACKED]
    boxes = _boxes([*clues[:index], *clues[index + 1 :]])
    return min(fanned or places[-1:], key=lambda place: _harm(place, boxes))


def _meaningful(clues: Sequence[ClueView]) -> range:
    return range(0 if len(clues) <= ROOMY_MAT else len(clues) - RECENT, len(clues))


def _distance(first: Placement, second: Placement) -> float:
    return hypot((first.x - second.x) / CARD_SIZE[0], (first.y - second.y) / CARD_SIZE[1])


def _reach(angle: float) -> tuple[int, int]:
    """From the centre of a turned card to the sides of the box around it."""
    along, across = abs(cos(radians(angle))) / 2, abs(sin(radians(angle))) / 2
    width, height = CARD_SIZE
    return ceil(width * along + height * across), ceil(height * along + width * across)


def _inside(x: float, y: float, angle: float, face_up: bool = True) -> Placement:
    width, height = (reach + MARGIN for reach in _reach(angle))
    x, y = min(max(x, width), MAT_SIZE[0] - width), min(max(y, height), MAT_SIZE[1] - height)
    return Placement(float(x), float(y), angle, face_up)


def _boxes(clues: Sequence[ClueView]) -> list[Box]:
    """Newest first. Cards from long ago are past saving."""
    places = (clue.placement for clue in reversed(clues[-16:]))
    return [(place.x, place.y, *_reach(place.angle)) for place in places]


def _harm(place: Placement, boxes: Sequence[Box]) -> float:
    """Squared, so that covering a little of two cards is better than much of one."""
    width, height = _reach(place.angle)
    harm = 0.0
    for age, (x, y, their_width, their_height) in enumerate(boxes):
        across = width + their_width + GAP - abs(place.x - x)
        if across > 0 and (down := height + their_height - abs(place.y - y)) > 0:
            harm += (across * down) ** 2 * (4 if age < RECENT else 1)
    return harm
