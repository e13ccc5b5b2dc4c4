"""The three marks that a team plays for. They follow from public facts alone."""

from collections.abc import Sequence

from eggsearch.rules.errors import SetupError
from eggsearch.rules.options import Options
from eggsearch.rules.pieces import EGGS, ScoreCard
from eggsearch.words import msg

Marks = tuple[int, ...]
"""The team's scores that earn one, two and three stars. Empty in a game without stars."""
STARS = 3
SHARES = (0.3, 0.5, 0.7)


def marks_for(cards: Sequence[ScoreCard], slots: int, options: Options, limit: int | None) -> Marks:
    """`limit` is the number of clues a Seeker, if there is one."""
    if options.competitive:
        return ()
    best = [max(0, *(card[egg] for card in cards)) for egg in range(len(EGGS))]
    reach = sum(best) * slots / len(EGGS)
    if limit is not None:
        reach = min(reach, 2 * limit * len(cards))
    return rising([share * reach for share in SHARES])


def rising(scores: Sequence[float]) -> Marks:
    """Whole numbers above zero, each above the one before."""
    marks = [0]
    for score in scores:
        marks.append(max(marks[-1] + 1, round(score)))
    return tuple(marks[1:])


def stars_for(marks: Marks, team_score: int) -> int | None:
    return sum(team_score >= mark for mark in marks) if marks else None


def check_marks(marks: Marks) -> None:
    if len(marks) not in (0, STARS) or rising(marks) != marks:
        raise SetupError(msg("The marks for stars must be three rising scores above zero."))
