from eggsearch.rules import actions as act
from support.tabletop import hunt


def corridor_cleared_by_a_friend(rooms, start=0, **options):
    """Seat 0 has had two idle turns, while seat 1 took the eggs of the first `rooms` rooms."""
    game = hunt("1111111", starts=[(start, 0), (0, 0)], simultaneous=True, **options)
    game.idle(0, 0)
    for x in range(rooms):
        game.clue(1)
        game.play(act.Search(1, x), act.Walk(1, (x + 1, 0)), act.EndTurn(1))
    return game


def test_a_search_falls_due_with_every_third_turn():
    game, waits = hunt(), []
    for _ in range(7):
        game.clue()
        waits.append(game.seeker().turns_until_due)
        game.finish_turn(0)
    assert waits == [2, 1, 0, 2, 1, 0, 2]
    assert [find.turn for find in game.seeker().finds] == [2, 5]


def test_early_searches_count_for_later_turns():
    game = hunt("211 111")
    game.clue()
    game.play(act.Search(0, 0), act.Search(0, 1), act.EndTurn(0))
    game.idle(*[0] * 7)
    game.clue()
    game.refuses(act.EndTurn(0), "search is due")


def test_a_due_search_forbids_ending_the_turn_until_it_is_made():
    game = hunt()
    game.idle(0, 0)
    game.clue()
    assert not game.seeker().can_end_turn
    game.refuses(act.EndTurn(0), "search is due")
    game.play(act.Search(0, 0))
    assert game.seeker().can_end_turn


def test_the_last_action_is_kept_for_the_search():
    game = hunt()
    game.idle(0, 0)
    game.clue()
    game.walk((1, 0), (1, 1))
    assert (game.seeker().walks, game.seeker().searches) == ((), (4,))
    game.refuses(act.Walk(0, (1, 2)), "search is due")


def test_a_detour_is_allowed_while_an_egg_stays_within_reach():
    game = corridor_cleared_by_a_friend(3, start=3)
    game.clue()
    assert set(game.seeker().walks) == {(2, 0), (4, 0)}
    game.walk((2, 0))
    assert game.seeker().walks == ((3, 0),)


def test_no_walk_may_put_the_egg_out_of_reach():
    game = corridor_cleared_by_a_friend(3, start=2)
    game.clue()
    game.refuses(act.Walk(0, (1, 0)), "search is due")
    assert game.seeker().walks == ((3, 0),)


def test_out_of_reach_every_walk_comes_nearer_and_the_search_stays_due():
    game = corridor_cleared_by_a_friend(6, start=1)
    game.clue()
    for x in (2, 3, 4):
        assert (game.seeker().walks, game.seeker().can_end_turn) == (((x, 0),), False)
        game.walk((x, 0))
    game.clue()
    assert (game.seeker().walks, game.seeker().can_end_turn) == (((5, 0),), False)
    game.walk((5, 0), (6, 0))
    assert (game.seeker().walks, game.seeker().searches) == ((), (6,))


def test_nearness_is_by_walking_and_either_of_two_nearest_eggs_will_do():
    game = hunt("111 1.1 111", starts=[(1, 0), (0, 1)], simultaneous=True)
    game.idle(0, 0)
    for slot, then in [(3, (0, 0)), (0, (1, 0)), (1, (2, 0)), (2, (2, 1)), (4, (2, 2))]:
        game.clue(1)
        game.play(act.Search(1, slot), act.Walk(1, then), act.EndTurn(1))
    game.clue()
    assert set(game.seeker().walks) == {(0, 0), (2, 0)}
    game.walk((2, 0))
    assert game.seeker().walks == ((2, 1),)


def test_the_due_search_is_worked_out_anew_when_another_takes_the_egg():
    game = corridor_cleared_by_a_friend(2)
    game.clue()
    game.walk((1, 0), (2, 0))
    assert (game.seeker().walks, game.seeker().searches) == ((), (2,))
    game.clue(1)
    game.play(act.Search(1, 2))
    assert (game.seeker().walks, game.seeker().searches) == (((3, 0),), ())


def test_a_due_search_lapses_when_the_seeker_leaves():
    game = corridor_cleared_by_a_friend(2)
    game.clue()
    game.play(act.SendHome(0), act.SendHome(1))
    assert (game.final.ending, game.seeker().finds) == ("all_home", ())
