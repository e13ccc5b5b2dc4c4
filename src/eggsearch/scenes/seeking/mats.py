"""The seats and mats, with the cards on them and the card being laid."""

from collections.abc import Callable
from functools import partial

from pygame import FRect, Vector2

from eggsearch.board.mat import Mat, piled
from eggsearch.board.pieces import card_key
from eggsearch.board.seat import draw_brief_status, draw_seat
from eggsearch.rules.views import ClueView, SeekerView
from eggsearch.scenes.seeking.close_ups import CloseUps
from eggsearch.scenes.seeking.draft import Draft
from eggsearch.scenes.seeking.hunt import Hunt
from eggsearch.scenes.seeking.laying import Laying
from eggsearch.scenes.seeking.layout import Place
from eggsearch.ui import theme
from eggsearch.ui.geometry import around, between, inset
from eggsearch.ui.motion import ease
from eggsearch.ui.stage import Stage
from eggsearch.ui.targets import Target

LIFTED = 1.06


class Mats:
    def __init__(
        self, hunt: Hunt, laying: Laying, close_ups: CloseUps, face: Callable[[int], str | None]
    ) -> None:
        """`face` gives the card at a position in the hand."""
        self._hunt, self._laying, self._close_ups, self._face = hunt, laying, close_ups, face

    def draw(self, stage: Stage) -> None:
        hunt, draft = self._hunt, self._laying.draft
        view, layout = hunt.view, hunt.layout
        if view.turn is not None:
            shown = next(s for s in (hunt.visited, hunt.finder, view.turn) if s is not None)
            for seeker, place in zip(view.seekers, layout.places, strict=True):
                self._draw_seat(stage, seeker, place.seat, seeker.seat == shown)
                visit = partial(self._visit, seeker.seat)
                enlarge = partial(self._close_ups.clues, seeker.seat)
                stage.add(Target(f"seat-{seeker.seat}", place.seat, visit, enlarge=enlarge))
            self._draw_mat(stage, view.seekers[shown], layout.large.mat, can_enlarge=True)
        elif draft and draft.seat is not None:
            self._draw_place(stage, view.seekers[draft.seat], layout.large)
        else:
            for seeker, place in zip(view.seekers, layout.places, strict=True):
                choose = partial(self._choose, seeker)
                enlarge = partial(self._close_ups.clues, seeker.seat)
                name, is_next = f"seat-{seeker.seat}", bool(draft) and seeker.can_take_clue
                stage.add(Target(name, place.whole, choose, enlarge=enlarge, is_default=is_next))
                self._draw_place(stage, seeker, place)

    def draw_moving(self, stage: Stage) -> None:
        hunt, draft = self._hunt, self._laying.draft
        for number, start in hunt.arrivals.items():
            if (progress := hunt.motion.progress(("arrive", number))) is not None:
                self._draw_arrival(stage, number, start, ease(progress))
        if draft and draft.carried_to:
            place = draft.placement
            size = Vector2(hunt.layout.large.mat.card(place).size) * LIFTED
            rect = around(draft.carried_to, *size)
            stage.halo(inset(rect, 6).move(10, 18), 20, angle=place.angle)
            stage.card(self._draft_key(draft), rect, place.angle)
            self._draw_cards_over(stage, draft)

    def _draw_arrival(self, stage: Stage, number: int, start: FRect, share: float) -> None:
        hunt = self._hunt
        for seeker, place in zip(hunt.view.seekers, hunt.layout.places, strict=True):
            for clue in (each for each in seeker.clues if each.number == number):
                goal, angle = place.mat.card(clue.placement), clue.placement.angle
                rect = between(start, goal, share)
                stage.card(card_key(clue.card), rect, ((angle + 180) % 360 - 180) * share)

    def _draw_place(self, stage: Stage, seeker: SeekerView, place: Place) -> None:
        actor = self._hunt.actor
        is_active = actor is not None and actor.seat == seeker.seat
        self._draw_seat(stage, seeker, place.seat, is_active)
        draw_brief_status(stage, place.status, seeker)
        is_waiting = seeker.actions_left > 0 and self._hunt.is_person(seeker.seat)
        self._draw_mat(stage, seeker, place.mat, can_enlarge=is_active or not is_waiting)

    def _draw_seat(self, stage: Stage, seeker: SeekerView, rect: FRect, is_active: bool) -> None:
        hunt = self._hunt
        has_gone = seeker.is_home and hunt.view.phase != "over"
        if is_active:
            stage.halo(rect, 14, theme.GOLD)
        player, finds = hunt.player(seeker.seat), hunt.finds_shown(seeker)
        badge = "home" if has_gone else ""
        draw_seat(stage, rect, player, seeker.score_card, finds, badge, is_active)
        if is_active:
            stage.panel(rect.inflate(10, 10), theme.GOLD, 18, outline=6)
        elif stage.lit == f"seat-{seeker.seat}":
            stage.panel(rect.inflate(6, 6), theme.CREAM, 16, outline=3)
        elif has_gone:
            stage.panel(rect, theme.TABLE, 14, alpha=40)

    def _draw_mat(self, stage: Stage, seeker: SeekerView, mat: Mat, can_enlarge: bool) -> None:
        draft = self._laying.draft
        is_laying = draft is not None and draft.seat == seeker.seat
        mat.draw(stage)
        if is_laying:
            stage.panel(mat.rect, theme.GOLD, 16, outline=4)
            stage.add(Target("mat", mat.rect, self._laying.move_to_pointer, takes_focus=False))
        elif not seeker.clues and mat.rect.w > 300:
            words = f"{self._hunt.name(seeker.seat)}'s mat"
            stage.text(words, inset(mat.rect, 30), theme.HEADING, theme.MIST, bold=True)
        pile = piled(seeker.clues)
        below = len(pile) - draft.placement.depth if draft and is_laying else len(pile)
        for height, clue in enumerate([*pile, None]):
            if draft and is_laying and height == below and not draft.carried_to:
                stage.card(
                    self._draft_key(draft),
                    mat.card(draft.placement),
                    draft.placement.angle,
                    theme.GOLD,
                )
            if clue and self._hunt.motion.progress(("arrive", clue.number)) is None:
                self._draw_clue(stage, seeker, mat, clue, can_enlarge and not draft)
        if draft and is_laying and not draft.carried_to:
            self._draw_grips(stage, draft, mat)

    def _draw_clue(
        self, stage: Stage, seeker: SeekerView, mat: Mat, clue: ClueView, can_enlarge: bool
    ) -> None:
        rect, angle = mat.card(clue.placement), clue.placement.angle
        if seeker.actions_left and clue is seeker.clues[-1]:
            stage.halo(rect.inflate(10, 10), 14, theme.GOLD, angle)
        mat.draw_clue(stage, clue)
        if can_enlarge:
            show = partial(self._close_ups.clues, seeker.seat, seeker.clues.index(clue))
            is_on_large_mat = self._hunt.view.turn is not None and clue is seeker.clues[-1]
            name = f"clue-{clue.number}"
            stage.add(
                Target(name, rect, show, enlarge=show, angle=angle, takes_focus=is_on_large_mat)
            )
            self._close_ups.offer_card(name, clue.card, rect)

    def _draw_grips(self, stage: Stage, draft: Draft, mat: Mat) -> None:
        laying, place = self._laying, draft.placement
        rect = mat.card(place)
        drag = laying.drag_from(draft.card, rect)
        enlarge = partial(self._close_ups.card, self._face(draft.card))
        act = laying.steer if stage.kit.uses_focus else laying.move_to_pointer
        stage.add(Target("draft", rect, act, drag=drag, enlarge=enlarge, angle=place.angle))
        if not stage.kit.uses_focus:
            knob = Vector2(0, -rect.h / 2 - 10).rotate(place.angle) + rect.center
            knob.x = max(knob.x, self._hunt.layout.fence + 26)
            area, step = around(knob, theme.CONTROL, theme.CONTROL), partial(laying.turn, 45)
            stage.add(Target("handle", area, step, drag=laying.drag_handle(), takes_focus=False))
            stage.disc(knob, 52, theme.INK)
            stage.disc(knob, 46, theme.GOLD_LIT if stage.lit == "handle" else theme.GOLD)
            stage.icon("turn-right", knob, 28, theme.INK)

    def _draw_cards_over(self, stage: Stage, draft: Draft) -> None:
        if draft.seat is not None and draft.placement.depth:
            for clue in piled(self._hunt.view.seekers[draft.seat].clues)[-draft.placement.depth :]:
                self._hunt.layout.large.mat.draw_clue(stage, clue)

    def _draft_key(self, draft: Draft) -> str:
        return card_key(self._face(draft.card) if draft.place.face_up else None)

    def _visit(self, seat: int) -> None:
        hunt = self._hunt
        self._laying.put_back()
        hunt.kit.sound.play("tap")
        hunt.visited = None if seat in (hunt.visited, hunt.view.turn) else seat

    def _choose(self, seeker: SeekerView) -> None:
        hunt = self._hunt
        if self._laying.draft:
            self._laying.address(seeker.seat)
        elif (
            hunt.scene.fence is None
            and hunt.is_person(seeker.seat)
            and (seeker.actions_left or seeker.can_undo)
        ):
            hunt.kit.sound.play("tap")
            hunt.chosen, hunt.scene.focus = seeker.seat, None
        else:
            self._close_ups.clues(seeker.seat)
