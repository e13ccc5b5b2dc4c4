import numpy as np
import pytest
import star_marks

from eggsearch.rules import stars
from eggsearch.rules.star_weights import WEIGHTS
from eggsearch.rules.state import new_game


def game_of(way, seekers, seed, steady=0, at_random=0):
    deal = star_marks.new_deal(way, seekers, str(seed))
    cards, slots = new_game(deal).score_cards, len(deal.house.slot_cells)
    outlook = stars.outlook_for(cards, slots, deal.options, deal.clue_limit)
    return star_marks.Game(way, seekers, outlook, deal.options, steady, at_random)


def test_the_weights_are_for_todays_traits():
    assert list(WEIGHTS) == list(game_of("classic", 1, 0).outlook.traits)


def test_a_fitted_mark_is_reached_as_often_as_was_asked():
    games, scores = [game_of("classic", 3, 0)] * 40, range(40)
    weights = star_marks.weights_reached(games, scores, np.full(40, 0.25))
    mark = games[0].outlook.reach * (weights @ list(games[0].outlook.traits.values()))
    assert mark == pytest.approx(30, abs=1)


@pytest.mark.parametrize(
    ("steady", "at_random", "is_ok"), [(2, 0, True), (1, 0, False), (2, 1, False)]
)
def test_the_check_fails_marks_that_are_too_hard_or_too_easy(steady, at_random, is_ok):
    game = game_of("quick", 3, 0)
    scores = (0, *stars.marks_by(WEIGHTS, game.outlook, game.options))
    games = [game._replace(steady=scores[steady], at_random=scores[at_random])] * 30
    assert star_marks.figures_for(games, WEIGHTS)["ok"] == is_ok
