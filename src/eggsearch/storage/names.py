"""Players' names as they may be stored and drawn."""

import re
from dataclasses import replace

from eggsearch.rules.record import MAX_NAME_LENGTH, Player, Table

# Control characters and halves of surrogate pairs, which fonts refuse.
_UNDRAWABLE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff]")


def tidy_name(name: str) -> str:
    return _UNDRAWABLE.sub(" ", name[:MAX_NAME_LENGTH])


def with_tidy_names(table: Table) -> Table:
    def tidy(players: tuple[Player, ...]) -> tuple[Player, ...]:
        return tuple(replace(player, name=tidy_name(player.name)) for player in players)

    return Table(tidy(table.hiders), tidy(table.seekers))
