from itertools import product

from eggsearch.bots import sentences
from eggsearch.bots.habits import HABITS

SPOT = sentences.Spot(
    "room at row 1, column 1", "wellington boot", "wellington boot in the room at row 1, column 1"
)


def test_the_longest_names_still_fit_and_keep_what_was_meant():
    cue = "x" * 24
    links = [sentences.Link(cue, (SPOT.room,)), sentences.Link(cue, (SPOT.both, SPOT.obstacle))]
    said = [sentences.forced_search(SPOT), sentences.likeliest_search(SPOT)]
    said += [sentences.linked_search(link) for link in links]
    for link, turned, repeat, astray in product([*links, None], *[(False, True)] * 3):
        said.append(
            sentences.clue(link, SPOT, is_turned=turned, is_repeat=repeat, is_astray=astray)
        )
    assert max(map(len, said)) < 90
    assert all(SPOT.room in sentence or SPOT.obstacle in sentence for sentence in said)


def test_the_habits_fit_the_rules_screen():
    assert len(HABITS) <= 6
    assert max(map(len, HABITS)) < 75
