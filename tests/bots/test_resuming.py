"""A computer acts the same after the game has been through a save on disk."""

import pytest

from eggsearch.rules import actions as act
from eggsearch.storage.store import Store
from support.computer_games import PERSON, Match, match, table_of


def reopened(game, folder):
    saving = Store(folder)
    saving.new_autosave()(game.record)
    saving.close()
    opening = Store(folder)
    record, _ = opening.open_game(opening.latest_unfinished())
    opening.close()
    assert saving.take_problems() == opening.take_problems() == []
    return Match(record)


def test_a_computer_that_took_over_does_not_learn_what_the_person_saw(tmp_path):
    game = match((PERSON,))
    game.play(act.BeginLook("granted"), act.EndLook())
    game.session.reseat(table_of(("sharp",), (PERSON,)))
    resumed = reopened(game, tmp_path)
    assert resumed.session.computer_sights() == ()
    assert resumed.move.actions == (act.BeginLook("granted"), act.EndLook())


@pytest.mark.parametrize("first_hider", [PERSON, "forgetful"])
@pytest.mark.parametrize("moves", [0, 1, 9, 20])
def test_the_rest_of_the_game_is_the_same(tmp_path, first_hider, moves):
    hand = [f"c{number}" for number in range(18)]
    game = match((first_hider,), ("sharp", "sharp"), house="222 222 222", hand=hand)
    game.clue("c2")
    game.session.reseat(table_of(("forgetful",), ("sharp", "sharp")))
    for _ in range(moves):
        game.step()
    resumed = reopened(game, tmp_path)
    assert resumed.run() == game.run()
    assert resumed.record == game.record
    assert game.view.phase == "over"
