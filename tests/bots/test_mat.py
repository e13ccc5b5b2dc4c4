import random
from math import cos, radians, sin

import pytest

from eggsearch.bots import mat
from eggsearch.rules.pieces import CARD_SIZE, MAT_SIZE
from eggsearch.rules.views import ClueView


def corners(place):
    c, s = cos(radians(place.angle)), sin(radians(place.angle))
    for x in (-CARD_SIZE[0] / 2, CARD_SIZE[0] / 2):
        for y in (-CARD_SIZE[1] / 2, CARD_SIZE[1] / 2):
            yield round(place.x + x * c - y * s, 6), round(place.y + x * s + y * c, 6)


@pytest.mark.parametrize("seed", range(20))
def test_cards_stay_on_the_mat_and_overlap_reads_as_it_was_meant(seed):
    luck, clues = random.Random(seed), []
    for number in range(40):
        angle = luck.choice((0.0, 15.0 * luck.randrange(24)))
        under = mat.last_picture(clues) if luck.random() < 0.4 else None
        if under is None:
            place = mat.place_apart(clues, angle)
        else:
            place = mat.place_on(clues, under, angle)
            assert abs(place.x - clues[under].placement.x) >= 40
        assert all(0 <= x <= MAT_SIZE[0] and 0 <= y <= MAT_SIZE[1] for x, y in corners(place))
        assert mat.stacked_on(clues, place) == under
        clues.append(ClueView(number, "card", place))


def test_upright_cards_fill_two_rows_from_the_left():
    clues = []
    for number in range(8):
        clues.append(ClueView(number, "card", mat.place_apart(clues, 0.0)))
    top, bottom = [c.placement for c in clues[:4]], [c.placement for c in clues[4:]]
    assert {p.y for p in top} == {160}
    assert {p.y for p in bottom} == {340}
    assert [p.x for p in top] == [120, 360, 600, 840]


def test_a_card_that_points_is_always_seen_to_be_turned():
    assert mat.angle_to_point(0, (1, 1), (2, 1)) == 90
    assert mat.angle_to_point(90, (1, 1), (1, 0)) == 270
    assert mat.is_turned(mat.angle_to_point(0, (1, 1), (1, 0)))
