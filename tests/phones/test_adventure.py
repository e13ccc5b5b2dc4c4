"""The adventure from the sofa, with nobody at the mouse."""

from dataclasses import replace

from eggsearch.content.hunts import hunts
from support.hunts import play_to_the_end
from support.screens import on_the_trail


def go(to):
    return {"do": "GoOn", "to": to}


def test_a_phone_joins_a_hunt_starts_it_and_goes_on_to_the_next(sofa):
    on_the_trail(won=2)(sofa.player)
    sofa.player.pick("hunt-2", "phones")
    phone = sofa.join("Bo", "rabbit")
    lobby = sofa.look(phone)["lobby"]
    assert (lobby["ways"], hunts()[1].story in lobby["way"]) == ([], True)
    assert sofa.send(phone, {"do": "ChooseWay", "way": "party"})
    assert sofa.send(phone, go("next-hunt"))
    sofa.do(phone, {"do": "ToComputer", "hider": 0}, go("game"))
    assert sofa.view.options == replace(hunts()[1].options, clue_limit=sofa.view.clue_limit)

    play_to_the_end(sofa.player, most_moves=0)
    names = [button["name"] for button in sofa.look(phone)["buttons"]]
    assert names == ["setup", "try-again", "next-hunt"]
    sofa.do(phone, go("next-hunt"))
    assert hunts()[2].name in sofa.look(phone)["lobby"]["way"]
    sofa.do(phone, go("game"))
    assert sofa.view.options.heavy
    assert "Bo" in [seeker.name for seeker in sofa.table.seekers]
