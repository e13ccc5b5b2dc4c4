from dataclasses import replace

import pytest

from eggsearch.rules import actions as act
from eggsearch.rules import events
from eggsearch.rules.chance import Chance
from eggsearch.rules.choices import of_kind
from eggsearch.rules.deal import Options, deal_game
from eggsearch.rules.errors import IllegalActionError, SetupError
from eggsearch.rules.house import Line
from eggsearch.rules.twists.charms import Charm
from support.random_games import HOUSES
from support.tabletop import Game, deal_of, house_of, hunt, names

ALL_TWISTS = Options(**{choice.field: True for choice in of_kind("twist")})
ROW = ((0, 0), (1, 0), (2, 0), (3, 0))


def dealt(house, options, seed=1):
    return deal_game(house, names("c", 20), names("o", 9), Chance(seed), seekers=2, options=options)


@pytest.mark.parametrize("house", list(dict.fromkeys(HOUSES)))
def test_every_house_takes_every_twist_and_the_rest_of_the_deal_stays(house):
    for seed in range(5):
        deal, plain = dealt(house, ALL_TWISTS, seed), dealt(house, Options(), seed)
        assert len(deal.heavy_slots) == round(len(house.slot_cells) / 5) > 0
        assert len({charm.kind for charm in deal.charms}) == 3
        assert len(deal.house.passages) == (2 if len(house.rooms) >= 12 else 1)
        for part in "deck", "starts", "score_cards":
            assert getattr(deal, part) == getattr(plain, part)


def test_the_hider_sees_the_twists_while_hiding():
    view = Game(heavy=True, charms=True, passages=True).view
    assert (len(view.heavy_slots), len(view.charms), len(view.house.passages)) == (2, 3, 1)


@pytest.mark.parametrize(
    "wrong", [{"heavy_slots": (9,)}, {"charms": (Charm(0, "look"),) * 2}, {"sleep_order": ROW}]
)
def test_a_twist_outside_the_house_is_refused(wrong):
    with pytest.raises(SetupError):
        deal_of(dealt=wrong)


@pytest.mark.parametrize(("friend", "helpers", "left"), [((1, 1), (), 1), ((0, 0), (1,), 2)])
def test_a_heavy_search_takes_two_actions_or_a_friend(friend, helpers, left):
    game = hunt(starts=[(0, 0), friend], dealt={"heavy_slots": (0,)})
    game.clue()
    game.play(act.Search(0, 0))
    assert game.seeker().actions_left == left
    assert events.HeavyLifted(0, 0, helpers) in game.events
    assert game.view.heavy_slots == ()


def test_a_friend_who_has_gone_home_does_not_help():
    game = hunt(seekers=2, dealt={"heavy_slots": (0,)})
    game.play(act.SendHome(1))
    game.clue()
    game.walk((1, 0), (0, 0))
    game.refuses(act.Search(0, 0), "heavy")


def test_a_due_search_that_is_too_heavy_for_now_waits_for_the_next_turn():
    game = hunt("1111", starts=[(0, 0), (0, 0)], simultaneous=True, dealt={"heavy_slots": (2, 3)})
    game.idle(0, 0)
    game.clue(1)
    game.play(act.Search(1, 0), act.Walk(1, (1, 0)), act.Search(1, 1))
    game.clue()
    game.walk((1, 0), (2, 0))
    assert (game.seeker().walks, game.seeker().searches) == ((), ())
    game.play(act.EndTurn(0))
    game.clue()
    game.refuses(act.EndTurn(0), "due")
    assert game.seeker().searches == (2,)


def test_a_passage_is_one_step_either_way():
    game = hunt("1111", passages=True)
    ((one, other),) = game.view.house.passages
    game = hunt("1111", passages=True, starts=[one])
    game.clue()
    game.walk(other, one)
    assert game.events == [events.Walked(0, other, one, through_passage=True)]
    assert game.view.house.steps[one][other] == 1


def test_a_house_keeps_its_own_passages_only_while_the_twist_is_on():
    house = replace(house_of("1111 1111 1111"), passages=(((0, 0), (2, 0)),))
    assert dealt(house, Options(passages=True)).house == house
    assert dealt(house, Options()).house.passages == ()


@pytest.mark.parametrize("pair", [((0, 0), (1, 0)), ((0, 0), (0, 0)), ((0, 0), (5, 5))])
def test_a_passage_that_leads_nowhere_new_is_refused(pair):
    with pytest.raises(SetupError, match="passage"):
        replace(house_of("1111"), passages=(pair,))


def with_charm_won(kind):
    game = hunt(dealt={"charms": (Charm(4, kind),)}, starts=[(1, 1)])
    game.clue()
    game.play(act.Search(0, 4))
    assert events.CharmWon(0, Charm(4, kind)) in game.events
    assert (game.view.charms, game.view.charms_won) == ((), (Charm(4, kind),))
    return game


def test_a_charm_gives_three_more_actions_even_with_a_bad_egg():
    seeker = with_charm_won("actions").seeker()
    assert (seeker.actions_left, seeker.score) == (5, -3)


def test_a_charm_gives_a_fresh_hand():
    assert with_charm_won("fresh_hand").view.fresh_hands_left == 1


def test_a_charm_gives_a_look_at_once_and_leaves_the_usual_one():
    game = with_charm_won("look")
    assert not game.view.can_refresh
    game.play(
        act.EndTurn(0), act.BeginLook("refresh", (Line("row", 0), Line("row", 1))), act.EndLook()
    )
    assert not game.view.can_refresh
    game.rounds(2)
    assert game.view.can_refresh


def at_dusk(seekers=2, **options):
    """After three rounds, in which each Seeker has searched once in the bottom row."""
    order = (*ROW, *((x, 1) for x in range(4)))
    starts = [(seat, 1) for seat in range(seekers)]
    game = hunt("1111 2222", starts=starts, dusk=True, dealt={"sleep_order": order}, **options)
    game.rounds(2)
    assert (game.view.rounds_of_daylight, game.view.drowsy) == (1, None)
    game.rounds(1)
    assert events.RoomGrewDrowsy((0, 0)) in game.events
    assert game.view.asleep == ()
    return game


@pytest.mark.parametrize("simultaneous", [False, True])
def test_a_room_falls_asleep_a_round_after_it_was_announced(simultaneous):
    game = at_dusk(simultaneous=simultaneous)
    game.idle(0)
    game.clue(1)
    assert game.view.asleep == ()
    game.play(act.EndTurn(1))
    assert game.events[1:] == [events.RoomFellAsleep((0, 0)), events.RoomGrewDrowsy((1, 0))]
    game.clue()
    game.walk((0, 0))
    game.refuses(act.Search(0, 0), "asleep")
    game.walk((1, 0))
    assert game.seeker().searches == (1,)


def test_taking_back_the_end_of_a_round_wakes_the_room():
    game = at_dusk()
    game.idle(0, 1)
    game.play(act.UndoStep(1))
    assert game.events[1:] == [events.RoomWoke((0, 0))]
    assert (game.view.asleep, game.view.drowsy) == ((), (0, 0))


def test_a_round_waits_for_everybody_in_the_house_and_nobody_else():
    game = at_dusk(3)
    game.idle(0, 1)
    game.play(act.SendHome(0))
    assert game.view.asleep == ()
    game.play(act.SendHome(2))
    assert game.view.asleep == ROW[:1]
    game.play(act.JoinLate())
    assert game.view.asleep == ROW[:1]


def test_in_simultaneous_play_the_next_rounds_first_clue_ends_the_round():
    game = at_dusk(simultaneous=True)
    game.clue()
    game.clue()
    assert game.view.asleep == ()
    game.clue()
    assert game.view.asleep == ROW[:1]


def test_the_game_ends_when_every_egg_left_is_asleep():
    game = at_dusk(1)
    game.rounds(7)
    assert game.view.is_last_round
    game.rounds(1)
    assert game.final.ending == "all_asleep"
    assert len(game.view.asleep) == 8


def test_every_second_clue_of_a_seeker_is_moonlit_until_the_end():
    game = hunt(seekers=2, moonlight=True)
    game.idle(0)
    assert [seeker.is_next_moonlit for seeker in game.view.seekers] == [True, False]
    game.idle(1, 0, 1)
    game.rounds(1)
    assert [clue.is_moonlit for clue in game.seeker(1).clues] == [False, True, False]
    game.play(act.StopEarly())
    assert not any(clue.is_moonlit for clue in game.seeker(1).clues)
    assert game.final.clues[1][1].is_moonlit


def test_a_short_hand_is_three_cards():
    game = hunt(hiders=2, short_hand=True)
    assert game.view.hands == (("c0", "c1", "c2"), ("c3", "c4", "c5"))
    with pytest.raises(IllegalActionError, match="no such card"):
        game.clue(card=3)
