"""The bottom of the side: the Hider's hand and tools, or what a Seeker needs for a turn."""

from dataclasses import dataclass, replace
from functools import partial

from pygame import FRect

from eggsearch.board.house import WALL, draw_room, slot_rect
from eggsearch.board.pieces import CARD, card_key
from eggsearch.rules import actions as act
from eggsearch.rules.views import SeekerView
from eggsearch.scenes.seeking.close_ups import CloseUps
from eggsearch.scenes.seeking.hider import Hider
from eggsearch.scenes.seeking.hunt import Hunt
from eggsearch.scenes.seeking.laying import Laying
from eggsearch.scenes.seeking.rooms import Rooms
from eggsearch.ui import theme
from eggsearch.ui.geometry import cut_left, inset, rows, stacked
from eggsearch.ui.intents import TURN_STEP
from eggsearch.ui.motion import ease
from eggsearch.ui.stage import Stage
from eggsearch.ui.targets import Target
from eggsearch.ui.widgets import Button, button_row


@dataclass
class Panels:
    hunt: Hunt
    hider: Hider
    laying: Laying
    rooms: Rooms
    close_ups: CloseUps

    def draw(self, stage: Stage) -> None:
        hunt = self.hunt
        if hunt.actor and not self.laying.draft and not self.hider.is_behind_curtain:
            self._draw_turn(stage, hunt.actor)
        elif hunt.view.phase == "seeking":
            self._draw_hand(stage)
            button_row(stage, hunt.layout.tools, self._card_tools() or self._hider_tools())

    def draw_moving(self, stage: Stage) -> None:
        for index, rect in enumerate(self.hunt.layout.hand):
            progress = self.hunt.motion.progress(("deal", index))
            if progress and not self.hunt.actor:
                away = (self.hunt.kit.bounds.right - rect.left) * (1 - ease(progress))
                stage.card(card_key(self.hider.face(index)), rect.move(away, 0))

    def _draw_hand(self, stage: Stage) -> None:
        hunt, laying = self.hunt, self.laying
        hiders = hunt.session.table.hiders
        for index, place in enumerate(
            rows(hunt.layout.tabs, 3, 2)[: len(hiders)] if hiders[1:] else ()
        ):
            switch = partial(laying.switch_hand, index)
            tab = Button(
                f"hider-{index}", hiders[index].name, switch, is_chosen=index == laying.hider
            )
            tab.draw(stage, place)
        for index, rect in enumerate(hunt.layout.hand):
            name, face = f"hand-{index}", self.hider.face(index)
            is_taken = laying.draft is not None and laying.draft.card == index
            stage.add(self._hand_target(name, index, rect, is_taken))
            if (
                is_taken
                and laying.draft
                and (laying.draft.carried_to or laying.draft.seat is not None)
            ):
                stage.panel(rect, theme.PLUM, 10, outline=3)
            elif hunt.motion.progress(("deal", index)) is None:
                is_raised = is_taken or stage.lit == name
                border = theme.GOLD if is_raised else theme.CREAM
                stage.card(card_key(face), rect.move(0, -6 if is_raised else 0), border=border)
                if not laying.draft:
                    self.close_ups.offer_card(name, face, rect)

    def _hand_target(self, name: str, index: int, rect: FRect, is_taken: bool) -> Target:
        laying, face = self.laying, self.hider.face(index)
        enlarge = partial(self.close_ups.card, face)
        if self.hunt.session.table.hiders[laying.hider].computer:
            return Target(name, rect, enlarge, enlarge=enlarge)
        if face is None:
            return Target(name, rect, self.hider.draw_curtain, takes_focus=False)
        drag = (
            None
            if is_taken and laying.draft and laying.draft.seat is not None
            else laying.drag_from(index, rect)
        )
        pick = partial(laying.pick, index)
        return Target(name, rect, pick, drag=drag, enlarge=enlarge, is_default=not laying.draft)

    def _card_tools(self) -> list[Button]:
        laying, draft = self.laying, self.laying.draft
        if draft is None:
            return []
        nobody = "Pick a Seeker's mat for the card first." if draft.seat is None else None
        return [
            Button("put-back", "", laying.put_back, "close"),
            Button("turn-left", "", partial(laying.turn, -TURN_STEP), "turn-left", why_not=nobody),
            Button("turn-right", "", partial(laying.turn, TURN_STEP), "turn-right", why_not=nobody),
            Button("flip", "Flip", laying.flip, why_not=nobody),
            Button("under", "Over" if draft.place.depth else "Under", laying.slide, why_not=nobody),
            Button("give", "Give it", laying.give, "tick", is_main=True, why_not=nobody),
        ]

    def _hider_tools(self) -> list[Button]:
        hunt, hider = self.hunt, self.hider
        house = Button("house", "Zoom", self.close_ups.house, "search")
        if hider.is_behind_curtain:
            return [house, Button("close-curtain", "Close the curtain", hider.close_curtain)]
        nothing = None if hunt.undoable() else "There is nothing that can be undone."
        undo = Button("undo", "Undo", hunt.undo, "undo", why_not=nothing)
        if not hunt.session.table.has_human_hider:
            return [undo, house]
        tools = [
            Button("send-home", "Send home", hider.offer_send_home, "home"),
            Button("look", "Look again", hider.look, "eye", why_not=hider.why_no_look()),
        ]
        if hunt.view.options.secret_hand:
            choose = Button("choose", "Choose", hider.draw_curtain, is_main=True)
            return [replace(undo, label=""), *tools, replace(house, label=""), choose]
        return [undo, *tools, house]

    def _draw_turn(self, stage: Stage, seeker: SeekerView) -> None:
        hunt, seat = self.hunt, seeker.seat
        area, is_person = hunt.layout.bottom, hunt.is_person(seat)
        height = min(area.h, (area.w - 250) / (1 + CARD))
        area = inset(area, 0, (area.h - height) / 2)
        card, area = cut_left(area, height * CARD, 14)
        room, area = cut_left(area, height, 14)
        show = partial(self.close_ups.clues, seat)
        stage.add(Target("newest-clue", card, show, enlarge=show))
        if hunt.motion.progress(("arrive", seeker.clues[-1].number)) is None:
            stage.card(card_key(seeker.clues[-1].card), card)
        house, enlarge = hunt.view.house, partial(self.close_ups.room, seeker.cell)
        stage.panel(room, theme.WOOD, 12)
        room = inset(room, WALL)
        draw_room(stage, house.room_at[seeker.cell], room)
        stage.add(Target("own-room", room, enlarge, enlarge=enlarge, takes_focus=False))
        for slot in house.slots_at[seeker.cell]:
            rect = slot_rect(house, slot, room)
            self.rooms.draw_obstacle(
                stage, slot, rect, seeker if is_person else None, f"near-{slot}"
            )
        if is_person:
            tools = self._turn_tools(seat)
            for tool, place in zip(tools, stacked(area, len(tools), 84), strict=True):
                tool.draw(stage, place)

    def _turn_tools(self, seat: int) -> list[Button]:
        hunt = self.hunt
        end, undo = act.EndTurn(seat), act.UndoStep(seat)
        tools = [
            Button(
                "end-turn",
                "End turn",
                partial(hunt.play, end),
                "tick",
                why_not=hunt.session.refusal(end),
            ),
            Button(
                "undo", "Undo", partial(hunt.play, undo), "undo", why_not=hunt.session.refusal(undo)
            ),
        ]
        if hunt.view.turn is None:
            tools.append(Button("hand", "Hider's hand", partial(setattr, hunt, "chosen", None)))
        elif hunt.view.options.free_looks and hunt.session.table.has_human_hider:
            tools.append(Button("look", "Hider's look", self.hider.look, "eye"))
        return tools
