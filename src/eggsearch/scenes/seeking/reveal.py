"""The big moment: the obstacle lifts, the egg pops out with its worth and flies to its Seeker."""

from pygame import Vector2

from eggsearch.board.pieces import FIGURE, draw_egg, draw_worth
from eggsearch.rules.state import Find
from eggsearch.scenes.seeking.hunt import Hunt
from eggsearch.ui import theme
from eggsearch.ui.geometry import around, between
from eggsearch.ui.motion import ease, part, spring
from eggsearch.ui.stage import Stage

HEIGHT = 250
RESTING = 0.6
"""The moment that stands for the whole animation when motion is reduced."""


def draw_reveals(stage: Stage, hunt: Hunt) -> None:
    for seat, find in hunt.reveals.items():
        if (progress := hunt.motion.progress(("reveal", seat))) is not None:
            _draw(stage, hunt, seat, find, RESTING if hunt.kit.reduced_motion else progress)


def _draw(stage: Stage, hunt: Hunt, seat: int, find: Find, progress: float) -> None:
    floor = hunt.layout.floor
    slot, worth = floor.slot(find.slot), hunt.view.seekers[seat].score_card[find.egg]
    lifted, popped = ease(part(progress, 0, 0.22)), part(progress, 0.2, 0.38)
    flown = ease(part(progress, 0.82, 1))
    room = floor.room(floor.house.slot_cells[find.slot])
    stand = around(room.center, HEIGHT * 1.5, HEIGHT * 1.5).clamp(floor.area).center
    small, large = around(slot.center, 50 * FIGURE, 50), around(stand, HEIGHT * FIGURE, HEIGHT)
    egg = between(small, large, spring(popped))
    if flown:
        egg = between(large, around(hunt.layout.places[seat].seat.center, *small.size), flown)
    elif popped:
        stage.panel(around(stand, 340, 340), theme.NIGHT, 170, alpha=190)
        for ray in range(12 if worth > 0 else 0):
            reach = 150 + 50 * ease(part(progress, 0.25, 0.8)) + 16 * (ray % 2)
            spark = Vector2(0, reach).rotate(30 * ray + 40 * progress) + stand
            stage.disc(spark, 22 - 8 * (ray % 2), theme.GOLD)
    draw_egg(stage, find.egg if popped else None, egg)
    if popped == 1 and not flown:
        draw_worth(stage, worth, (large.right, large.bottom - 44), 116)
    if popped < 1:
        rect = slot.move(0, -slot.h * 1.1 * lifted)
        stage.picture(f"obstacles/{find.obstacle}", rect, angle=-24 * lifted, opacity=1 - popped)
