from eggsearch.rules import actions as act
from eggsearch.rules.events import SeatsChanged, SeekerJoined
from support.tabletop import hunt

JOIN = act.JoinLate()


def test_a_latecomer_takes_the_last_seat_with_a_card_and_a_room_of_their_own():
    game = hunt(seekers=2)
    game.clue()
    game.refuses(JOIN, "turn is over")
    game.play(act.EndTurn(0), JOIN)
    assert game.events == [SeekerJoined(2), SeatsChanged()]
    assert len({seeker.score_card for seeker in game.view.seekers}) == 3
    assert game.seeker(2).joined_late
    assert game.seeker(2).cell == game.seeker(2).start != (0, 0)
    game.idle(1, 2, 0)


def test_a_latecomer_counts_the_fewest_clues_but_owes_no_search():
    game = hunt(seekers=2, clue_limit=5)
    game.rounds(3)
    game.idle(0)
    game.play(JOIN)
    assert (game.seeker(2).clues_left, game.seeker(2).turns_until_due) == (2, 3)
    assert game.view.can_refresh


def test_the_limit_of_a_two_player_game_stays():
    game = hunt(pressure=True)
    game.play(JOIN)
    assert [seeker.clues_left for seeker in game.view.seekers] == [9, 9]


def test_the_marks_rise_less_for_one_who_comes_later():
    early, late = (hunt("222 222 222", clue_limit=4) for _ in range(2))
    before = early.view.marks
    late.rounds(2)
    early.play(JOIN)
    late.play(JOIN)
    assert before[1] < late.view.marks[1] < early.view.marks[1]


def test_the_marks_in_a_save_hold_if_they_are_marks():
    game = hunt()
    game.refuses(act.JoinLate((3, 2, 1)), "marks")
    game.play(act.JoinLate((7, 8, 9)))
    assert game.view.marks == (7, 8, 9)


def test_nobody_joins_a_full_table_or_after_the_last_clue():
    hunt(seekers=8).refuses(JOIN, "taken")
    game = hunt(simultaneous=True, clue_limit=1)
    game.clue()
    game.refuses(JOIN, "last clue")
