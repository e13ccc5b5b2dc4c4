"""A twist is introduced by its own picture."""

import pytest

from eggsearch.board import twists
from eggsearch.scenes.seeking import tips

SIGNS_OF_OTHER_RULES = {twists.ASLEEP, *twists.CHARMS.values()}


@pytest.mark.parametrize("tip", [tips.MOONLIGHT, tips.SHORT_HAND], ids=lambda tip: tip.name)
def test_a_twist_of_the_cards_is_not_pictured_by_a_sign_from_the_house(tip):
    assert tip.figure not in SIGNS_OF_OTHER_RULES
