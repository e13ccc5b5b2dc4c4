"""The flag that stands for a language."""

from pygame import FRect

from eggsearch.ui.geometry import fitted
from eggsearch.ui.stage import Stage


def draw_flag(stage: Stage, language: str, area: FRect) -> None:
    stage.picture(f"table/flag-{language}", fitted(1.5, area), radius=8)
