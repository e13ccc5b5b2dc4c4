"""The seeking screen, which puts its parts together and lets the computer's seats play."""

from eggsearch.board.seat import draw_status
from eggsearch.rules import actions as act
from eggsearch.scenes.context import Context, Game
from eggsearch.scenes.frame import TableScene
from eggsearch.scenes.seeking.close_ups import CloseUps
from eggsearch.scenes.seeking.hider import Hider
from eggsearch.scenes.seeking.hunt import Hunt
from eggsearch.scenes.seeking.layout import lay_out
from eggsearch.scenes.seeking.mats import Mats
from eggsearch.scenes.seeking.own_pads import handle_own_pad
from eggsearch.scenes.seeking.panels import Panels
from eggsearch.scenes.seeking.prompts import prompt
from eggsearch.scenes.seeking.reveal import draw_reveals
from eggsearch.scenes.seeking.rooms import Rooms
from eggsearch.scenes.seeking.tips import show_due_tip
from eggsearch.session.computers import Move
from eggsearch.ui import theme
from eggsearch.ui.curtain import draw_wings
from eggsearch.ui.intents import Command, Input, Navigate
from eggsearch.ui.stage import Stage

STEP_PAUSE = 0.9
CLUE_PAUSE = 2.2
"""Seconds that a computer leaves people to follow a step, or to take in a clue or undo a turn."""


class Seeking(TableScene):
    name = "seeking"

    def __init__(self, context: Context, game: Game) -> None:
        super().__init__(context)
        self._hunt = hunt = Hunt(self, game)
        self._hider = Hider(hunt)
        self._laying = self._hider.laying
        self._close_ups = CloseUps(hunt)
        self._rooms = Rooms(hunt, self._close_ups)
        self._mats = Mats(hunt, self._laying, self._close_ups, self._hider.face)
        self._panels = Panels(hunt, self._hider, self._laying, self._rooms, self._close_ups)
        self._planned: tuple[int, Move | None] = (-1, None)
        self._tips_checked = -1
        self._is_hiders_pad = self._has_just_dealt = self._has_navigated = False
        self._focus_was_for: int | None = None

    @property
    def is_secret(self) -> bool:
        return self._hider.is_behind_curtain

    @property
    def shows_focus(self) -> bool:
        """The ring would cut through an egg on show, so it waits until somebody moves it."""
        return self._hunt.finder is None or self._has_navigated

    @property
    def fence(self) -> float | None:
        hunt = self._hunt
        has_hider = hunt.session.table.has_human_hider and hunt.view.phase == "seeking"
        is_choosing = has_hider and hunt.view.turn is not None and hunt.view.is_between_turns
        is_fenced = is_choosing or self._laying.draft or self._is_hiders_pad or self.is_secret
        return hunt.layout.fence if is_fenced else None

    def draw(self, stage: Stage) -> None:
        hunt, draft = self._hunt, self._laying.draft
        hunt.layout = lay_out(self.kit, hunt.view)
        stage.backdrop("table/table")
        if self.is_secret:
            draw_wings(stage)
        self._close_ups.begin_drawing()
        advice = hunt.game.advice(self.name, draft.placement.angle if draft else None)
        advice = None if hunt.aims or hunt.view.phase == "over" else advice
        words = prompt(hunt, draft, self._laying.hider, self.is_secret)
        self.draw_header(stage, hunt.layout.side, *words, advice)
        self._rooms.draw(stage, is_fenced=self.fence is not None)
        self._draw_status(stage)
        self._panels.draw(stage)
        self._mats.draw(stage)
        self.point_out(stage, advice)
        self._close_ups.draw_peek(stage)

    def draw_moving(self, stage: Stage) -> None:
        self._rooms.draw_moving(stage)
        self._panels.draw_moving(stage)
        self._mats.draw_moving(stage)
        draw_reveals(stage, self._hunt)

    def is_own_input(self, given: Input) -> bool:
        is_free = self is self.stack.top or self._close_ups.is_open_for_other_than(given.pad)
        return is_free and self._hunt.game.seeker_with(given.pad) is not None

    def handle(self, given: Input) -> bool:
        hunt = self._hunt
        if (seat := hunt.game.seeker_with(given.pad)) is not None:
            handle_own_pad(hunt, self._close_ups, seat, given.intent)
            return True
        if isinstance(given.intent, Navigate) or given.intent is Command.CONFIRM:
            self._has_navigated = given.intent is not Command.CONFIRM
        if given.intent in (Command.UNDO, Command.ERASE) and not self.is_secret:
            self._laying.put_back()
            hunt.undo()
            return True
        if isinstance(given.intent, Navigate) and hunt.actor and hunt.actor.seat in hunt.aims:
            return self._steer_aim(hunt.actor.seat, given.intent)
        return self._laying.handle(given.intent)

    def _steer_aim(self, seat: int, intent: Navigate) -> bool:
        """Sideways goes through the obstacles and the end of the turn; up or down thinks again."""
        if not intent.direction[0]:
            del self._hunt.aims[seat]
            self.focus = None
        elif not intent.is_repeat:
            self._hunt.shift_aim(seat, intent.direction[0])
            self.focus = "confirm"
        self.refresh()
        return True

    def back(self) -> None:
        hunt = self._hunt
        if self._laying.draft:
            self._laying.put_back()
        elif self.is_secret:
            self._hider.close_curtain()
        elif hunt.actor and hunt.aims.pop(hunt.actor.seat, None):
            self.focus = None
        elif hunt.visited is not None or (hunt.view.turn is None and hunt.actor):
            hunt.visited = hunt.chosen = None
        else:
            super().back()

    def interrupt(self) -> None:
        self._hider.interrupt()

    def resume(self) -> None:
        self._hunt.last_played = self.kit.now

    def update(self) -> None:
        hunt = self._hunt
        self._follow_controls()
        self._laying.update()
        self._close_ups.update(self.stack.hovered if self.kit.device == "mouse" else None)
        if hunt.view.phase == "over":
            if not self.motion.is_running:
                self.context.go.play(hunt.game)
            return
        is_calm = not (self.motion.is_running or self._laying.draft or self.is_secret)
        if is_calm and not hunt.game.coach and self._tips_checked != hunt.session.actions_taken:
            self._tips_checked = hunt.session.actions_taken
            show_due_tip(hunt)
        elif not self.is_secret:
            self._let_computers_play()

    def _follow_controls(self) -> None:
        hunt = self._hunt
        pad = self.kit.steering_pad
        is_hiders_pad = pad is not None and pad in hunt.game.pads and hunt.game.pads[pad] is None
        if is_hiders_pad != self._is_hiders_pad:
            self._is_hiders_pad, hunt.chosen = is_hiders_pad, None
            self.refresh()
        # Each new turn starts with the focus on what that player needs first.
        if (seat := hunt.actor.seat if hunt.actor else None) != self._focus_was_for:
            self._focus_was_for, self.focus = seat, None

    def _let_computers_play(self) -> None:
        hunt = self._hunt
        waited = self.kit.now - hunt.last_played
        if waited < STEP_PAUSE or (self.motion.is_running and hunt.view.turn is not None):
            return
        if self._planned[0] != hunt.session.actions_taken:
            self._planned = (hunt.session.actions_taken, hunt.game.next_move())
        if (move := self._planned[1]) is None:
            return
        last = move.actions[-1]
        is_step = isinstance(last, act.SeekerAction)
        needs_time = hunt.view.turn is not None and (self._has_just_dealt or not is_step)
        if (needs_time and waited < CLUE_PAUSE) or (self._laying.draft and not is_step):
            return
        self._has_just_dealt = isinstance(last, act.GiveClue)
        if isinstance(last, act.GiveClue) and not hunt.session.table.has_human_hider:
            self._laying.switch_hand(last.hider)
        for action in move.actions:
            hunt.play(action, move.reason if action is last else None)
        self._follow_controls()

    def _draw_status(self, stage: Stage) -> None:
        hunt = self._hunt
        seat = hunt.actor.seat if hunt.actor else hunt.view.turn
        if hunt.view.phase == "over":
            return
        if seat is not None:
            draw_status(stage, hunt.layout.status, hunt.player(seat), hunt.view.seekers[seat])
        else:
            key = "Dots: actions left.   +1: a turn waiting.   Lens: turns until a search is due."
            stage.text(key, hunt.layout.status, theme.MINOR, theme.MIST)
