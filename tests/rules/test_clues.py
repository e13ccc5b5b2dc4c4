from math import nan

import pytest

from eggsearch.rules import actions as act
from eggsearch.rules.pieces import Placement, pile_order
from support.tabletop import MIDDLE, hunt, names


def test_the_given_card_leaves_the_hand_and_the_next_is_drawn():
    game = hunt()
    game.clue(card=2)
    assert [clue.card for clue in game.seeker().clues] == ["c2"]
    assert sorted(game.view.hands[0]) == ["c0", "c1", "c3", "c4", "c5"]


def test_any_hider_may_give_the_next_clue_from_their_own_hand():
    game = hunt(hiders=3)
    for _ in range(2):
        game.clue(hider=2, card=1)
        game.play(act.EndTurn(0))
    assert [clue.card for clue in game.seeker().clues] == ["c11", "c15"]
    assert game.view.hands[0] + game.view.hands[1] == names("c", 10)


def test_cards_lie_exactly_as_given():
    game = hunt(simultaneous=True)
    places = [Placement(0, 500, 359.5), Placement(12.25, 3, 45, False, 1), Placement(1000, 0)]
    for place in places:
        game.clue(placement=place)
    assert [clue.placement for clue in game.seeker().clues] == places
    assert [clue.card for clue in game.seeker().clues] == ["c0", None, "c6"]


def test_a_card_slides_under_as_many_cards_as_its_depth():
    assert pile_order([Placement(0, 0, depth=depth) for depth in (0, 0, 2, 1)]) == [2, 0, 3, 1]


@pytest.mark.parametrize(
    ("hider", "card", "seat", "place", "reason"),
    [
        (1, 0, 0, MIDDLE, "no such card"),
        (-1, 0, 0, MIDDLE, "no such card"),
        (0, 5, 0, MIDDLE, "no such card"),
        (0, -1, 0, MIDDLE, "no such card"),
        (0, 0, 2, MIDDLE, "no such Seeker"),
        (0, 0, -1, MIDDLE, "no such Seeker"),
        (0, 0, 1, MIDDLE, "another Seeker's turn"),
        (0, 0, 0, Placement(1001, 0), "on the mat"),
        (0, 0, 0, Placement(0, -1), "on the mat"),
        (0, 0, 0, Placement(nan, 0), "on the mat"),
        (0, 0, 0, Placement(0, 0, nan), "cannot lie"),
        (0, 0, 0, Placement(0, 0, depth=1), "cannot lie"),
    ],
)
def test_clues_that_cannot_be_given(hider, card, seat, place, reason):
    hunt(seekers=2).refuses(act.GiveClue(hider, card, seat, place), reason)


def test_one_clue_a_turn():
    game = hunt()
    game.clue()
    game.refuses(act.GiveClue(0, 0, 0, MIDDLE), "when this turn is over")


def test_an_empty_deck_is_made_again_from_every_card_not_in_a_hand():
    game = hunt(hiders=2, cards=20, simultaneous=True)
    for _ in range(11):
        game.clue()
    laid = game.seeker().clues
    assert [clue.card for clue in laid] == ["c0", *names("c", 20)[10:]]
    assert sorted(sum(game.view.hands, game.state.deck)) == sorted(names("c", 20))
    for _ in range(11):
        game.clue()
    drawn = [clue.card for clue in game.seeker().clues[11:]]
    assert sorted(drawn) == sorted(clue.card for clue in laid)
    assert drawn != [clue.card for clue in laid]
    assert game.seeker().clues[:11] == laid


def test_a_secret_hand_is_seen_only_by_the_hider():
    game = hunt(secret_hand=True)
    assert game.view.hands == ((None,) * 5,)
    assert game.hider.hands == (names("c", 5),)
