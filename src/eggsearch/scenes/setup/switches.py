"""A tab of variants or options, with as many pages as it needs."""

from functools import partial

from pygame import FRect

from eggsearch.scenes.options import Group
from eggsearch.scenes.paging import Pager
from eggsearch.scenes.setup.choices import Choices
from eggsearch.ui import theme
from eggsearch.ui.geometry import cut_bottom, inset, stacked
from eggsearch.ui.stage import Stage
from eggsearch.ui.widgets import switch

LOWEST_ROW, HIGHEST_ROW = 100, 132


class SwitchesTab:
    def __init__(self, group: Group, choices: Choices) -> None:
        self._options, self._choices = group.options, choices
        self._pager = Pager(group.name)

    def draw(self, stage: Stage, area: FRect) -> None:
        foot, above = cut_bottom(area, theme.CONTROL)
        if len(self._options) > _rows_in(area):
            area = above
        down = min(_rows_in(area), len(self._options))
        shown = self._pager.shown(len(self._options), down)
        for number, place in zip(shown, stacked(area, down, HIGHEST_ROW), strict=False):
            option = self._options[number]
            is_on, toggle = self._choices.is_on(option.name), self._choices.toggle
            words = option.label, option.detail
            switch(stage, place, option.name, words, is_on, partial(toggle, option.name))
        self._pager.draw(stage, inset(foot, 170, 0))


def _rows_in(area: FRect) -> int:
    return int((area.h + theme.GAP) // (LOWEST_ROW + theme.GAP))
