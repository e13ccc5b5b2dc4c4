"""The house: rooms on a grid, their egg slots, and the ways between them."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from eggsearch.rules.errors import SetupError
from eggsearch.rules.stored import ADDED
from eggsearch.words import msg

Cell = tuple[int, int]
"""Column and row, counted from the top left."""
Point = tuple[float, float]

MIN_ROOMS = 4
MAX_ROOMS = 36
MAX_SIDE = 8


@dataclass(frozen=True, slots=True)
class Room:
    picture: str
    cell: Cell
    slots: tuple[Point, ...]
    """Where each slot lies, as shares of the picture's side."""


@dataclass(frozen=True, slots=True)
class Line:
    axis: Literal["row", "column"]
    index: int

    def holds(self, cell: Cell) -> bool:
        return cell[self.axis == "row"] == self.index


@dataclass(frozen=True)
class House:
    """Slots are numbered through the house, room by room."""

    rooms: tuple[Room, ...]
    passages: tuple[tuple[Cell, Cell], ...] = field(default=(), metadata=ADDED)
    """Pairs of rooms that count as adjacent, in `neighbours` and `steps` too."""

    def __hash__(self) -> int:
        # Caches ask for this many times a frame, and one room tells most houses apart.
        return hash(self.rooms[0])

    def __post_init__(self) -> None:
        check_shape([room.cell for room in self.rooms])
        if len({room.picture for room in self.rooms}) < len(self.rooms):
            raise SetupError(msg("No room may appear twice in a house."))
        if any(not 0 <= number < MAX_SIDE for room in self.rooms for number in room.cell):
            raise SetupError(
                msg("Rows and columns are numbered from 0 to {last}.", last=MAX_SIDE - 1)
            )
        for room in self.rooms:
            inside = all(0 <= share <= 1 for slot in room.slots for share in slot)
            if len(room.slots) not in (1, 2) or not inside:
                raise SetupError(
                    msg("The room {room} needs one or two slots inside it.", room=room.picture)
                )
        ends = [end for pair in self.passages for end in pair]
        is_inside = len(self.room_at.keys() & ends) == len(ends)
        if not is_inside or any(b in _beside(a, self.room_at) for a, b in self.passages):
            raise SetupError(msg("A passage joins two rooms of its own that share no wall."))

    @cached_property
    def room_at(self) -> dict[Cell, Room]:
        return {room.cell: room for room in self.rooms}

    @cached_property
    def slot_cells(self) -> tuple[Cell, ...]:
        return tuple(room.cell for room in self.rooms for _ in room.slots)

    @cached_property
    def slots_at(self) -> dict[Cell, tuple[int, ...]]:
        return {
            cell: tuple(slot for slot, home in enumerate(self.slot_cells) if home == cell)
            for cell in self.room_at
        }

    @cached_property
    def neighbours(self) -> dict[Cell, tuple[Cell, ...]]:
        ways = {cell: _beside(cell, self.room_at) for cell in self.room_at}
        return ways | {cell: (*ways[cell], end) for cell, end in self.passage_from.items()}

    @cached_property
    def passage_from(self) -> dict[Cell, Cell]:
        """The other end, for each room that has a passage."""
        return dict(self.passages) | {b: a for a, b in self.passages}

    @cached_property
    def steps(self) -> dict[Cell, dict[Cell, int]]:
        """`steps[a][b]` is the length of the shortest walk from a to b."""
        return {cell: _steps_from(cell, self.neighbours.__getitem__) for cell in self.room_at}

    @cached_property
    def size(self) -> tuple[int, int]:
        return max(x for x, _ in self.room_at) + 1, max(y for _, y in self.room_at) + 1

    @cached_property
    def lines(self) -> tuple[Line, ...]:
        rows = [Line("row", y) for y in sorted({y for _, y in self.room_at})]
        return (*rows, *(Line("column", x) for x in sorted({x for x, _ in self.room_at})))


def cut_off(cells: Collection[Cell]) -> list[Cell]:
    """The cells that cannot be reached from the largest connected part."""
    parts: list[dict[Cell, int]] = []
    for cell in sorted(cells):
        if not any(cell in part for part in parts):
            parts.append(_steps_from(cell, lambda each: _beside(each, cells)))
    largest: Collection[Cell] = max(parts, key=len, default=())
    return sorted(cell for cell in cells if cell not in largest)


def check_shape(cells: Collection[Cell]) -> None:
    counts = {"least": MIN_ROOMS, "most": MAX_ROOMS, "number": len(cells)}
    if len(cells) < MIN_ROOMS:
        raise SetupError(
            msg("Too few rooms: a house has {least} to {most}, not {number}.", **counts)
        )
    if len(cells) > MAX_ROOMS:
        raise SetupError(
            msg("Too many rooms: a house has {least} to {most}, not {number}.", **counts)
        )
    if len(set(cells)) < len(cells):
        raise SetupError(msg("Two rooms lie on the same spot."))
    columns, rows = (max(axis) - min(axis) + 1 for axis in zip(*cells, strict=True))
    if max(columns, rows) > MAX_SIDE:
        raise SetupError(
            msg(
                "A house fits in {most} columns and {most} rows, not {columns} and {rows}.",
                most=MAX_SIDE,
                columns=columns,
                rows=rows,
            )
        )
    if lost := cut_off(cells):
        column, row = lost[0]
        raise SetupError(
            msg(
                "The room in column {column}, row {row} is cut off.", column=column + 1, row=row + 1
            )
        )


def _beside(cell: Cell, cells: Collection[Cell]) -> tuple[Cell, ...]:
    x, y = cell
    return tuple(near for near in ((x, y - 1), (x - 1, y), (x + 1, y), (x, y + 1)) if near in cells)


def _steps_from(start: Cell, neighbours: Callable[[Cell], Collection[Cell]]) -> dict[Cell, int]:
    steps = {start: 0}
    frontier = [start]
    for cell in frontier:
        for near in neighbours(cell):
            if near not in steps:
                steps[near] = steps[cell] + 1
                frontier.append(near)
    return steps
