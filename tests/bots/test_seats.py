"""Who moves when, and what a computer knows when a seat changes hands."""

from eggsearch.bots import memory
from eggsearch.rules import actions as act
from eggsearch.rules.record import Record
from support.computer_games import PERSON, Match, match, table_of
from support.tabletop import deal_of

LOOK = (act.BeginLook("granted"), act.EndLook())


def test_half_done_hiding_is_finished_only_when_no_person_is_left_to_do_it():
    game = Match(Record(deal_of(hiders=2), table_of((PERSON, "sharp"), (PERSON,))))
    game.play(act.PutEgg(3, 4), act.PutObstacle(2, "o9"))
    assert game.move is None
    game.session.reseat(table_of(("sharp", "sharp"), (PERSON,)))
    arrange, _ = game.step().actions
    assert (arrange.eggs[3], arrange.obstacles[2]) == (4, "o9")
    assert isinstance(game.move.actions[0], act.GiveClue)


def test_taking_over_brings_one_look_and_resuming_none():
    game = match((PERSON,))
    game.play(*LOOK)
    game.session.reseat(table_of(("steady",), (PERSON,)))
    assert game.session.computer_sights() == ()
    assert game.resumed().move.actions == game.step().actions == LOOK
    assert isinstance(game.resumed().move.actions[0], act.GiveClue)
    game.session.reseat(table_of(("sharp",), ("sharp",)))
    assert isinstance(game.move.actions[0], act.GiveClue)


def test_a_second_computer_gets_its_look_too():
    game = match(("sharp", PERSON))
    assert game.step().actions == LOOK
    game.session.reseat(table_of(("sharp", "steady"), (PERSON,)))
    assert game.step().actions == LOOK
    assert isinstance(game.move.actions[0], act.GiveClue)


def test_taking_over_during_a_look_closes_it_first():
    game = match((PERSON,))
    game.play(act.BeginLook("granted"))
    game.session.reseat(table_of(("steady",), (PERSON,)))
    assert game.run()[:3] == [act.EndLook(), *LOOK]


def test_a_look_granted_to_the_people_beside_it_teaches_it_nothing():
    game = match((PERSON, "forgetful"), house="2222 2222 2222", simultaneous=True)
    assert game.run() == list(LOOK)
    for card in game.view.hands[0][:4]:
        game.clue(card)

    def remembered():
        return memory.recall(game.view, game.session.computer_sights(), {}, "forgetful")

    before = remembered()
    game.play(*LOOK)
    assert len(before) < 24
    assert remembered() == before


def test_beside_a_person_it_gives_every_other_clue_and_sends_nobody_home():
    game = match(("sharp", PERSON), house="11 11", eggs=(0, 3, 4, 1))
    assert [type(action) for action in game.run()] == [act.BeginLook, act.EndLook, act.GiveClue]
    game.play(act.Search(0, 0), act.Walk(0, (1, 0)), act.Walk(0, (1, 1)))
    assert game.move is None
    game.clue(game.view.hands[0][0])
    game.play(act.Search(0, 3), act.EndTurn(0))
    (clue,) = game.run()
    assert not clue.placement.face_up


def test_in_simultaneous_play_nobody_waits_for_a_slow_person():
    game = match(seekers=(PERSON, "sharp"), hand=("c0", "c1", "c2", "c6"), simultaneous=True)
    game.run()
    person, computer = game.view.seekers
    assert len(person.clues) == 1
    assert computer.is_home
    assert len(computer.clues) > 1


def test_computer_seekers_take_their_steps_in_turn():
    game = match((PERSON,), ("sharp", "sharp"), hand=("c8", "c17"), simultaneous=True)
    game.clue("c8", seat=0)
    game.clue("c17", seat=1)
    assert [action.seeker for action in game.run()] == [0, 1, 0, 1, 0, 1]


def test_eggs_that_it_has_forgotten_do_not_change_its_move():
    def dawdled(eggs):
        game = match(("forgetful",), house="22222 22222 22222", eggs=eggs, hand=("c1", "c2", "c3"))
        for _ in range(2):
            game.clue(game.view.hands[0][4])
            game.play(act.EndTurn(0))
        return game

    eggs = [slot % 5 for slot in range(30)]
    game = dawdled(tuple(eggs))
    known = memory.recall(game.view, game.session.computer_sights(), {}, "forgetful")
    lost = [slot for slot in range(30) if slot not in known]
    assert len({eggs[slot] for slot in lost}) > 2
    for shift in range(1, len(lost)):
        moved = dict(zip(lost, lost[shift:] + lost[:shift], strict=True))
        assert dawdled(tuple(eggs[moved.get(s, s)] for s in range(30))).move == game.move
