"""Where everything lies on the seeking screen."""

from dataclasses import dataclass
from math import ceil

from pygame import FRect

from eggsearch.board.house import Floor
from eggsearch.board.mat import MAT, Mat
from eggsearch.board.pieces import CARD
from eggsearch.board.seat import SEAT_HEIGHT
from eggsearch.rules.pieces import HAND_SIZE
from eggsearch.rules.views import TableView
from eggsearch.scenes.frame import AISLE, HEADER, split
from eggsearch.ui import theme
from eggsearch.ui.geometry import around, columns, cut_bottom, cut_left, cut_top, fitted, grid
from eggsearch.ui.kit import Kit

STATUS = 46
BRIEF_STATUS = 30
GAP = 8
TABS = 130
SEAT_WIDTH = 186


@dataclass(frozen=True, slots=True)
class Place:
    """One Seeker's share of the side. In turn order only `seat` is used."""

    whole: FRect
    seat: FRect
    status: FRect
    mat: Mat


@dataclass(frozen=True, slots=True)
class Layout:
    floor: Floor
    status: FRect
    side: FRect
    middle: FRect
    places: list[Place]
    large: Place
    """The one large mat. In simultaneous play it covers the grid while a card is laid."""
    bottom: FRect
    tabs: FRect
    hand: list[FRect]
    tools: FRect

    @property
    def fence(self) -> float:
        return self.side.x - AISLE / 2


def lay_out(kit: Kit, view: TableView) -> Layout:
    left, side = split(kit, view.house, STATUS + GAP)
    status, area = cut_bottom(left, STATUS, GAP)
    hand_height = min(side.w / HAND_SIZE / CARD - 12, 196 + max(0, side.h - 972) / 3)
    body = cut_top(side, HEADER, GAP)[1]
    bottom, middle = cut_bottom(body, hand_height + GAP + theme.CONTROL, GAP)
    tools, hand = cut_bottom(bottom, theme.CONTROL, GAP)
    tabs, cards = cut_left(hand, TABS) if len(view.hands) > 1 else (FRect(), hand)
    arrange = _all_mats if view.options.simultaneous else _one_mat
    places, large = arrange(middle, len(view.seekers))
    slots = [fitted(CARD, place) for place in columns(cards, HAND_SIZE, GAP)]
    floor = Floor(view.house, area)
    return Layout(floor, status, side, middle, places, large, bottom, tabs, slots, tools)


def _one_mat(middle: FRect, count: int) -> tuple[list[Place], Place]:
    down = 1 if count <= 4 else 2
    least = down * (SEAT_HEIGHT + 6) - 6
    height = min(max(least, middle.h - middle.w / MAT - GAP), 1.6 * least)
    seats, rest = cut_top(middle, height, GAP)
    across = ceil(count / down)
    seats = around(seats.center, min(seats.w, 460 * across), seats.h)
    mat = Mat.within(rest)
    places = [Place(rect, rect, rect, mat) for rect in grid(seats, across, down, 6)[:count]]
    return places, Place(rest, rest, rest, mat)


def _all_mats(middle: FRect, count: int) -> tuple[list[Place], Place]:
    grids = (grid(middle, across, ceil(count / across), 6)[:count] for across in (1, 2))
    roomy = [[_place(cell) for cell in cells] for cells in grids if cells[0].h >= SEAT_HEIGHT]
    return max(roomy, key=lambda places: places[0].mat.zoom), _place(middle)


def _place(cell: FRect) -> Place:
    """Of the ways to share the cell, the one that leaves the largest mat."""
    least = SEAT_HEIGHT + BRIEF_STATUS
    label, wide = cut_left(cell, max(SEAT_WIDTH, cell.w * 0.3), 6)
    seat = around(label.center, label.w, min(label.h, SEAT_HEIGHT * label.w / SEAT_WIDTH))
    status, mat = cut_bottom(wide, BRIEF_STATUS, 0)
    ways = [Place(cell, seat, status, Mat.within(mat))]
    if wide.w > cell.h * MAT + SEAT_WIDTH:
        mat, status = cut_left(wide, cell.h * MAT)
        ways.append(Place(cell, seat, around(status.center, status.w, 36), Mat.within(mat)))
    if cell.h >= least:
        ways.append(_labelled(cell, around(label.center, label.w, min(label.h, 210)), wide))
    if cell.h >= 1.5 * least:
        above, tall = cut_top(cell, max(least, cell.h * 0.3), 4)
        ways.append(_labelled(cell, around(above.center, min(above.w, 460), above.h), tall))
    return max(ways, key=lambda place: round(place.mat.zoom, 3))


def _labelled(cell: FRect, label: FRect, mat: FRect) -> Place:
    status, seat = cut_bottom(label, BRIEF_STATUS, 0)
    return Place(cell, seat, status, Mat.within(mat))
