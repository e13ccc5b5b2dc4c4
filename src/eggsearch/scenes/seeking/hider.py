"""The Hider's other business: the secret hand, another look at the eggs, and sending home."""

from functools import partial

from eggsearch.board.pieces import pawn_key
from eggsearch.board.seat import draw_seat
from eggsearch.rules import actions as act
from eggsearch.scenes.seeking.hunt import Hunt
from eggsearch.scenes.seeking.laying import Laying
from eggsearch.ui import theme
from eggsearch.ui.curtain import Curtain, Recall
from eggsearch.ui.dialog import Dialog, dismiss
from eggsearch.ui.geometry import cut_bottom, cut_top, grid, inset
from eggsearch.ui.scene import Scene
from eggsearch.ui.stage import Stage
from eggsearch.ui.targets import Target
from eggsearch.ui.widgets import Button, sheet


class Hider:
    def __init__(self, hunt: Hunt) -> None:
        self._hunt, self._stack = hunt, hunt.scene.stack
        self.laying = Laying(hunt, given=self.close_curtain)
        self.is_behind_curtain = False

    def face(self, position: int) -> str | None:
        session = self._hunt.session
        hands = session.hider_view().hands if self.is_behind_curtain else session.view.hands
        return hands[self.laying.hider][position]

    def draw_curtain(self) -> None:
        self.is_behind_curtain = False
        purpose = "The Hider is about to choose a card.\nA chime will call you back."
        way_out = Button("cancel", "Not now", lambda: self._stack.top.close())
        opened = partial(setattr, self, "is_behind_curtain", True)
        self._stack.push(Curtain(self._stack, purpose, opened, way_out))

    def close_curtain(self) -> None:
        if self.is_behind_curtain:
            self.is_behind_curtain = False
            self._stack.push(
                Recall(self._stack, "The Hider's hand is face down again.", lambda: None)
            )

    def interrupt(self) -> None:
        self.laying.put_back()
        if self.is_behind_curtain:
            while self._stack.top is not self._hunt.scene:
                self._stack.top.close()
            self.draw_curtain()

    def why_no_look(self) -> str | None:
        view = self._hunt.view
        trial = act.BeginLook("refresh", view.house.lines[:2])
        return None if view.options.free_looks else self._hunt.session.refusal(trial)

    def look(self) -> None:
        hunt = self._hunt
        hunt.scene.context.go.look(hunt.game, "free" if hunt.view.options.free_looks else "refresh")

    def offer_send_home(self) -> None:
        seats = [seeker.seat for seeker in self._hunt.view.seekers if not seeker.is_home]
        if len(seats) == 1:
            _confirm_send_home(self._hunt, seats[0])
        else:
            self._stack.push(_WhoGoesHome(self._hunt))


def _confirm_send_home(hunt: Hunt, seat: int) -> None:
    name, stack = hunt.name(seat), hunt.scene.stack
    is_last = sum(not seeker.is_home for seeker in hunt.view.seekers) == 1
    body = f"{name} keeps the eggs found so far and takes no more turns."
    body += " This ends the game." if is_last else ""
    send = Button("confirm", "Send home", partial(hunt.play, act.SendHome(seat)), "home")
    figure, buttons = pawn_key(hunt.player(seat)), [dismiss("Not yet"), send]
    stack.push(
        Dialog(stack, "send-home", f"Send {name} home?", body, buttons, figure, hunt.layout.side)
    )


class _WhoGoesHome(Scene):
    name = "who-goes-home"
    is_overlay = True

    def __init__(self, hunt: Hunt) -> None:
        super().__init__(hunt.scene.stack)
        self._hunt = hunt

    @property
    def fence(self) -> float:
        return self._hunt.layout.fence

    def draw(self, stage: Stage) -> None:
        hunt = self._hunt
        title, inside = cut_top(sheet(stage, hunt.layout.side.inflate(20, 20)), 60, 0)
        stage.text("Who goes home?", title, theme.HEADING + 6, theme.GOLD, bold=True)
        line, inside = cut_top(inside, 80)
        stage.text("Pick the score card of a Seeker for whom no good egg is left.", line)
        cancel, inside = cut_bottom(inside, theme.CONTROL, 16)
        seekers = [seeker for seeker in hunt.view.seekers if not seeker.is_home]
        for seeker, place in zip(seekers, grid(inside, 2, 4, 14), strict=False):
            name = f"seat-{seeker.seat}"
            stage.add(Target(name, place, partial(self._pick, seeker.seat)))
            if stage.lit == name:
                stage.panel(place.inflate(12, 12), theme.GOLD, 20)
            draw_seat(stage, place, hunt.player(seeker.seat), seeker.score_card, seeker.finds)
        Button("cancel", "Nobody yet", self.close).draw(stage, inset(cancel, cancel.w / 4, 0))

    def _pick(self, seat: int) -> None:
        self.close()
        _confirm_send_home(self._hunt, seat)
