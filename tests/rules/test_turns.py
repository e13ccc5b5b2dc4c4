import pytest

from eggsearch.rules import actions as act
from support.tabletop import MIDDLE, hunt


def test_seekers_take_turns_in_seat_order_from_the_one_who_starts():
    game, order = hunt(seekers=3, first=1), []
    for _ in range(5):
        order.append(game.view.turn)
        game.idle(game.view.turn)
    assert order == [1, 2, 0, 1, 2]


def test_only_the_seeker_with_the_clue_acts():
    game = hunt(seekers=2)
    game.refuses(act.Walk(0, (1, 0)), "Wait for a clue")
    game.clue()
    for action in act.Walk(1, (1, 0)), act.Search(1, 0), act.EndTurn(1):
        game.refuses(action, "Wait for a clue")


def test_a_turn_is_three_actions_in_any_mix_and_ends_by_itself():
    game, left = hunt(seekers=2), []
    game.clue()
    for action in act.Walk(0, (1, 0)), act.Search(0, 1), act.Walk(0, (1, 1)):
        left.append(game.seeker().actions_left)
        game.play(action)
    assert left == [3, 2, 1]
    assert (game.view.turn, game.view.is_between_turns, game.seeker().cell) == (1, True, (1, 1))
    game.refuses(act.Search(0, 4), "Wait for a clue")


@pytest.mark.parametrize("cell", [(0, 0), (2, 2), (1, 1), (2, 1), (1, 3), (-1, 1)])
def test_a_walk_goes_to_a_room_that_shares_an_edge(cell):
    game = hunt("111 11. 111 .1.", starts=[(1, 1)])
    game.clue()
    assert set(game.seeker().walks) == {(1, 0), (0, 1), (1, 2)}
    game.refuses(act.Walk(0, cell), "one room at a time")


def test_pawns_may_share_a_room():
    game = hunt(starts=[(0, 0), (1, 0)])
    game.clue()
    game.walk((1, 0))
    assert game.seeker(0).cell == game.seeker(1).cell


def test_a_search_shows_the_egg_keeps_it_good_or_bad_and_clears_the_slot():
    game = hunt("112 111", starts=[(2, 0)])
    game.clue()
    assert game.seeker().searches == (2, 3)
    game.play(act.Search(0, 3))
    assert [(find.egg, find.obstacle) for find in game.seeker().finds] == [(3, "o3")]
    assert game.seeker().score == -1
    assert game.view.obstacles == ("o0", "o1", "o2", None, "o4", "o5", "o6")
    assert game.seeker().searches == (2,)
    game.refuses(act.Search(0, 3), "has been taken")
    for elsewhere in (1, -1, 7):
        game.refuses(act.Search(0, elsewhere), "Walk to that room")


def test_sending_home_in_place_of_a_clue_passes_the_turn_for_good():
    game = hunt(seekers=3)
    game.play(act.SendHome(0))
    game.idle(1, 2)
    assert game.view.turn == 1
    for action in act.GiveClue(0, 0, 0, MIDDLE), act.SendHome(0), act.Walk(0, (1, 0)):
        game.refuses(action, "gone home")


def test_any_seeker_can_be_sent_home_but_only_between_turns():
    game = hunt(seekers=3)
    game.play(act.SendHome(1))
    assert game.view.turn == 0
    game.clue()
    game.refuses(act.SendHome(0), "between turns")
    game.refuses(act.SendHome(2), "between turns")
    game.play(act.EndTurn(0))
    assert game.view.turn == 2


def test_walks_and_the_end_of_the_turn_are_undone_back_to_the_clue():
    game, views = hunt(seekers=2), []
    game.clue()
    for action in act.Walk(0, (1, 0)), act.Walk(0, (2, 0)), act.EndTurn(0):
        views.append(game.view)
        game.play(action)
    game.refuses(act.UndoStep(1), "no walk")
    for view in reversed(views):
        game.play(act.UndoStep(0))
        assert game.view == view
    game.refuses(act.UndoStep(0), "no walk")


def test_undo_stops_at_a_search():
    game = hunt(seekers=2)
    game.clue()
    game.play(act.Walk(0, (1, 0)), act.Search(0, 1), act.Walk(0, (2, 0)), act.UndoStep(0))
    assert (game.view.turn, game.seeker().cell, game.seeker().actions_left) == (0, (1, 0), 1)
    game.refuses(act.UndoStep(0), "no walk")


@pytest.mark.parametrize(
    "hider_does",
    [
        [act.GiveClue(0, 0, 1, MIDDLE)],
        [act.SendHome(2)],
        [act.SendHome(2), act.UndoSendHome()],
        [act.BeginLook("granted"), act.EndLook()],
    ],
)
def test_the_hiders_next_action_makes_a_turn_final(hider_does):
    game = hunt(seekers=3)
    game.idle(0)
    assert game.seeker().can_undo
    game.play(*hider_does)
    game.refuses(act.UndoStep(0), "no walk")


def test_sending_home_is_undone_until_the_next_action():
    game = hunt(seekers=3)
    before = game.view
    game.play(act.SendHome(0))
    assert game.view.just_sent_home == 0
    game.play(act.UndoSendHome())
    assert game.view == before
    game.refuses(act.UndoSendHome(), "Nobody")
    game.play(act.SendHome(0))
    game.clue(1)
    game.refuses(act.UndoSendHome(), "Nobody")


def test_only_the_last_of_two_sent_home_can_come_back():
    game = hunt(seekers=3)
    game.play(act.SendHome(0), act.SendHome(1), act.UndoSendHome())
    assert [seeker.is_home for seeker in game.view.seekers] == [True, False, False]
    game.refuses(act.UndoSendHome(), "Nobody")
