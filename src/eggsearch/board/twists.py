"""What the twists put into the house. All of it keeps to corners and to the obstacles."""

from pygame import FRect, Vector2

from eggsearch.board.house import Floor
from eggsearch.rules.twists.charms import CharmKind
from eggsearch.rules.views import TableView
from eggsearch.ui import theme
from eggsearch.ui.geometry import around
from eggsearch.ui.stage import Stage

CHARMS: dict[CharmKind, str] = {
    "look": "table/charm-look",
    "fresh_hand": "table/charm-hand",
    "actions": "table/charm-steps",
}
PASSAGES = ("table/passage", "table/passage-2")
HEAVY, ASLEEP, DROWSY = "table/heavy", "table/asleep", "table/drowsy"
PICTURES = {
    "heavy": HEAVY,
    "passages": PASSAGES[0],
    "charms": CHARMS["actions"],
    "dusk": DROWSY,
    "moonlight": "table/moonlit-card",
    "short_hand": "table/three-cards",
    "gentle_eggs": "table/basket",
    "fresh_hands": CHARMS["fresh_hand"],
    "more_looks": CHARMS["look"],
    "free_looks": CHARMS["look"],
}
"""What stands for each twist or help, by its field in the options."""
MARK = 0.25
"""As a share of a room's side."""


def draw_twists(stage: Stage, floor: Floor, view: TableView) -> None:
    side = MARK * floor.side
    for number, ends in enumerate(view.house.passages):
        for cell in ends:
            corner = Vector2(floor.room(cell).topleft) + Vector2(0.55 * side)
            stage.picture(PASSAGES[number % len(PASSAGES)], around(corner, 1.1 * side, 1.1 * side))
    for slot in view.heavy_slots:
        stage.picture(HEAVY, _beside(floor, slot, 0.85 * side, is_inner=False))
    for charm in view.charms:
        stage.picture(CHARMS[charm.kind], _beside(floor, charm.slot, 0.85 * side, is_inner=True))
    for cell in view.asleep:
        stage.dim(floor.room(cell), 0.42)
        stage.picture(ASLEEP, _top_right(floor.room(cell), 1.2 * side))
    if view.drowsy:
        stage.panel(floor.room(view.drowsy), theme.EMBER, 8, outline=6)
        stage.picture(DROWSY, _top_right(floor.room(view.drowsy), 1.2 * side))


def _beside(floor: Floor, slot: int, side: float, is_inner: bool) -> FRect:
    """On a top corner of the slot's obstacle, towards the middle of the room or away from it."""
    obstacle, room = floor.slot(slot), floor.room(floor.house.slot_cells[slot])
    is_right = (obstacle.centerx < room.centerx) == is_inner
    x = obstacle.centerx + 0.36 * obstacle.w * (1 if is_right else -1)
    return around((x, obstacle.top), side, side).clamp(room)


def _top_right(room: FRect, side: float) -> FRect:
    return FRect(room.right - side, room.top, side, side)
