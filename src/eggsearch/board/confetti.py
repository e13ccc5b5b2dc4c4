"""Paper that falls over a good result."""

from math import sin

from eggsearch.rules.chance import Chance
from eggsearch.ui import theme
from eggsearch.ui.geometry import around
from eggsearch.ui.motion import part
from eggsearch.ui.stage import Stage

PIECES = 90
COLOURS = (theme.GOLD, theme.SKY, theme.CREAM, (255, 150, 190), (110, 210, 90))


def draw_confetti(stage: Stage, progress: float) -> None:
    bounds, chance = stage.kit.bounds, Chance("confetti")
    for piece in range(PIECES):
        across, begins = chance.share(), 0.4 * chance.share()
        fallen = part(progress, begins, begins + 0.45 + 0.15 * chance.share())
        centre = (across * bounds.w + 40 * sin(9 * fallen + piece), fallen * (bounds.h + 120) - 60)
        width = 8 + 4 * round(4 * abs(sin(14 * fallen + piece)))
        stage.panel(around(centre, width, 24), COLOURS[piece % len(COLOURS)], 5)
