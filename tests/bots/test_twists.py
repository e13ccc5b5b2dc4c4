"""Computer players under the options and the twists."""

from dataclasses import replace

import pytest
import selfplay

from eggsearch.bots.matching import Eye
from eggsearch.rules import actions as act
from eggsearch.rules.deal import Options
from eggsearch.rules.pieces import Placement
from eggsearch.rules.twists.charms import Charm
from eggsearch.session.host import Host
from support.computer_games import PERSON, label, made_up_labels, match
from support.tabletop import house_of

TWISTS = ("heavy", "passages", "charms", "dusk", "moonlight", "short_hand")
CELLS = tuple((x, y) for y in range(3) for x in range(3))


def meant(game):
    return game.step().reason.meant_slot


@pytest.mark.parametrize("seed", range(6))
def test_computers_finish_a_game_with_every_twist_and_explain_every_turn(seed):
    more = {"simultaneous": seed % 2 == 1, "clue_limit": (None, 5, 9)[seed % 3], "fresh_hands": 1}
    options = Options(**dict.fromkeys(TWISTS, True), **more, gentle_eggs=seed == 4)
    session = selfplay.play_out(selfplay.new_deal(seed, seed + 1, options), "independent")
    assert session.final_view().table.team_score > 0
    said = {reason.index for reason in session.reasons() if reason.kind == "turn"}
    for seeker in session.view.seekers:
        searched = {find.turn for find in seeker.finds}
        finished = enumerate(seeker.clues[:-1])
        assert all(turn in searched or clue.number in said for turn, clue in finished)


def test_a_seeker_takes_a_passage():
    house = replace(house_of("111 111 111"), passages=(((0, 0), (2, 2)),))
    game = match((PERSON,), ("steady",), hand=("c8",), dealt={"house": house}, passages=True)
    game.clue("c8")
    assert game.run() == [act.Walk(0, (2, 2)), act.Search(0, 8), act.EndTurn(0)]


def test_a_seeker_with_nothing_to_do_meets_a_team_mate_at_a_heavy_obstacle():
    for heavy, cell in (((), (0, 0)), ((2,), (2, 0))):
        game = match(
            (PERSON,),
            (PERSON, "steady"),
            hand=("c2", "c36"),
            starts=[(0, 2), (0, 0)],
            dealt={"heavy_slots": heavy},
        )
        game.clue("c2")
        game.play(act.EndTurn(0))
        game.clue("c36", seat=1)
        game.run()
        assert game.view.seekers[1].cell == cell


def test_a_seeker_who_reaches_a_heavy_obstacle_too_late_lifts_it_next_turn():
    game = match((PERSON,), ("steady",), hand=("c2", "c36"), dealt={"heavy_slots": (2,)})
    game.clue("c2")
    assert game.run()[-1] == act.EndTurn(0)
    game.clue("c36", Placement(600, 150, face_up=False))
    assert game.run()[0] == act.Search(0, 2)


@pytest.mark.parametrize(("drowsy", "slot"), [((2, 2), 1), ((2, 0), 2)])
def test_the_hider_hurries_a_seeker_to_a_room_that_is_about_to_sleep(drowsy, slot):
    order = (drowsy, *(cell for cell in CELLS if cell != drowsy))
    game = match(hand=("c36", "c1", "c2"), dealt={"sleep_order": order}, dusk=True)
    for turn in range(3):
        game.play(act.GiveClue(0, 0, 0, Placement(100, 150, face_up=False)))
        game.play(*[act.Search(0, 0)] * (turn == 2), act.EndTurn(0))
    assert game.view.drowsy == drowsy
    assert meant(game) == slot


def test_a_charm_tips_the_choice_between_two_eggs():
    for slot in (1, 6):
        charms = {"charms": (Charm(slot, "look"),)}
        assert meant(match(hand=("c1", "c6"), starts=[(1, 1)], dealt=charms)) == slot


def test_by_moonlight_a_colour_is_no_clue():
    pink = label("nothing") | {"things": [], "colours": {"pink": 10}}
    eye = Eye(made_up_labels() | {"cards/pink": pink, "rooms/room-1-0": pink})
    for moonlight in (False, True):
        game = match(hand=("c36", "pink"), moonlight=moonlight)
        game.computers.hider_eye = eye
        game.clue("c36", Placement(100, 150, face_up=False))
        game.play(act.EndTurn(0))
        assert ("pink in both" in game.step().reason.sentence) != moonlight

        game = match((PERSON,), ("steady",), hand=("c36", "pink"), moonlight=moonlight)
        game.computers.hider_eye = eye
        game.clue("c36", Placement(100, 150, face_up=False))
        game.run()
        game.clue("pink")
        assert (act.Search(0, 1) in game.run()) != moonlight


def test_a_fresh_hand_is_drawn_only_when_no_picture_fits():
    assert match(hand=("c3",), fresh_hands=1).move.actions == (act.FreshHand(0),)
    assert isinstance(match(hand=("c1",), fresh_hands=1).move.actions[0], act.GiveClue)


def test_the_last_clue_is_for_an_egg_that_can_still_be_reached():
    assert meant(match(hand=("c5",))) == 5
    assert meant(match(hand=("c5",), clue_limit=1)) != 5


def test_with_gentle_eggs_a_seeker_searches_on_a_guess():
    for gentle_eggs in (False, True):
        game = match((PERSON,), ("steady",), hand=("c36",), gentle_eggs=gentle_eggs)
        game.clue("c36")
        game.run()
        assert bool(game.view.seekers[0].finds) == gentle_eggs


def test_a_latecomer_gets_clues_and_the_game_ends():
    game = match(seekers=("steady",), hand=[f"c{n}" for n in range(18)], clue_limit=4)
    for _ in range(4):
        game.step()
    while not game.view.can_join:
        game.step()
    assert Host(game.session).screen.join(game.session.table.seekers[0]) is None
    game.run()
    assert game.view.phase == "over"
    assert game.view.seekers[1].clues


def test_a_waiting_computer_has_one_hunch_while_a_person_puzzles():
    game = match((PERSON,), (PERSON, "steady", "steady"), hand=("c5",))
    game.clue("c5")
    host = Host(game.session, game.computers.next_move)
    for second in range(20):
        host.tick(second)
    assert [hunch.cell for hunch in game.view.seekers[0].hunches] == [(2, 1)]
