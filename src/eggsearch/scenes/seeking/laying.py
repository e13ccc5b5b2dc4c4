"""The Hider's hands at work: picking up a card, moving and turning it, and giving it."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pygame import FRect, Vector2

from eggsearch.board.mat import free_spot
from eggsearch.rules import actions as act
from eggsearch.scenes.seeking.draft import Draft
from eggsearch.scenes.seeking.hunt import Hunt
from eggsearch.ui.geometry import turned_size
from eggsearch.ui.intents import Command, Intent, Navigate, Steer, Turn
from eggsearch.ui.targets import Drag

NUDGE, REPEATED_NUDGE = 20, 44
STEER_SPEED = 800
"""All in mat units."""
LINGER = 0.3
"""Seconds over a small mat before it grows."""


class Laying:
    def __init__(self, hunt: Hunt, given: Callable[[], None]) -> None:
        self._hunt, self._kit, self._given = hunt, hunt.kit, given
        self.draft: Draft | None = None
        hiders = hunt.session.table.hiders
        self.hider = next((index for index, each in enumerate(hiders) if not each.computer), 0)
        self._lingering = (Vector2(), 0.0)

    def switch_hand(self, hider: int) -> None:
        self.put_back()
        self.hider = hider

    def pick(self, card: int) -> None:
        """The way without dragging: the card goes straight to the mat."""
        if self.draft and self.draft.card == card:
            self.put_back()
            return
        self._take(card)
        if self.draft and self.draft.seat is not None:
            self.steer()
        else:
            self._hunt.scene.focus = None

    def address(self, seat: int) -> None:
        """In simultaneous play, say whom the picked card is for."""
        if self.draft and self._accepts(seat):
            self._set_seat(self.draft, seat)
            self.steer()

    def steer(self) -> None:
        if self.draft and self._kit.uses_focus:
            self.draft.is_steered = True
            self._hunt.scene.focus = "draft"
        else:
            self._hunt.scene.focus = "give"

    def move_to_pointer(self) -> None:
        if self.draft and self._kit.pointer:
            self._kit.sound.play("lay")
            self.draft.place = self._hunt.layout.large.mat.moved(
                self.draft.place, self._kit.pointer
            )

    def drag_from(self, card: int, rect: FRect) -> Drag:
        return Drag(partial(self._grab, card, rect), self._carry, self._drop, self.put_back)

    def drag_handle(self) -> Drag:
        return Drag(self._point_top_at, self._point_top_at, self._point_top_at, self.put_back)

    def turn(self, degrees: float) -> None:
        if draft := self.draft:
            before = draft.placement.angle
            draft.free_angle += degrees
            if draft.placement.angle != before and draft.placement.angle % 15 == 0:
                self._kit.sound.play("turn")

    def flip(self) -> None:
        if self.draft:
            self._kit.sound.play("flip")
            self.draft.flip()

    def slide(self) -> None:
        if self.draft and self.draft.seat is not None:
            if clues := self._hunt.view.seekers[self.draft.seat].clues:
                self._kit.sound.play("deal")
                self.draft.slide(clues)
            else:
                self._kit.refuse("There is no card yet to slide it under.")

    def put_back(self) -> None:
        if self.draft:
            self._hunt.scene.focus = f"hand-{self.draft.card}"
            self.draft = None
            self._kit.sound.play("deal")
            self._hunt.scene.refresh()

    def give(self) -> None:
        draft, self.draft = self.draft, None
        if draft and draft.seat is not None:
            self._hunt.scene.focus = None
            if self._hunt.play(act.GiveClue(self.hider, draft.card, draft.seat, draft.placement)):
                self._given()

    def handle(self, intent: Intent) -> bool:
        if (draft := self.draft) is None:
            return False
        is_steered = draft.is_steered and self._kit.uses_focus
        if isinstance(intent, Turn):
            self.turn(intent.degrees)
        elif intent is Command.FLIP:
            self.flip()
        elif intent is Command.UNDER:
            self.slide()
        elif is_steered and isinstance(intent, Steer):
            draft.shift(intent.by * STEER_SPEED)
        elif is_steered and isinstance(intent, Navigate):
            if not intent.is_from_stick:
                draft.shift(
                    Vector2(intent.direction) * (REPEATED_NUDGE if intent.is_repeat else NUDGE)
                )
        elif is_steered and intent in (Command.CONFIRM, Command.NEXT):
            self._kit.sound.play("lay")
            draft.is_steered, self._hunt.scene.focus = False, "give"
        else:
            return False
        if not draft.carried_to:
            self._hunt.scene.refresh()
        return True

    def update(self) -> None:
        draft, hunt = self.draft, self._hunt
        if draft is None:
            return
        if draft.seat is not None and not hunt.view.seekers[draft.seat].can_take_clue:
            self.put_back()
        elif draft.carried_to and self._kit.pointer and hunt.view.turn is None:
            self._grow_mat(draft, self._kit.pointer)

    def _grow_mat(self, draft: Draft, at: Vector2) -> None:
        spot, since = self._lingering
        if at.distance_to(spot) > 14:
            self._lingering = (at, self._kit.now)
        if draft.seat is not None and not self._hunt.layout.middle.collidepoint(at):
            draft.seat = None
            self._hunt.scene.refresh()
        elif draft.seat is None and self._kit.now - since > LINGER and at.distance_to(spot) <= 14:
            seat = self._seat_at(at)
            if seat is not None and self._hunt.view.seekers[seat].can_take_clue:
                self._set_seat(draft, seat)
                self._hunt.scene.refresh()

    def _seat_at(self, at: Vector2) -> int | None:
        places = enumerate(self._hunt.layout.places)
        return next((seat for seat, place in places if place.whole.collidepoint(at)), None)

    def _accepts(self, seat: int) -> bool:
        trial = act.GiveClue(self.hider, 0, seat, free_spot(()))
        if reason := self._hunt.session.refusal(trial):
            self._kit.refuse(reason)
        return reason is None

    def _set_seat(self, draft: Draft, seat: int) -> None:
        spot = free_spot(self._hunt.view.seekers[seat].clues)
        draft.seat, draft.place = seat, replace(spot, face_up=draft.place.face_up)

    def _take(self, card: int) -> Draft:
        hunt = self._hunt
        self._kit.sound.play("pick")
        hunt.visited = self._kit.notice = None
        hunt.scene.refresh()
        if self.draft is None:
            self.draft = Draft(card)
            seats = [seeker.seat for seeker in hunt.view.seekers if seeker.can_take_clue]
            if len(seats) == 1:
                self._set_seat(self.draft, seats[0])
        self.draft.card = card
        return self.draft

    def _grab(self, card: int, rect: FRect, at: Vector2) -> None:
        draft = self._take(card)
        draft.is_steered = False
        zoom = self._hunt.layout.large.mat.card(draft.place).w / rect.w
        draft.grip = (rect.center - at) * zoom

    def _carry(self, at: Vector2) -> None:
        if draft := self.draft:
            layout = self._hunt.layout
            size = turned_size(layout.large.mat.card(draft.place).size, draft.placement.angle)
            centre = at + draft.grip
            draft.carried_to = Vector2(max(centre.x, layout.fence + size.x / 2), centre.y)

    def _drop(self, at: Vector2) -> None:
        draft, layout = self.draft, self._hunt.layout
        if draft is None or draft.carried_to is None:
            return
        centre, draft.carried_to, mat = draft.carried_to, None, layout.large.mat
        landing = layout.middle if self._hunt.view.turn is None else mat.rect
        if draft.seat is None and (seat := self._seat_at(at)) is not None and self._accepts(seat):
            self._set_seat(draft, seat)
            mat = layout.places[seat].mat
        if draft.seat is None or not (landing.collidepoint(at) or landing.collidepoint(centre)):
            self.put_back()
        else:
            self._kit.sound.play("lay")
            draft.place = mat.moved(draft.place, centre)
            self._hunt.scene.focus = "give"

    def _point_top_at(self, at: Vector2) -> None:
        if draft := self.draft:
            away = at - self._hunt.layout.large.mat.card(draft.placement).center
            self.turn(Vector2(0, -1).angle_to(away) - draft.free_angle)
            self._hunt.scene.refresh()
