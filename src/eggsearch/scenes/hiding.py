"""Behind the curtain, the Hider puts an egg and an obstacle on every slot."""

from dataclasses import dataclass
from functools import partial
from math import ceil

from pygame import FRect, Vector2

from eggsearch.board.house import Floor, draw_house, draw_rooms
from eggsearch.board.pieces import FIGURE, counted, egg_key
from eggsearch.rules import actions as act
from eggsearch.rules.views import HiderView
from eggsearch.scenes.context import Context, Game
from eggsearch.scenes.frame import TableScene, split
from eggsearch.ui import theme
from eggsearch.ui.curtain import Curtain, Recall, draw_wings
from eggsearch.ui.dialog import Dialog
from eggsearch.ui.geometry import around, columns, cut_bottom, cut_top, fitted, grid, inset
from eggsearch.ui.intents import Command, Input
from eggsearch.ui.stage import Stage
from eggsearch.ui.targets import Drag, Target
from eggsearch.ui.widgets import Button, button_row, tile


@dataclass(frozen=True, slots=True)
class Piece:
    kind: int | str
    """An egg's number or an obstacle's name."""
    slot: int | None = None
    """None while it is in the supply."""

    @property
    def is_egg(self) -> bool:
        return isinstance(self.kind, int)

    @property
    def name(self) -> str:
        if self.slot is None:
            return f"supply-{self.kind}"
        return f"{'egg' if self.is_egg else 'obstacle'}-{self.slot}"

    def draw(self, stage: Stage, rect: FRect, opacity: float = 1) -> None:
        key = egg_key(self.kind) if isinstance(self.kind, int) else f"obstacles/{self.kind}"
        stage.picture(key, fitted(FIGURE if self.is_egg else 1, rect), opacity=opacity)

    def moved_to(self, slot: int | None) -> act.Action | None:
        """With None, back to the supply."""
        if slot == self.slot:
            return None
        if self.slot is not None and slot is not None:
            return (act.SwapEggs if self.is_egg else act.SwapObstacles)(self.slot, slot)
        if slot is None:
            return (act.PutEgg if self.is_egg else act.PutObstacle)(self.slot or 0, None)
        if isinstance(self.kind, int):
            return act.PutEgg(slot, self.kind)
        return act.PutObstacle(slot, self.kind)


class Hiding(TableScene):
    name = "hiding"

    def __init__(self, context: Context, game: Game) -> None:
        super().__init__(context)
        self._game, self._session = game, game.session
        self._is_open = False
        self._held: Piece | None = None
        self._dragged_to: Vector2 | None = None

    @property
    def is_secret(self) -> bool:
        return self._is_open

    @property
    def _floor(self) -> Floor:
        house = self._session.view.house
        return Floor(house, split(self.kit, house)[0])

    def draw_curtain(self) -> None:
        self._is_open, self._held = False, None
        purpose = "The Hider is about to hide the eggs.\nA chime will call you back."
        if advice := self._game.advice("curtain"):
            purpose = advice.words
        menu = Button("menu", "Menu", self.context.go.pause, "menu")
        self.stack.push(Curtain(self.stack, purpose, self._open, menu))

    def interrupt(self) -> None:
        if self._is_open:
            self.draw_curtain()

    def back(self) -> None:
        if self._held:
            self._held = None
        else:
            super().back()

    def handle(self, given: Input) -> bool:
        if given.intent in (Command.UNDO, Command.ERASE):
            self._play(act.UndoHiding())
            self.refresh()
        return False

    def draw(self, stage: Stage) -> None:
        stage.backdrop("table/table")
        draw_wings(stage)
        if not self._is_open:
            draw_rooms(stage, self._floor)
            return
        view, advice = self._session.hider_view(), self._game.advice(self.name)
        side = split(self.kit, view.table.house)[1]
        side = self.draw_header(stage, side, *self._prompt(view), advice)
        row, side = cut_bottom(side, 76, 16)
        self._draw_supply(stage, side, view)
        self._draw_house(stage, view)
        unfinished = self._session.refusal(act.FinishHiding())
        no_undo = self._session.refusal(act.UndoHiding())
        first = Button(
            "undo", "Undo", partial(self._play, act.UndoHiding()), "undo", why_not=no_undo
        )
        if self._held and self._held.slot is not None and not self._dragged_to:
            first = Button("take-back", "Take back", partial(self._put, None))
        is_full = None if unfinished else "Every slot is filled."
        fill = Button("fill", "Fill the rest", self._fill, why_not=is_full)
        done = Button("done", "All hidden", self._ask, "tick", is_main=True, why_not=unfinished)
        button_row(stage, row, [first, fill, done])
        self.point_out(stage, advice)

    def draw_moving(self, stage: Stage) -> None:
        if self._held and self._dragged_to:
            if (slot := self._slot_at(self._dragged_to)) is not None:
                stage.panel(self._slot_area(slot), theme.GOLD, 10, outline=6)
            self._held.draw(stage, around(self._dragged_to, 104, 104))

    def _prompt(self, view: HiderView) -> tuple[str, str]:
        eggs, obstacles = view.eggs.count(None), view.obstacles.count(None)
        if not eggs + obstacles:
            hint = "Score cards come later, so any egg may matter.\nYou can still swap them."
            return "Hider, remember where they are", hint
        how = self.kit.by_device(
            "Drag an egg and an obstacle to each white slot.",
            "Pick an egg or an obstacle with Enter, then a slot.",
            "Pick an egg or an obstacle with A, then a slot.",
        )
        if self._held and not self._dragged_to:
            how = "Now pick a slot for it."
        to_go = f"{counted(eggs, 'egg')} and {counted(obstacles, 'obstacle')} to go."
        return "Hider, hide the eggs", f"{how}\n{to_go}"

    def _draw_supply(self, stage: Stage, area: FRect, view: HiderView) -> None:
        eggs, obstacles = cut_top(area, 170, 20)
        places = columns(eggs, len(view.egg_supply))
        places += grid(obstacles, 6, max(4, ceil(len(view.obstacle_supply) / 6)))
        supply: list[tuple[int | str, int]] = [*enumerate(view.egg_supply), *view.obstacle_supply]
        for (kind, left), place in zip(supply, places, strict=False):
            piece = Piece(kind)
            used_up = Target(piece.name, place, why_not="None of those is left.", takes_focus=False)
            target = (
                self._handle_for(piece, place, is_default=None in view.eggs) if left else used_up
            )
            tile(stage, target, piece == self._held)
            piece.draw(stage, inset(place, 10), 1 if left else 0.25)
            if piece.is_egg or left > 1:
                corner = Vector2(place.bottomright) - (24, 24)
                stage.disc(corner, 40, theme.CREAM)
                stage.text(str(left), around(corner, 40, 40), 26, theme.INK, bold=True)

    def _draw_house(self, stage: Stage, view: HiderView) -> None:
        floor, held = self._floor, self._held
        eggs, obstacles = list(view.eggs), list(view.obstacles)
        if held and held.slot is not None and self._dragged_to:
            (eggs if held.is_egg else obstacles)[held.slot] = None
        draw_house(stage, floor, obstacles, eggs)
        for slot, (egg, obstacle) in enumerate(zip(eggs, obstacles, strict=True)):
            area, name = self._slot_area(slot), f"slot-{slot}"
            egg_spot = floor.egg(slot, is_alone=obstacle is None)
            if held:
                is_empty = (egg if held.is_egg else obstacle) is None
                stage.add(Target(name, area, partial(self._put, slot), is_default=is_empty))
                if is_empty or held.slot == slot:
                    spot = egg_spot if held.is_egg else floor.slot(slot)
                    stage.panel(spot.inflate(8, 8), theme.GOLD, 30, outline=5)
            else:
                why = "Pick an egg or an obstacle from the supply first."
                stage.add(Target(name, area, why_not=why, takes_focus=False))
            for kind, rect in ((obstacle, floor.slot(slot)), (egg, egg_spot)):
                if kind is not None:
                    stage.add(self._handle_for(Piece(kind, slot), rect))

    def _handle_for(self, piece: Piece, rect: FRect, is_default: bool = False) -> Target:
        """A placed piece can always be dragged; a click on it puts down what is held."""
        drag = Drag(partial(self._grab, piece), self._move, self._drop, self._let_go)
        if self._held and piece.slot is not None:
            return Target(
                piece.name, rect, partial(self._put, piece.slot), drag=drag, takes_focus=False
            )
        is_default = is_default and not self._held
        return Target(
            piece.name, rect, partial(self._pick, piece), drag=drag, is_default=is_default
        )

    def _slot_area(self, slot: int) -> FRect:
        """Its room, or its half of the room."""
        floor = self._floor
        cell = floor.house.slot_cells[slot]
        slots = sorted(floor.house.slots_at[cell], key=lambda each: floor.slot(each).x)
        return columns(floor.room(cell), len(slots), 0)[slots.index(slot)]

    def _slot_at(self, point: Vector2) -> int | None:
        floor = self._floor
        cell = floor.cell_at(point)
        slots = floor.house.slots_at[cell] if cell else ()
        return min(slots, key=lambda slot: abs(floor.slot(slot).centerx - point.x), default=None)

    def _open(self) -> None:
        self._is_open = True

    def _pick(self, piece: Piece) -> None:
        self.kit.sound.play("pick")
        self._held = None if piece == self._held else piece
        if self._held:
            self.focus = None if piece.slot is None else f"slot-{piece.slot}"

    def _grab(self, piece: Piece, at: Vector2) -> None:
        self.kit.sound.play("pick")
        self._held, self._dragged_to = piece, at
        self.refresh()

    def _move(self, at: Vector2) -> None:
        self._dragged_to = at

    def _drop(self, at: Vector2) -> None:
        self._put(self._slot_at(at))

    def _let_go(self) -> None:
        self._held = self._dragged_to = None

    def _put(self, slot: int | None) -> None:
        if held := self._held:
            self.focus = Piece(held.kind, None if held.slot is None else slot).name
            if action := held.moved_to(slot):
                self._play(action)
        self._let_go()

    def _fill(self) -> None:
        self._play(self._session.filling())
        self.focus = "done"

    def _play(self, action: act.Action) -> None:
        self._let_go()
        if reason := self._session.refusal(action):
            self.kit.refuse(reason)
        else:
            self._session.play(action)
            self.kit.sound.play("place")

    def _ask(self) -> None:
        self._let_go()
        buttons = [
            Button("cancel", "Keep studying", lambda: None),
            Button("confirm", "I am ready", self._finish, is_main=True),
        ]
        body = "Once the curtain closes, the eggs stay hidden from you too."
        side = split(self.kit, self._session.view.house)[1]
        self.stack.push(
            Dialog(self.stack, "remember", "Will you remember?", body, buttons, area=side)
        )

    def _finish(self) -> None:
        self._session.play(act.FinishHiding())
        self._is_open = False
        carry_on = partial(self.context.go.deal, self._game)
        self.stack.push(Recall(self.stack, "The eggs are hidden.", carry_on))
