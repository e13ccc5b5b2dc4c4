import json
import random
from functools import reduce
from typing import get_args

import pytest

from eggsearch.rules import actions as act
from eggsearch.rules.codec import action_from_json, from_json, to_json
from eggsearch.rules.engine import apply
from eggsearch.rules.errors import MalformedError, RulesError
from eggsearch.rules.house import Line
from eggsearch.rules.pieces import Placement
from eggsearch.rules.record import Player, Reason, Record, Table
from eggsearch.rules.state import new_game
from eggsearch.rules.views import final_view, hider_view, table_view
from support.random_games import random_game

PLACE = {"x": 0.1, "y": 2.0, "angle": 33.3, "face_up": False, "depth": 1}
CLUE = {"do": "GiveClue", "hider": 1, "card": 4, "seeker": 2, "placement": PLACE}
STORED = [
    (act.PutEgg(1, None), {"do": "PutEgg", "slot": 1, "egg": None}),
    (act.PutObstacle(1, "drum"), {"do": "PutObstacle", "slot": 1, "obstacle": "drum"}),
    (act.SwapEggs(1, 2), {"do": "SwapEggs", "first": 1, "second": 2}),
    (act.SwapObstacles(1, 2), {"do": "SwapObstacles", "first": 1, "second": 2}),
    (act.Arrange((0, None), ("a",)), {"do": "Arrange", "eggs": [0, None], "obstacles": ["a"]}),
    (act.UndoHiding(), {"do": "UndoHiding"}),
    (act.FinishHiding(), {"do": "FinishHiding"}),
    (act.GiveClue(1, 4, 2, Placement(0.1, 2, 33.3, False, 1)), CLUE),
    (act.Walk(1, (2, 3)), {"do": "Walk", "seeker": 1, "to": [2, 3]}),
    (act.Search(1, 2), {"do": "Search", "seeker": 1, "slot": 2}),
    (act.EndTurn(1), {"do": "EndTurn", "seeker": 1}),
    (act.UndoStep(1), {"do": "UndoStep", "seeker": 1}),
    (act.SendHome(1), {"do": "SendHome", "seeker": 1}),
    (act.UndoSendHome(), {"do": "UndoSendHome"}),
    (
        act.BeginLook("refresh", (Line("row", 1),)),
        {"do": "BeginLook", "kind": "refresh", "lines": [{"axis": "row", "index": 1}]},
    ),
    (act.EndLook(), {"do": "EndLook"}),
    (act.AllowLooks(True, False), {"do": "AllowLooks", "more_looks": True, "free_looks": False}),
    (act.StopEarly(), {"do": "StopEarly"}),
    (act.FreshHand(1), {"do": "FreshHand", "hider": 1}),
    (act.JoinLate((3, 5, 9)), {"do": "JoinLate", "marks": [3, 5, 9]}),
    (act.Hunch(1, (2, 3), 0), {"do": "Hunch", "seeker": 1, "cell": [2, 3], "by": 0, "guest": ""}),
]


def through_text(value):
    return json.loads(json.dumps(to_json(value), allow_nan=False))


def recorded(seed):
    actions, states = zip(*random_game(seed), strict=True)
    deal = states[0].deal
    hiders = (Player('Zoë "<&>" 李', "fox"),) * deal.hiders
    table = Table(hiders, (Player("Bot", "owl", "sharp"),) * deal.seekers)
    reasons = (Reason("clue", 0, "Both are red.", 2), Reason("search", 1, "It was near."))
    return Record(deal, table, actions, reasons), states


def replayed(record):
    return reduce(apply, record.actions, new_game(record.deal))


def test_every_kind_of_action_has_its_stored_form_pinned():
    assert {type(action) for action, _ in STORED} == set(get_args(act.Action))


@pytest.mark.parametrize(("action", "stored"), STORED)
def test_actions_keep_their_stored_form(action, stored):
    assert through_text(action) == stored
    assert action_from_json(stored) == action


@pytest.mark.parametrize("seed", range(0, 192, 13))
def test_records_and_views_come_back_equal_and_replay_the_same(seed):
    record, states = recorded(seed)
    loaded = from_json(Record, through_text(record))
    assert loaded == record
    assert replayed(loaded) == states[-1]
    views = [make(state) for state in states[::12] for make in (table_view, hider_view)]
    for view in *views, final_view(states[-1]):
        assert from_json(type(view), through_text(view)) == view


def test_a_field_with_a_default_may_be_absent():
    assert action_from_json({"do": "BeginLook", "kind": "free"}) == act.BeginLook("free")


@pytest.mark.parametrize(
    ("stored", "reason"),
    [
        ([], "not a known action"),
        ({"do": "Fly"}, "not a known action"),
        ({"do": "EndTurn"}, "seeker is missing"),
        ({"do": "EndTurn", "seeker": True}, "seeker must be a whole number"),
        ({"do": "EndTurn", "seeker": 1.0}, "seeker must be a whole number"),
        ({"do": "Walk", "seeker": 0, "to": [1]}, "to must have 2 items"),
        ({"do": "Walk", "seeker": 0, "to": "ab"}, "to must be a list"),
        ({"do": "BeginLook", "kind": []}, "one of refresh, free, granted"),
        (CLUE | {"placement": None}, "placement must be an object"),
        (CLUE | {"placement": PLACE | {"x": float("inf")}}, "x must be a number"),
        (CLUE | {"placement": PLACE | {"x": 10**400}}, "x must be a number"),
    ],
)
def test_malformed_json_is_refused_with_the_place(stored, reason):
    with pytest.raises(MalformedError, match=reason):
        action_from_json(stored)


def places(value):
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from places(value[key])


def test_a_record_with_any_value_changed_replays_or_is_refused():
    luck, stored, refused = random.Random(4), through_text(recorded(30)[0]), 0
    oddities = [None, True, -1, 0, 1, 7, 10**30, 0.5, "", "c1", [], [0, 0], {}]
    for parent, key in luck.choices(list(places(stored)), k=400):
        original, parent[key] = parent[key], luck.choice(oddities)
        try:
            hider_view(replayed(from_json(Record, stored)))
        except RulesError:
            refused += 1
        parent[key] = original
    assert 200 < refused < 400


@pytest.mark.parametrize("seed", range(3, 192, 21))
def test_games_with_options_and_twists_come_back_equal(seed):
    actions, states = zip(*random_game(seed, everything=True), strict=True)
    last, player = states[-1], (Player("Kim", "fox"),)
    record = Record(
        last.deal, Table(player * last.deal.hiders, player * len(last.seekers)), actions
    )
    assert replayed(from_json(Record, through_text(record))) == last
    for view in table_view(states[len(states) // 2]), final_view(last):
        assert from_json(type(view), through_text(view)) == view
