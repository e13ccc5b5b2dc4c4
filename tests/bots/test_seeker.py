from eggsearch.rules import actions as act
from eggsearch.rules.pieces import Placement
from support.computer_games import PERSON, match


def seeking(*hand, **more):
    return match((PERSON,), ("steady",), hand=hand, **more)


def searched(game):
    game.run()
    return [find.slot for find in game.view.seekers[0].finds]


def test_it_walks_to_the_room_on_the_card_searches_and_says_why():
    game = seeking("c2")
    game.clue("c2")
    assert game.run() == [act.Walk(0, (1, 0)), act.Walk(0, (2, 0)), act.Search(0, 2)]
    sentence = game.record.reasons[0].sentence
    assert (
        sentence
        == "I took it to mean the room at row 1, column 3. I spotted the same thing in both."
    )


def test_it_carries_on_through_a_face_down_card():
    game = seeking("c7", "c36")
    game.clue("c7")
    assert searched(game) == []
    game.clue("c36", Placement(600, 150, face_up=False))
    assert searched(game) == [7]


def test_a_face_down_card_on_a_picture_takes_it_back():
    game = seeking("c7", "c36")
    game.clue("c7")
    game.run()
    game.clue("c36", Placement(100, 150, face_up=False))
    assert searched(game) == []


def test_a_card_laid_apart_starts_afresh_and_one_slid_under_does_not():
    for place, found in ((Placement(600, 150), []), (Placement(150, 170, depth=1), [7])):
        game = seeking("c7", "c36")
        game.clue("c7")
        game.run()
        game.clue("c36", place)
        assert searched(game) == found


def test_it_follows_a_turned_card_but_not_a_careless_angle():
    ends = []
    for card, angle in (("arrow", 90), ("c36", 90), ("c36", 270), ("c36", 8)):
        game = seeking(card, starts=[(1, 1)])
        game.clue(card, Placement(500, 250, angle))
        game.run()
        ends.append(game.view.seekers[0].cell)
    assert ends == [(1, 2), (2, 1), (0, 1), (1, 1)]


def test_it_searches_on_a_guess_only_when_it_must():
    game = seeking("c36", "c37", "c38")
    for card in ("c36", "c37"):
        game.clue(card)
        assert searched(game) == []
    game.clue("c38")
    assert len(searched(game)) == 1
    assert game.record.reasons[-1].sentence.startswith("A search was due")


def test_it_stops_searching_when_all_its_good_eggs_have_been_found():
    eggs = (0, 1, 2, 3)
    game = seeking("c0", "c1", "c3", "c4", house="11 11", eggs=eggs)
    for card in ("c0", "c1", "c3", "c4"):
        game.clue(card)
        game.run()
    assert searched(game) == [0, 1, 2]


def test_hidden_eggs_and_the_faces_of_face_down_cards_change_nothing():
    played = []
    for eggs, card in (((0, 1, 2, 3, 4, 0, 1, 2, 3), "c1"), ((4, 4, 3, 1, 2, 2, 1, 0, 3), "c6")):
        game = seeking("c8", card, eggs=eggs, secret_hand=True)
        game.clue("c8")
        actions = game.run()
        game.clue(card, Placement(600, 150, face_up=False))
        played.append([*actions, *game.run()])
    assert played[0] == played[1]
    assert act.Search(0, 8) in played[0]
