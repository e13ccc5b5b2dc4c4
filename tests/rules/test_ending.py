import pytest

from eggsearch.rules import actions as act
from eggsearch.rules import scoring
from support.tabletop import MIDDLE, SCORE_CARDS, hunt


def two_seekers_take_an_egg_each(starts, **options):
    game = hunt("11111", starts=[(x, 0) for x in starts], **options)
    for seat, slot in enumerate(starts):
        game.clue(seat)
        game.play(act.Search(seat, slot), act.EndTurn(seat))
    return game


def test_the_game_ends_when_every_seeker_has_left():
    game = two_seekers_take_an_egg_each([0, 2])
    game.play(act.SendHome(1))
    with pytest.raises(ValueError, match="not over"):
        _ = game.final
    game.play(act.SendHome(0))
    final = game.final
    assert (final.ending, final.scores, final.winners) == ("all_home", (3, 2), ())
    assert final.missed == (None, 1, None, 3, 4)
    # The better value of each kind is 3, 3, 2, 1, and nobody wants the fifth; 5 of 9 is 56%.
    assert (final.ceiling, final.rating) == (9, 56)


def test_all_leave_when_the_last_egg_is_taken():
    game = hunt("1111", seekers=2, simultaneous=True)
    for _ in range(3):
        game.clue()
    for x in range(3):
        game.play(act.Search(0, x), act.Walk(0, (x + 1, 0)))
    game.play(act.Search(0, 3))
    assert (game.final.ending, game.final.scores) == ("last_egg", (5, 0))
    assert all(seeker.is_home and not seeker.actions_left for seeker in game.view.seekers)


def test_the_table_can_stop_early_even_in_mid_turn():
    game = two_seekers_take_an_egg_each([4, 3])
    game.clue()
    game.play(act.StopEarly())
    assert (game.final.ending, game.final.scores, game.final.rating) == ("stopped", (-3, 1), 0)


@pytest.mark.parametrize(
    "action",
    [act.UndoSendHome(), act.UndoStep(0), act.GiveClue(0, 0, 0, MIDDLE), act.StopEarly()],
)
def test_whatever_ended_the_game_is_final(action):
    game = hunt()
    game.idle(0)
    game.play(act.SendHome(0))
    game.refuses(action, "game is over")


@pytest.mark.parametrize(
    ("starts", "winners"), [([0, 2], (0,)), ([2, 1], (1,)), ([0, 1], (0, 1)), ([3, 4], (0, 1))]
)
def test_the_highest_score_wins_a_competitive_game_and_ties_share(starts, winners):
    game = two_seekers_take_an_egg_each(starts, competitive=True)
    game.play(act.StopEarly())
    assert game.final.winners == winners


def test_the_ceiling_gives_each_egg_to_whoever_values_it_most():
    assert scoring.ceiling(SCORE_CARDS[:1], [0, 0, 3, 4]) == 6
    assert scoring.ceiling(SCORE_CARDS[:3], [0, 1, 3, 3, 4]) == 12
    assert scoring.ceiling(SCORE_CARDS[:3], [4, 4]) == 0


@pytest.mark.parametrize(
    ("total", "ceiling", "rating"),
    [(12, 24, 50), (1, 3, 33), (2, 3, 67), (9, 9, 100), (-4, 9, 0), (0, 0, None), (-2, 0, None)],
)
def test_the_rating_is_a_share_of_the_ceiling(total, ceiling, rating):
    assert scoring.rating(total, ceiling) == rating
