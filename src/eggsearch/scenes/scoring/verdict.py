"""The result of a game, in words."""

from eggsearch.board.pieces import called
from eggsearch.rules.record import Table
from eggsearch.rules.views import FinalView

ENDINGS = {
    "all_home": "Every Seeker has gone home.",
    "last_egg": "The last egg has been found.",
    "out_of_clues": "The clues have run out.",
    "stopped": "The table stopped early.",
}
GOOD_RATING = 50
_PRAISE = (
    (90, "What a dream team!"),
    (70, "A wonderful hunt!"),
    (GOOD_RATING, "Well found!"),
    (25, "A fair basketful"),
    (0, "The eggs win this one"),
)


def verdict(final: FinalView, table: Table) -> str:
    if len(final.winners) == 1:
        return f"{called(table.seekers[final.winners[0]])} wins!"
    if final.winners:
        return "A shared win!"
    if final.rating is None:
        return "The hunt is over"
    return next(words for least, words in _PRAISE if final.rating >= least)


def is_good(final: FinalView) -> bool:
    return bool(final.winners) or (final.rating or 0) >= GOOD_RATING
