"""Change what a computer cannot know, at every move of a game on the real pictures."""

import random
from dataclasses import replace

import pytest
import selfplay

from eggsearch.rules import actions as act
from eggsearch.rules.pieces import HAND_SIZE
from eggsearch.rules.record import Record
from support.computer_games import Match, table_of

SEEDS = range(3)
MOVES = 60


def moments(seed, is_wanted):
    """The game just before each such move. The Hider is sharp, and has hidden the eggs itself."""
    table = table_of(("sharp",), ("sharp",) * selfplay.SEEKERS)
    game, seen = Match(Record(selfplay.new_deal(seed), table), selfplay.eyes()[0]), 0
    for _ in range(MOVES):
        if is_wanted(game.move.actions[0]):
            seen += 1
            yield game
        game.step()
    assert seen >= 10


def with_undrawn_cards_shuffled(record, luck):
    drawn = HAND_SIZE + sum(isinstance(action, act.GiveClue) for action in record.actions)
    deck = record.deal.deck
    deck = (*deck[:drawn], *luck.sample(deck[drawn:], len(deck) - drawn))
    return replace(record, deal=replace(record.deal, deck=deck, seed=luck.randrange(1000)))


def with_hidden_eggs_shuffled(record, view, luck):
    arrange, *rest = record.actions
    hidden = [slot for slot, obstacle in enumerate(view.obstacles) if obstacle]
    moved = dict(zip(hidden, luck.sample(hidden, len(hidden)), strict=True))
    eggs = tuple(arrange.eggs[moved.get(slot, slot)] for slot in range(len(arrange.eggs)))
    assert eggs != arrange.eggs
    return replace(record, actions=(replace(arrange, eggs=eggs), *rest))


@pytest.mark.parametrize("seed", SEEDS)
def test_a_seeker_knows_neither_the_eggs_nor_the_deck_nor_what_was_meant(seed):
    luck = random.Random(seed)
    for game in moments(seed, lambda action: isinstance(action, act.SeekerAction)):
        record = with_hidden_eggs_shuffled(game.record, game.view, luck)
        slots = len(game.view.obstacles)
        lies = (replace(r, sentence="", meant_slot=luck.randrange(slots)) for r in record.reasons)
        record = replace(with_undrawn_cards_shuffled(record, luck), reasons=tuple(lies))
        assert Match(record, game.eye).move == game.move


@pytest.mark.parametrize("seed", SEEDS)
def test_a_hider_knows_neither_the_deck_nor_why_a_seeker_searched(seed):
    luck = random.Random(seed)
    for game in moments(seed, lambda action: isinstance(action, act.GiveClue)):
        record = with_undrawn_cards_shuffled(game.record, luck)
        clues = tuple(reason for reason in record.reasons if reason.kind == "clue")
        assert Match(replace(record, reasons=clues), game.eye).move == game.move


def test_a_hider_hides_without_knowing_who_will_want_what():
    deal, other = selfplay.new_deal(0), selfplay.new_deal(1)
    table = table_of(("sharp",), ("sharp",) * selfplay.SEEKERS)
    changed = replace(deal, score_cards=other.score_cards, starts=other.starts, deck=other.deck)
    assert Match(Record(changed, table)).move.actions == Match(Record(deal, table)).step().actions


def test_reasons_are_kept_back_until_the_end():
    *_, game = moments(0, lambda action: isinstance(action, act.GiveClue))
    assert game.session.reasons() == ()
    game.play(act.StopEarly())
    assert {reason.kind for reason in game.session.reasons()} == {"clue", "search", "turn"}
