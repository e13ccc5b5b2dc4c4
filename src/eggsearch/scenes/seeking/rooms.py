"""The house during the hunt: lit rooms, obstacles to search, and pawns."""

from functools import partial

from pygame import FRect, Vector2

from eggsearch.board.house import draw_rooms, draw_slot
from eggsearch.board.pieces import draw_pawn
from eggsearch.rules import actions as act
from eggsearch.rules.house import Cell
from eggsearch.rules.views import SeekerView
from eggsearch.scenes.seeking.close_ups import CloseUps
from eggsearch.scenes.seeking.hunt import Aim, Hunt
from eggsearch.ui import theme
from eggsearch.ui.geometry import around, between
from eggsearch.ui.motion import arc, ease
from eggsearch.ui.stage import Stage
from eggsearch.ui.targets import Drag, Target
from eggsearch.ui.widgets import Button

WAYS = {(0, -1): "up", (0, 1): "down", (-1, 0): "left", (1, 0): "right"}


class Rooms:
    def __init__(self, hunt: Hunt, close_ups: CloseUps) -> None:
        self._hunt, self._close_ups = hunt, close_ups
        self._carried: tuple[int, Vector2] | None = None
        self._pawns: dict[int, FRect] = {}

    def draw(self, stage: Stage, is_fenced: bool) -> None:
        """Behind the fence nothing lights up and nothing answers."""
        hunt = self._hunt
        floor, actor = hunt.layout.floor, hunt.actor
        mover = actor if actor and hunt.is_person(actor.seat) and not is_fenced else None
        draw_rooms(stage, floor)
        if is_fenced:
            edge = FRect(hunt.layout.fence - 60, floor.area.top, 64, floor.area.h)
            why = "The Hider may not point, so the pointer stops at the edge of the house."
            stage.add(Target("fence", edge, why_not=why, takes_focus=False))
        else:
            for cell in floor.house.room_at:
                self._add_room(stage, cell, mover)
        for slot in range(len(hunt.view.obstacles)):
            self.draw_obstacle(stage, slot, floor.slot(slot), mover, f"obstacle-{slot}")
        self._pawns = floor.pawns(hunt.view.seekers)
        for seat, rect in self._pawns.items():
            self._draw_pawn(stage, hunt.view.seekers[seat], rect, is_fenced)
        for seat, aim in hunt.aims.items():
            self._draw_question(
                stage, seat, aim, is_shared=mover is not None and mover.seat == seat
            )

    def draw_obstacle(
        self, stage: Stage, slot: int, rect: FRect, mover: SeekerView | None, name: str
    ) -> None:
        hunt = self._hunt
        aimed = (aim.action for aim in hunt.aims.values() if isinstance(aim.action, act.Search))
        is_aimed_at = any(search.slot == slot for search in aimed)
        if mover and slot in mover.searches:
            if is_aimed_at or mover.seat not in hunt.aims:
                glow = theme.GOLD_LIT if stage.lit == name else theme.GOLD
                stage.disc(rect.center, rect.w * 1.12, glow)
            area = around(rect.center, *(max(theme.CONTROL, side) for side in rect.size))
            ask = partial(self._ask, act.Search(mover.seat, slot))
            stage.add(Target(name, area, ask, takes_focus=not name.startswith("obstacle")))
        draw_slot(stage, rect, hunt.view.obstacles[slot], rect.h * 0.08 if is_aimed_at else 0)

    def draw_moving(self, stage: Stage) -> None:
        hunt = self._hunt
        for seat, start in hunt.hops.items():
            progress = hunt.motion.progress(("hop", seat))
            if progress is not None and (goal := self._pawns.get(seat)):
                rect = around(between(start, goal, ease(progress)).center, *goal.size)
                draw_pawn(stage, hunt.player(seat), rect, arc(progress) * goal.h * 0.5)
        if self._carried and (home := self._pawns.get(self._carried[0])):
            seat, at = self._carried
            draw_pawn(stage, hunt.player(seat), around(at, *home.size), 12)

    def _add_room(self, stage: Stage, cell: Cell, mover: SeekerView | None) -> None:
        rect, name = self._hunt.layout.floor.room(cell), f"room-{cell[0]}-{cell[1]}"
        is_here = mover is not None and mover.cell == cell
        enlarge = partial(self._close_ups.room, cell)
        stage.add(
            Target(
                name, rect, partial(self._enter, cell, mover), enlarge=enlarge, is_default=is_here
            )
        )
        if not is_here and not self._carried:
            self._close_ups.offer_room(name, cell)
        if mover and cell in mover.walks:
            colour = theme.CREAM if stage.lit == name else theme.GOLD
            stage.panel(rect.inflate(10, 10), colour, 14, outline=9)
            way = (cell[0] - mover.cell[0], cell[1] - mover.cell[1])
            side = min(64, max(34, rect.w * 0.24))
            door = rect.center - Vector2(way) * (rect.w / 2 - 0.4 * side)
            stage.disc(door, side, colour)
            stage.icon(f"walk-{WAYS[way]}", door, 0.62 * side, theme.INK)

    def _draw_pawn(self, stage: Stage, seeker: SeekerView, rect: FRect, is_fenced: bool) -> None:
        hunt, seat = self._hunt, seeker.seat
        if seeker.actions_left and hunt.is_person(seat) and not is_fenced:
            drag = Drag(
                partial(self._grab, seat), partial(self._carry, seat), self._drop, self._let_go
            )
            choose = partial(self._choose, seat)
            stage.add(Target(f"pawn-{seat}", rect, choose, drag=drag, takes_focus=False))
        is_carried = self._carried is not None and self._carried[0] == seat
        if not is_carried and hunt.motion.progress(("hop", seat)) is None:
            draw_pawn(stage, hunt.player(seat), rect)
            if seeker.actions_left:
                tip = (rect.centerx, rect.top - 10)
                stage.disc(tip, 34, theme.INK)
                stage.disc(tip, 28, theme.GOLD)
                stage.icon("down", tip, 18, theme.INK)

    def _draw_question(self, stage: Stage, seat: int, aim: Aim, is_shared: bool) -> None:
        hunt, action = self._hunt, aim.action
        floor = hunt.layout.floor
        below = floor.slot(action.slot) if isinstance(action, act.Search) else self._pawns[seat]
        rect = around((below.centerx, below.top - 50), 230, theme.CONTROL).clamp(floor.area)
        label, icon = (
            ("Search!", "search") if isinstance(action, act.Search) else ("End turn", "tick")
        )
        stage.panel(rect.inflate(10, 10), theme.INK, 22)
        button = Button("confirm", label, partial(self._confirm, action), icon, is_main=True)
        button.draw(stage, rect)
        if not is_shared:
            stage.targets.pop()

    def _ask(self, action: act.Search | act.EndTurn) -> None:
        self._hunt.aim(action)
        self._hunt.scene.focus = "confirm"

    def _confirm(self, action: act.Search | act.EndTurn) -> None:
        # The button is out of a double click's reach, but not out of a double press's.
        (self._hunt.aim if self._hunt.kit.uses_focus else self._hunt.play)(action)

    def _enter(self, cell: Cell, mover: SeekerView | None) -> None:
        hunt = self._hunt
        if mover is None:
            ready = [s for s in hunt.view.seekers if s.actions_left and hunt.is_person(s.seat)]
            if here := [seeker for seeker in ready if seeker.cell == cell]:
                self._choose(here[0].seat)
            elif len(ready) == 1:
                self._choose(ready[0].seat)
                self._enter(cell, ready[0])
            elif ready:
                hunt.kit.refuse("First pick the Seeker who wants to move: their pawn or their mat.")
            else:
                self._close_ups.room(cell)
        elif hunt.aims.pop(mover.seat, None) and cell not in mover.walks:
            hunt.kit.sound.play("tap")
        elif cell != mover.cell:
            hunt.play(act.Walk(mover.seat, cell))
        elif hunt.kit.uses_focus and (choices := hunt.choices(mover.seat)):
            self._ask(choices[0])
        elif not mover.searches:
            hunt.kit.refuse("Nothing is left to search in this room.")
        else:
            hunt.kit.say("You are here. Pick a glowing obstacle to search, or a lit room to walk.")

    def _choose(self, seat: int) -> None:
        self._hunt.chosen = seat
        self._hunt.scene.refresh()

    def _grab(self, seat: int, _at: Vector2) -> None:
        self._hunt.kit.sound.play("pick")
        self._choose(seat)

    def _carry(self, seat: int, at: Vector2) -> None:
        self._carried = (seat, at)

    def _drop(self, at: Vector2) -> None:
        hunt, carried = self._hunt, self._carried
        self._let_go()
        cell = hunt.layout.floor.cell_at(at)
        if carried and cell and cell != hunt.view.seekers[carried[0]].cell:
            hunt.play(act.Walk(carried[0], cell))
            hunt.motion.stop(("hop", carried[0]))

    def _let_go(self) -> None:
        self._carried = None
