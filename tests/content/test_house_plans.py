import pytest

from eggsearch.content.houses import built_in_houses, built_in_rooms
from eggsearch.content.plan import Plan, furnish, random_shape
from eggsearch.rules.chance import Chance
from eggsearch.rules.errors import SetupError
from eggsearch.rules.house import cut_off

ROW = dict.fromkeys((x, 0) for x in range(5))
ONE, TWO = ((0.5, 0.5),), ((0.2, 0.8), (0.8, 0.8))


def pictures(house):
    return [room.picture for room in house.rooms]


def test_a_plan_is_moved_to_the_top_left_and_equal_however_it_was_built():
    plan = Plan("a", {(4, -1): None, (3, -2): "attic"})
    assert plan.cells == {(0, 0): "attic", (1, 1): None}
    assert {plan} == {Plan("a", {(0, 0): "attic", (1, 1): None})}


def test_fixed_rooms_stay_put_and_are_not_dealt_again():
    plan = Plan("a", ROW | {(1, 0): "a", (3, 0): "z"})
    for seed in range(20):
        house = furnish(plan, dict.fromkeys("abcd", ONE), Chance(seed), dict.fromkeys("yz", TWO))
        assert sorted(pictures(house)) == list("abcdz")
        assert (house.room_at[1, 0].picture, house.room_at[3, 0].slots) == ("a", TWO)


def test_too_few_rooms_are_all_used_and_topped_up_anywhere_in_the_house():
    rooms, top_up = dict.fromkeys("ab", ONE), dict.fromkeys("bcdefgh", TWO)
    houses = [furnish(Plan("a", ROW), rooms, Chance(seed), top_up) for seed in range(40)]
    assert {pictures(house).index("a") for house in houses} == {0, 1, 2, 3, 4}
    assert all(house.rooms[pictures(house).index("b")].slots == ONE for house in houses)


def test_the_seed_alone_decides_the_rooms():
    plan, rooms = built_in_houses()[0], built_in_rooms()
    backwards = dict(reversed(rooms.items()))
    assert furnish(plan, rooms, Chance(1), {}) == furnish(plan, backwards, Chance(1), {})
    assert furnish(plan, rooms, Chance(1), {}) != furnish(plan, rooms, Chance(2), {})


@pytest.mark.parametrize(
    ("cells", "reason"),
    [(ROW, "5 different rooms, and there are only 4"), (ROW | {(0, 0): "z"}, "the room z")],
)
def test_a_plan_that_cannot_be_furnished_says_why(cells, reason):
    with pytest.raises(SetupError, match=reason):
        furnish(Plan("a", cells), dict.fromkeys("abc", ONE), Chance(1), dict.fromkeys("cd", ONE))


@pytest.mark.parametrize("rooms", range(4, 37))
def test_random_shapes_are_connected_and_compact(rooms):
    for seed in range(4):
        shape = random_shape(Chance(seed), rooms)
        assert (len(shape), cut_off(shape)) == (rooms, [])
        assert min(x for x, _ in shape) == min(y for _, y in shape) == 0
        assert max(map(max, shape)) < (5 if rooms <= 20 else 7)


def test_random_shapes_vary():
    assert len({frozenset(random_shape(Chance(seed))) for seed in range(30)}) > 20


@pytest.mark.parametrize("rooms", [3, 37])
def test_a_random_shape_keeps_to_the_size_of_a_house(rooms):
    with pytest.raises(SetupError, match="4 to 36"):
        random_shape(Chance(1), rooms)
