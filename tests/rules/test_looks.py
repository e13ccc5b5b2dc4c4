import pytest

from eggsearch.rules import actions as act
from eggsearch.rules.house import Line
from support.tabletop import MIDDLE, hunt

ROWS, COLUMNS = ([Line(axis, index) for index in range(3)] for axis in ("row", "column"))
REFRESH = act.BeginLook("refresh", (ROWS[0], COLUMNS[2]))


def eggs_in_sight(game):
    return {slot: egg for slot, egg in enumerate(game.hider.eggs) if egg is not None}


def test_the_hider_cannot_see_the_eggs_once_they_are_hidden():
    game = hunt()
    assert (eggs_in_sight(game), game.hider.egg_supply) == ({}, ())


def test_the_refresh_waits_for_everybodys_third_clue_and_the_end_of_that_turn():
    game = hunt(seekers=2)
    game.rounds(2)
    game.clue(0)
    game.finish_turn(0)
    game.refuses(REFRESH, "3 clues")
    game.clue(1)
    assert not game.view.can_refresh
    game.refuses(REFRESH, "between turns")
    game.finish_turn(1)
    assert game.view.can_refresh


def test_seekers_who_left_are_not_waited_for():
    game = hunt(seekers=2)
    game.play(act.SendHome(1))
    game.rounds(3)
    assert game.allows(REFRESH)


@pytest.mark.parametrize(
    ("lines", "eggs"),
    [
        ((ROWS[0], ROWS[2]), {1: 1, 2: 2, 6: 1, 7: 2, 8: 3}),
        ((COLUMNS[0], COLUMNS[1]), {1: 1, 3: 3, 4: 4, 6: 1, 7: 2}),
        ((ROWS[1], COLUMNS[2]), {2: 2, 3: 3, 4: 4, 5: 0, 8: 3}),
    ],
)
def test_a_refresh_shows_the_eggs_left_in_any_two_lines(lines, eggs):
    game = hunt()
    game.rounds(3)  # takes the egg in slot 0
    game.play(act.BeginLook("refresh", lines))
    assert eggs_in_sight(game) == eggs
    game.play(act.EndLook())
    assert eggs_in_sight(game) == {}


@pytest.mark.parametrize(
    "lines", [[], ROWS[:1], ROWS, ROWS[:1] * 2, [ROWS[0], Line("row", 3)], [*ROWS[:2], ROWS[0]]]
)
def test_a_refresh_needs_two_different_lines_of_the_house(lines):
    game = hunt()
    game.rounds(3)
    game.refuses(act.BeginLook("refresh", tuple(lines)), "two different")


def test_one_refresh_a_game_however_many_hiders_there_are():
    game = hunt(hiders=3)
    game.rounds(3)
    game.play(REFRESH, act.EndLook())
    game.rounds(6)
    game.refuses(REFRESH, "one look")


def test_more_looks_come_after_every_further_three_clues():
    game, looks = hunt(more_looks=True), []
    for clues in range(1, 10):
        game.rounds(1)
        while game.view.can_refresh:
            game.play(REFRESH, act.EndLook())
            looks.append(clues)
    assert looks == [3, 6, 9]


def test_both_options_can_be_turned_on_in_mid_game():
    game = hunt()
    game.rounds(3)
    game.play(REFRESH, act.EndLook())
    game.rounds(3)
    game.refuses(act.BeginLook("free"), "turned off")
    game.play(act.AllowLooks(more_looks=True, free_looks=False))
    assert (game.allows(REFRESH), game.allows(act.BeginLook("free"))) == (True, False)
    game.play(act.AllowLooks(more_looks=False, free_looks=True))
    assert (game.allows(REFRESH), game.allows(act.BeginLook("free"))) == (False, True)


@pytest.mark.parametrize("kind", ["free", "granted"])
def test_a_whole_house_look_comes_at_any_time_and_spends_nothing(kind):
    game = hunt(free_looks=kind == "free")
    game.clue()
    game.play(act.BeginLook(kind))
    assert game.hider.eggs == (0, 1, 2, 3, 4, 0, 1, 2, 3)
    game.play(act.EndLook(), act.EndTurn(0))
    game.rounds(2)
    assert game.allows(REFRESH)


def test_play_stands_still_during_a_look():
    game = hunt(simultaneous=True)
    game.refuses(act.EndLook(), "not looking")
    game.clue()
    game.walk((1, 0))
    game.play(act.BeginLook("granted"))
    moves = [act.Walk(0, (2, 0)), act.Search(0, 1), act.EndTurn(0), act.UndoStep(0)]
    for action in *moves, act.SendHome(0), act.GiveClue(0, 0, 0, MIDDLE), REFRESH:
        game.refuses(action, "finished looking")
    seeker = game.seeker()
    assert not any([seeker.walks, seeker.searches, seeker.can_end_turn, seeker.can_undo])
