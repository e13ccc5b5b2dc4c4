"""Three stars in a row, the earned ones lit."""

from pygame import FRect

from eggsearch.rules.stars import STARS
from eggsearch.ui.geometry import columns, fitted
from eggsearch.ui.stage import Stage


def draw_stars(stage: Stage, rect: FRect, earned: int) -> None:
    for index, place in enumerate(columns(fitted(STARS, rect), STARS, 0)):
        stage.picture("table/star" if index < earned else "table/star-empty", place)
