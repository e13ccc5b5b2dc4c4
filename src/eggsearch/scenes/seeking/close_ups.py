"""Looking closer at a card, a room or the whole house. A card never covers the house."""

from collections.abc import Callable
from functools import partial

from pygame import FRect, Vector2

from eggsearch.board.house import Floor, draw_house, draw_large_room, draw_pawns
from eggsearch.board.mat import MAT, Mat
from eggsearch.board.pieces import CARD, card_key
from eggsearch.rules.house import Cell
from eggsearch.rules.views import ClueView
from eggsearch.scenes.seeking.hunt import Hunt
from eggsearch.scenes.seeking.layout import lay_out
from eggsearch.ui import theme
from eggsearch.ui.close_up import CloseUp, Page
from eggsearch.ui.geometry import around, cut_bottom, cut_right, fitted, inset
from eggsearch.ui.scene import Scene
from eggsearch.ui.stage import Stage
from eggsearch.ui.widgets import Button

PEEK_AFTER = 0.8
PEEK_HEIGHT = 440


class CloseUps:
    def __init__(self, hunt: Hunt) -> None:
        self._hunt = hunt
        self._peeks: dict[str, Callable[[Stage], None]] = {}
        self._resting_on: tuple[str | None, float] = (None, 0.0)
        self._left_at = (-1.0, Vector2())
        """When something was last played, and where the pointer was then."""
        self._is_peeking = False
        self._opened: tuple[CloseUp, int | None] | None = None
        """The latest close-up, and the pad that opened it."""

    def is_open_for_other_than(self, pad: int | None) -> bool:
        top = self._hunt.scene.stack.top
        return self._opened is not None and self._opened[0] is top and self._opened[1] != pad

    def clues(self, seat: int, index: int = -1) -> None:
        hunt = self._hunt
        clues = hunt.view.seekers[seat].clues
        if not clues:
            hunt.kit.refuse(f"{hunt.name(seat)} has no clues yet.")
            return
        pages = [
            Page(f"{hunt.name(seat)}: clue {n} of {len(clues)}", partial(_draw_clue, clues, clue))
            for n, clue in enumerate(clues, 1)
        ]
        self._open(pages, index % len(clues))

    def card(self, card: str | None) -> None:
        self._open([Page("From the Hider's hand", partial(_draw_card, card))])

    def room(self, cell: Cell) -> None:
        cells = list(self._hunt.view.house.room_at)
        self._open([Page("Rooms", partial(self._draw_room, c)) for c in cells], cells.index(cell))

    def house(self) -> None:
        self._hunt.scene.stack.push(_WholeHouse(self._hunt))

    def offer_card(self, target: str, card: str | None, rect: FRect) -> None:
        """Resting on that target shows the card larger, clear of where it lies."""
        if card is None:
            return
        layout = self._hunt.layout
        if rect.top >= layout.bottom.top - 20:
            height = min(PEEK_HEIGHT, layout.large.whole.h)
            spot = around(
                (rect.centerx, layout.bottom.top - height / 2 - 16), height * CARD, height
            )
        else:
            reach = (
                (rect.h + PEEK_HEIGHT * CARD)
                / 2
                * (1 if rect.centerx < layout.side.centerx else -1)
            )
            spot = around((rect.centerx + reach, rect.centery), PEEK_HEIGHT * CARD, PEEK_HEIGHT)
        self._peeks[target] = lambda stage: _draw_card(card, stage, spot.clamp(layout.side))

    def offer_room(self, target: str, cell: Cell) -> None:
        side = self._hunt.layout.side
        spot = FRect(side.right - 550, side.bottom - 550, 550, 550)

        def draw(stage: Stage) -> None:
            stage.halo(spot.inflate(50, 50), 40)
            stage.panel(spot.inflate(20, 20), theme.CREAM, 20)
            self._draw_room(cell, stage, spot)

        self._peeks[target] = draw

    def update(self, lit: str | None) -> None:
        now = self._hunt.kit.now
        if lit != self._resting_on[0]:
            self._resting_on = (lit, now)
        # A pointer that only stayed where it clicked has not asked for anything.
        pointer = self._hunt.kit.pointer or Vector2()
        if self._left_at[0] != self._hunt.last_played:
            self._left_at = (self._hunt.last_played, Vector2(pointer))
        has_moved = pointer.distance_to(self._left_at[1]) > 30
        is_peeking = lit in self._peeks and has_moved and now - self._resting_on[1] > PEEK_AFTER
        if is_peeking != self._is_peeking:
            self._is_peeking = is_peeking
            self._hunt.scene.refresh()

    def begin_drawing(self) -> None:
        self._peeks = {}

    def draw_peek(self, stage: Stage) -> None:
        if self._is_peeking and stage.lit == self._resting_on[0] and stage.lit in self._peeks:
            self._peeks[stage.lit or ""](stage)

    def _draw_room(self, cell: Cell, stage: Stage, area: FRect) -> None:
        draw_large_room(stage, area, self._hunt.view.house, cell, self._hunt.view.obstacles)

    def _open(self, pages: list[Page], first: int = 0) -> None:
        hunt = self._hunt
        hunt.kit.sound.play("pick")
        stack = hunt.scene.stack
        if self._opened:
            self._opened[0].close()
        close_up = CloseUp(stack, lambda: lay_out(hunt.kit, hunt.view).side, pages, first)
        self._opened = (close_up, hunt.kit.pad)
        stack.push(close_up)


def _draw_card(card: str | None, stage: Stage, area: FRect) -> None:
    stage.card(card_key(card), fitted(CARD, area))


def _draw_clue(clues: tuple[ClueView, ...], clue: ClueView, stage: Stage, area: FRect) -> None:
    """Upright and large, with a small mat below to show how it lies."""
    below, above = cut_bottom(area, 340 / MAT, 16)
    _draw_card(clue.card, stage, above)
    mat = Mat.within(below)
    mat.draw(stage, clues)
    stage.card(card_key(clue.card), mat.card(clue.placement), clue.placement.angle, theme.GOLD)


class _WholeHouse(Scene):
    name = "whole-house"

    def __init__(self, hunt: Hunt) -> None:
        super().__init__(hunt.scene.stack)
        self._hunt = hunt

    @property
    def fence(self) -> float:
        return self.kit.safe.right - 180

    def draw(self, stage: Stage) -> None:
        view = self._hunt.view
        stage.backdrop("table/table")
        margin = self.kit.bounds.right - self.fence
        floor = Floor(view.house, inset(cut_right(self.kit.bounds, margin)[1], 12))
        draw_house(stage, floor, view.obstacles)
        draw_pawns(stage, floor.pawns(view.seekers), self._hunt.session.table.seekers)
        rect = FRect(self.fence + 10, self.kit.safe.bottom - theme.CONTROL, 170, theme.CONTROL)
        Button("close", "Close", self.close, is_main=True).draw(stage, rect)
