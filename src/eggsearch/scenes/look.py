"""Behind the curtain, the Hider looks at some of the eggs again, or at all of them."""

from functools import partial

from pygame import FRect

from eggsearch.board.house import Floor, draw_house, draw_pawns
from eggsearch.board.seat import SEAT_HEIGHT, draw_seat
from eggsearch.rules import actions as act
from eggsearch.rules.house import Line
from eggsearch.scenes.context import Context, Game, LookKind
from eggsearch.scenes.frame import TableScene, split
from eggsearch.ui import theme
from eggsearch.ui.curtain import Curtain, Recall, draw_wings
from eggsearch.ui.geometry import cut_bottom, cut_left, cut_top, grid
from eggsearch.ui.stage import Stage
from eggsearch.ui.widgets import Button, button_row

EDGE = theme.CONTROL + theme.GAP


class Look(TableScene):
    name = "look"

    def __init__(self, context: Context, game: Game, kind: LookKind) -> None:
        super().__init__(context)
        self._session, self._kind = game.session, kind
        self._is_open = False
        self._picked: list[Line] = []

    @property
    def is_secret(self) -> bool:
        return self._is_open

    def draw_curtain(self) -> None:
        self._is_open = False
        way_out = Button("cancel", "Not now", self._withdraw)
        if self._session.view.is_looking:
            way_out = Button("menu", "Menu", self.context.go.pause, "menu")
        purpose = "The Hider is about to look at the eggs.\nA chime will call you back."
        self.stack.push(Curtain(self.stack, purpose, self._open, way_out))

    def interrupt(self) -> None:
        if self._is_open:
            self.draw_curtain()

    def draw(self, stage: Stage) -> None:
        stage.backdrop("table/table")
        draw_wings(stage)
        if not self._is_open:
            return
        view, players = self._session.hider_view(), self._session.table.seekers
        table = view.table
        area, side = split(self.kit, table.house)
        if not table.is_looking:
            area = cut_left(cut_top(area, EDGE, 0)[1], EDGE, 0)[1]
        floor = Floor(table.house, area)
        draw_house(stage, floor, view.obstacles, view.eggs)
        if table.is_looking:
            words = (
                "Hider, study the eggs",
                "Take your time. The curtain stays open until you are done.",
            )
            buttons = [Button("done", "I have seen enough", self._finish, is_main=True)]
        else:
            draw_pawns(stage, floor.pawns(table.seekers), players)
            words = "Pick two rows or columns", "Use the arrows at the edge of the house."
            show = act.BeginLook("refresh", tuple(self._picked))
            no = self._session.refusal(show)
            buttons = [
                Button("cancel", "Not now", self._finish),
                Button(
                    "show", "Show those eggs", partial(self._session.play, show), "eye", True, no
                ),
            ]
            for line in table.house.lines:
                self._draw_arrow(stage, floor, line)
        lines = view.lines or self._picked
        for cell in table.house.room_at:
            if lines and not any(line.holds(cell) for line in lines):
                stage.dim(floor.room(cell), 0.45)
        row, side = cut_bottom(self.draw_header(stage, side, *words), 76, 14)
        side.h = min(side.h, 4 * (SEAT_HEIGHT + 70))
        for seeker, place in zip(table.seekers, grid(side, 2, 4), strict=False):
            badge = "home" if seeker.is_home else ""
            draw_seat(stage, place, players[seeker.seat], seeker.score_card, seeker.finds, badge)
        button_row(stage, row, buttons)

    def _draw_arrow(self, stage: Stage, floor: Floor, line: Line) -> None:
        cell = floor.room((line.index, line.index))
        rect = FRect(cell.x, floor.rect.y - EDGE, cell.w, theme.CONTROL)
        if line.axis == "row":
            rect = FRect(floor.rect.x - EDGE, cell.y, theme.CONTROL, cell.h)
        icon = "next" if line.axis == "row" else "down"
        name, pick = f"{line.axis}-{line.index}", partial(self._pick, line)
        Button(name, "", pick, icon, is_chosen=line in self._picked).draw(stage, rect)

    def _pick(self, line: Line) -> None:
        if line in self._picked:
            self._picked.remove(line)
        else:
            self._picked = [*self._picked[-1:], line]

    def _open(self) -> None:
        self._is_open = True
        if self._kind != "refresh" and not self._session.view.is_looking:
            self._session.play(act.BeginLook(self._kind))

    def _withdraw(self) -> None:
        self.stack.top.close()
        self.close()

    def _finish(self) -> None:
        if self._session.view.is_looking:
            self._session.play(act.EndLook())
        self._is_open = False
        self.stack.push(Recall(self.stack, "The eggs are hidden again.", self.close))
