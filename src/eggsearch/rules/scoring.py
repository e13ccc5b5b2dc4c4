"""Scores, the team's rating, and the winners."""

from collections.abc import Iterable, Sequence

from eggsearch.rules.pieces import ScoreCard


def score(card: ScoreCard, eggs: Iterable[int]) -> int:
    return sum(card[egg] for egg in eggs)


def ceiling(cards: Sequence[ScoreCard], eggs: Iterable[int]) -> int:
    return sum(max(0, *(card[egg] for card in cards)) for egg in eggs)


def rating(total: int, best: int) -> int | None:
    """In whole percent, with halves rounded up."""
    return (200 * max(0, total) + best) // (2 * best) if best else None


def winners(scores: Sequence[int]) -> tuple[int, ...]:
    return tuple(seat for seat, points in enumerate(scores) if points == max(scores))
