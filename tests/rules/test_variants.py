import pytest

from eggsearch.rules import actions as act
from eggsearch.rules.house import Line
from support.tabletop import MIDDLE, hunt


def test_simultaneous_play_has_no_order_and_turns_queue_up():
    game = hunt(seekers=3, simultaneous=True)
    for seat in (2, 2, 0):
        game.clue(seat)
    assert game.view.turn is None
    assert [(s.actions_left, s.turns_queued) for s in game.view.seekers] == [(3, 0), (0, 0), (3, 1)]
    game.play(act.Walk(2, (1, 0)), act.Walk(0, (0, 1)), act.Walk(2, (2, 0)), act.Walk(2, (2, 1)))
    assert [(s.actions_left, s.turns_queued) for s in game.view.seekers] == [(2, 0), (0, 0), (3, 0)]


def test_the_duty_to_search_counts_turns_begun_not_cards_queued():
    game = hunt(simultaneous=True)
    for _ in range(5):
        game.clue()
    game.play(act.EndTurn(0), act.EndTurn(0))
    game.refuses(act.EndTurn(0), "search is due")


def test_the_first_to_search_gets_the_egg():
    game = hunt(seekers=2, simultaneous=True)
    game.clue(0)
    game.clue(1)
    game.play(act.Search(1, 0))
    game.refuses(act.Search(0, 0), "has been taken")
    assert [seeker.score for seeker in game.view.seekers] == [0, -3]


def test_a_seeker_sent_home_in_mid_turn_loses_queued_turns_unless_it_is_undone():
    game = hunt(seekers=2, simultaneous=True)
    game.clue()
    game.clue()
    game.walk((1, 0))
    before = game.view
    game.play(act.SendHome(0))
    assert (game.seeker().actions_left, game.seeker().turns_queued) == (0, 0)
    game.play(act.UndoSendHome())
    assert game.view == before


def test_a_simultaneous_refresh_may_come_in_mid_turn():
    game = hunt(simultaneous=True)
    for _ in range(3):
        game.clue()
    assert game.allows(act.BeginLook("refresh", (Line("row", 0), Line("row", 1))))


@pytest.mark.parametrize(
    ("meanwhile", "can_undo"),
    [
        (act.Walk(1, (0, 1)), True),
        (act.GiveClue(0, 0, 1, MIDDLE), True),
        (act.SendHome(1), True),
        (act.Search(1, 0), False),
        (act.GiveClue(0, 0, 0, MIDDLE), False),
    ],
)
def test_simultaneous_undo_lasts_until_anyone_searches_or_ones_own_next_clue(meanwhile, can_undo):
    game = hunt(seekers=2, simultaneous=True)
    game.clue(0)
    game.clue(1)
    game.play(act.Walk(0, (1, 0)), meanwhile)
    assert game.allows(act.UndoStep(0)) == game.seeker().can_undo == can_undo


def test_undoing_the_end_of_a_turn_puts_the_next_back_in_the_queue():
    game = hunt(simultaneous=True)
    game.clue()
    game.clue()
    game.play(act.Walk(0, (1, 0)), act.EndTurn(0), act.UndoStep(0))
    assert (game.seeker().actions_left, game.seeker().turns_queued) == (2, 1)


@pytest.mark.parametrize("simultaneous", [False, True])
@pytest.mark.parametrize(("hiders", "seekers", "limit"), [(1, 1, 9), (2, 1, 6), (1, 2, 6)])
def test_pressure_allows_six_clues_or_nine_for_two_players(hiders, seekers, limit, simultaneous):
    game = hunt(seekers=seekers, hiders=hiders, pressure=True, simultaneous=simultaneous)
    assert game.seeker().clues_left == limit
    game.rounds(limit - 1)
    assert (game.view.phase, game.seeker().clues_left) == ("seeking", 1)
    game.rounds(1)
    assert game.final.ending == "out_of_clues"


def test_without_pressure_there_is_no_limit():
    game = hunt()
    game.rounds(12)
    assert (game.view.phase, game.seeker().clues_left) == ("seeking", None)


def test_the_limit_stays_six_when_one_seeker_is_left():
    game = hunt(seekers=2, pressure=True)
    game.play(act.SendHome(1))
    game.rounds(6)
    assert game.final.ending == "out_of_clues"


def test_under_pressure_queued_turns_are_played_out():
    game = hunt(hiders=2, pressure=True, simultaneous=True)
    for _ in range(6):
        game.clue()
    game.refuses(act.GiveClue(0, 0, 0, MIDDLE), "no more clues")
    for _ in range(6):
        assert game.view.phase == "seeking"
        game.finish_turn(0)
    assert game.final.ending == "out_of_clues"


@pytest.mark.parametrize("simultaneous", [False, True])
def test_sending_home_the_last_seeker_with_clues_to_come_ends_the_game(simultaneous):
    game = hunt(seekers=2, pressure=True, simultaneous=simultaneous)
    game.rounds(5)
    game.clue(0)
    game.finish_turn(0)
    game.play(act.SendHome(1))
    assert game.final.ending == "out_of_clues"
