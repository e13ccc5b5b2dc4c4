"""The first screen."""

from collections.abc import Sequence

from pygame import FRect

from eggsearch.scenes.context import Context
from eggsearch.ui import theme
from eggsearch.ui.geometry import around, cut_top, grid
from eggsearch.ui.scene import Scene
from eggsearch.ui.stage import Stage
from eggsearch.ui.widgets import Button

WIDTH = 620


class Title(Scene):
    name = "title"

    def __init__(self, context: Context, large: Sequence[Button], small: Sequence[Button]) -> None:
        super().__init__(context.stack)
        self._context, self._large, self._small = context, large, small

    def draw(self, stage: Stage) -> None:
        stage.backdrop("table/title")
        down = -(-len(self._small) // 2)
        height = 290 + 110 * len(self._large) + 78 * down
        column: FRect = around((self.kit.safe.x + WIDTH / 2, self.kit.safe.centery), WIDTH, height)
        name, column = cut_top(column, 160, 0)
        stage.text("Egg Search", name, 112, theme.GOLD, bold=True)
        line, column = cut_top(column, 90, 40)
        stage.text("One of you hides the eggs.\nOnly dream cards can tell the rest where.", line)
        for button in self._large:
            place, column = cut_top(column, 96, 14)
            button.draw(stage, place)
        places = grid(column, 2, down, 12)
        if len(self._small) % 2:
            places[-2].union_ip(places[-1])
        for button, place in zip(self._small, places, strict=False):
            button.draw(stage, place)

    def back(self) -> None:
        self.focus = "quit"
