from collections import Counter
from dataclasses import replace
from statistics import mean

import pytest

from eggsearch.rules import scoring
from eggsearch.rules.chance import Chance
from eggsearch.rules.deal import cards_needed, deal_game, is_too_small
from eggsearch.rules.errors import SetupError
from eggsearch.rules.house import House, Line, Room, check_shape, cut_off
from eggsearch.rules.pieces import all_score_cards, is_score_card
from support.tabletop import SCORE_CARDS, SLOTS, deal_of, house_of, names


def dealt(seed=0, drawing="11 11", cards=40, obstacles=5, **table):
    house = house_of(drawing)
    return deal_game(house, names("c", cards), names("o", obstacles), Chance(seed), **table)


def test_there_are_1085_score_cards():
    assert len(set(all_score_cards())) == len(all_score_cards()) == 1085


@pytest.mark.parametrize(
    ("values", "valid"),
    [
        ((3, 2, 1, -1, -3), True),
        ((1, 1, 1, 0, -1), True),
        ((3, 2, 1, -1, -2), False),  # adds up to 3
        ((4, 1, 1, -1, -3), False),
        ((3, 3, 1, -1, -4), False),
        ((3, 1, 0, 0, -2), False),
        ((1, 1, 0, 0, 0), False),
        ((3, 2, -1, -2), False),
    ],
)
def test_what_makes_a_score_card(values, valid):
    assert is_score_card(values) == valid


def test_no_two_seekers_get_the_same_score_card():
    hands = [dealt(seed, seekers=8).score_cards for seed in range(200)]
    assert all(len(set(cards)) == 8 for cards in hands)
    assert len({cards[0] for cards in hands}) > 150


@pytest.mark.parametrize("drawing", ["11 11", "11111111", "1 " * 8, "111111 " * 6, "111 1.1 111"])
def test_houses_at_the_limits_are_allowed(drawing):
    assert len(house_of(drawing).rooms) == drawing.count("1")


@pytest.mark.parametrize(
    ("drawing", "reason"),
    [
        ("", "Too few"),
        ("111", "Too few"),
        ("111111 " * 6 + "1", "Too many"),
        ("1" * 9, "8 columns"),
        ("1 " * 9, "8 rows"),
        ("11. 11. ..1", "column 3, row 3 is cut off"),
        ("1.11 ..11", "column 1, row 1 is cut off"),
        ("11 10", "one or two slots"),
    ],
)
def test_houses_past_the_limits_are_refused(drawing, reason):
    with pytest.raises(SetupError, match=reason):
        house_of(drawing)


def test_no_room_appears_twice():
    with pytest.raises(SetupError, match="twice"):
        House(tuple(Room("hall" if x < 2 else str(x), (x, 0), SLOTS) for x in range(4)))


def test_rooms_do_not_share_a_cell():
    with pytest.raises(SetupError, match="same spot"):
        check_shape([(0, 0), (1, 0), (2, 0), (2, 0)])


def test_the_smaller_part_is_the_one_cut_off():
    assert cut_off({(0, 0), (0, 1), (2, 0), (2, 1), (2, 2)}) == [(0, 0), (0, 1)]


def test_the_way_leads_round_a_gap():
    house = house_of("1.1 1.1 111")
    assert house.steps[0, 0][2, 0] == 6
    assert set(house.neighbours[0, 2]) == {(0, 1), (1, 2)}


def test_slots_and_lines_of_a_house():
    house = house_of("21 .2 .1")
    assert house.slots_at == {(0, 0): (0, 1), (1, 0): (2,), (1, 1): (3, 4), (1, 2): (5,)}
    rows, columns = [Line("row", y) for y in range(3)], [Line("column", x) for x in range(2)]
    assert set(house.lines) == {*rows, *columns}


def test_a_house_is_too_small_below_two_eggs_a_seeker():
    assert not is_too_small(house_of("22 11"), 3)
    assert is_too_small(house_of("21 11"), 3)


@pytest.mark.parametrize(("seekers", "hiders"), [(0, 1), (9, 1), (1, 0), (1, 4)])
def test_one_to_eight_seekers_and_one_to_three_hiders(seekers, hiders):
    with pytest.raises(SetupError, match="A game has 1 to"):
        dealt(seekers=seekers, hiders=hiders)


@pytest.mark.parametrize(("hiders", "cards"), [(1, 15), (2, 20), (3, 25)])
def test_a_game_needs_five_cards_a_hider_and_ten_more(hiders, cards):
    assert cards_needed(hiders) == len(dealt(cards=cards, seekers=1, hiders=hiders).deck) == cards
    with pytest.raises(SetupError, match=f"{cards} different cards"):
        dealt(cards=cards - 1, seekers=1, hiders=hiders)


@pytest.mark.parametrize(
    ("seekers", "pawns"), [(3, [1, 1, 1]), (4, [1] * 4), (6, [1, 1, 2, 2]), (8, [2] * 4)]
)
def test_start_rooms_are_shared_out_evenly(seekers, pawns):
    for seed in range(20):
        assert sorted(Counter(dealt(seed, seekers=seekers).starts).values()) == pawns


def test_any_room_can_be_a_start():
    assert len({dealt(seed, seekers=1).starts for seed in range(40)}) == 4


def test_who_starts_moves_round_the_table():
    assert [dealt(seekers=3, first_seeker=n).first_seeker for n in range(5)] == [0, 1, 2, 0, 1]


def test_the_seed_decides_the_deal():
    assert dealt(7, seekers=3) == dealt(7, seekers=3)
    assert dealt(7, seekers=3).deck != dealt(8, seekers=3).deck


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"first_seeker": 2}, "not at the table"),
        ({"deck": ("c0", *names("c", 30))}, "different cards"),
        ({"obstacles": ("o0",)}, "different obstacles"),
        ({"obstacles": ("o0", "o1", "o1")}, "different obstacles"),
        ({"starts": ((0, 0), (5, 5))}, "outside the house"),
        ({"score_cards": SCORE_CARDS[:1] * 2}, "score card"),
        ({"score_cards": (SCORE_CARDS[0], (3, 3, 3, 3, 3))}, "score card"),
        ({"score_cards": SCORE_CARDS[:3]}, "score card"),
    ],
)
def test_a_deal_that_breaks_the_rules_is_refused(change, reason):
    with pytest.raises(SetupError, match=reason):
        replace(deal_of(seekers=2), **change)


@pytest.mark.parametrize(("seekers", "average"), [(1, 24), (3, 46), (5, 55), (7, 60)])
def test_the_average_ceiling_on_22_eggs(seekers, average):
    eggs = [slot % 5 for slot in range(22)]
    cards = (dealt(seed, seekers=seekers).score_cards for seed in range(200))
    assert mean(scoring.ceiling(each, eggs) for each in cards) == pytest.approx(average, abs=1.5)
