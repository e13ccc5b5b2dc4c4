"""Setting the table: the house on the left, and a tab for each kind of choice on the right."""

from functools import partial

from pygame import FRect

from eggsearch.board.house import Floor, draw_house
from eggsearch.scenes.context import Context
from eggsearch.scenes.frame import AISLE, TableScene
from eggsearch.scenes.options import OPTIONS, VARIANTS
from eggsearch.scenes.setup.builder import Builder
from eggsearch.scenes.setup.choices import Choices
from eggsearch.scenes.setup.pictures import PicturesTab
from eggsearch.scenes.setup.players import draw_players
from eggsearch.storage.settings import TableSetup
from eggsearch.ui import theme
from eggsearch.ui.geometry import columns, cut_bottom, cut_left, cut_right, cut_top, inset, stacked
from eggsearch.ui.stage import Stage
from eggsearch.ui.widgets import Button, button_row, switch

SIDE = 860
TABS = {
    "Players": "One Hider hides the eggs and gives the clues. The Seekers look for them.",
    "Variants": "Play all at once, with few clues, or against each other. All four combine.",
    "Options": "House rules, for young Hiders or secretive ones.",
    "Pictures": "Play with your own photos and drawings too.",
}


class Setup(TableScene):
    name = "setup"

    def __init__(self, context: Context, setup: TableSetup) -> None:
        super().__init__(context)
        self._choices = Choices(context, setup)
        self._pictures = PicturesTab(context, self._choices)
        self._tab = "Players"

    def back(self) -> None:
        self.context.go.title()

    def draw(self, stage: Stage) -> None:
        stage.backdrop("table/table")
        side, left = cut_right(self.kit.safe, SIDE, AISLE)
        self._draw_house(stage, left)
        side = self.draw_header(stage, side, "Set the table", TABS[self._tab])
        tabs, side = cut_top(side, theme.CONTROL, 16)
        for tab, place in zip(TABS, columns(tabs, len(TABS)), strict=True):
            choose = partial(setattr, self, "_tab", tab)
            Button(f"tab-{tab.lower()}", tab, choose, is_chosen=tab == self._tab).draw(stage, place)
        row, side = cut_bottom(side, 92, 16)
        body = self._draw_suggestion(stage, side)
        if self._tab == "Players":
            draw_players(stage, body, self.stack, self._choices)
        elif self._tab == "Pictures":
            self._pictures.draw(stage, body)
        else:
            self._draw_switches(stage, body)
        start = Button("start", "Start the game", self._start, is_main=True)
        button_row(stage, row, [Button("back", "Back", self.back), start])

    def _draw_house(self, stage: Stage, area: FRect) -> None:
        choices = self._choices
        house = choices.house
        tools, area = cut_bottom(area, theme.CONTROL)
        chooser, area = cut_bottom(area, theme.CONTROL, 14)
        draw_house(stage, Floor(house, area), [None] * len(house.slot_cells))
        name = choices.plan.name[:1].upper() + choices.plan.name[1:]
        words = f"{name}: {len(house.rooms)} rooms, {len(house.slot_cells)} eggs"
        for way, label, step in (("previous", "Smaller", -1), ("next", "Larger", 1)):
            place, chooser = (cut_left if step < 0 else cut_right)(chooser, 170)
            other = choices.house_beside(step)
            why_not = None if other else f"There is no {label.lower()} house. You can build one."
            move = partial(choices.move_into, other or choices.plan.name)
            Button(f"house-{way}", label, move, why_not=why_not).draw(stage, place)
        stage.text(words, chooser, bold=True)
        reshuffle = Button("reshuffle", "Other rooms", choices.reshuffle, "turn-right")
        button_row(stage, tools, [reshuffle, Button("build", "Build a house", self._build, "home")])

    def _draw_switches(self, stage: Stage, area: FRect) -> None:
        choices, places = self._choices, stacked(area, 4, 132)
        if self._tab == "Variants":
            words = "Big group", "For six or more players: a 5x5 house and a second Hider."
            switch(
                stage,
                places.pop(0),
                "big-group",
                words,
                choices.is_big_group,
                choices.toggle_big_group,
            )
        listed = VARIANTS if self._tab == "Variants" else OPTIONS
        for (option, words), place in zip(listed.items(), places, strict=False):
            is_on = getattr(choices.setup.options, option)
            switch(stage, place, option, words, is_on, partial(choices.toggle, option))

    def _draw_suggestion(self, stage: Stage, area: FRect) -> FRect:
        choices = self._choices
        button: Button | None = None
        if choices.is_too_small:
            words = "This house has fewer than two eggs for each Seeker."
            button = Button("suggestion", "Larger house", choices.enlarge_house)
        elif choices.setup.packs and any(player.computer for player in choices.table.players):
            words = "Computer players can read your own pictures only by their colours."
        elif choices.wants_big_group:
            words = "Six or more play best in a 5x5 house with two Hiders."
            button = Button("suggestion", "Set that up", choices.toggle_big_group)
        else:
            return area
        strip, rest = cut_bottom(area, 76)
        stage.panel(strip, theme.PAPER)
        strip = inset(strip, 8, 6)
        if button:
            place, strip = cut_right(strip, 230)
            button.draw(stage, place)
        stage.text(words, inset(strip, 8, 0), theme.MINOR, theme.INK, "left")
        return rest

    def _build(self) -> None:
        self.stack.push(Builder(self.context, self._choices.plan, self._choices.move_into))

    def _start(self) -> None:
        self.context.go.begin(self._choices.setup, self._choices.house)
