"""A game in a few figures, for lists of games."""

from dataclasses import dataclass, field

from eggsearch.rules import views
from eggsearch.rules.state import State
from eggsearch.rules.stored import ADDED
from eggsearch.rules.trail import Stop


@dataclass(frozen=True, slots=True)
class Summary:
    """Only what the whole table knows. Saves store it, so give any new field a default."""

    finished: bool
    scores: tuple[int, ...]
    rating: int | None
    competitive: bool
    clues_given: int
    stars: int | None = field(default=None, metadata=ADDED)
    """None before the end, and in a competitive game."""
    stop: Stop | None = field(default=None, metadata=ADDED)


def summarise(state: State, seekers: int) -> Summary:
    """It has a score for each of `seekers`, even before they have entered the house."""
    final = views.final_view(state) if state.phase == "over" else None
    scores = final.scores if final else [each.score for each in views.table_view(state).seekers]
    return Summary(
        finished=final is not None,
        scores=(*scores, *[0] * seekers)[:seekers],
        rating=final.rating if final else None,
        competitive=state.options.competitive,
        clues_given=sum(len(seeker.clues) for seeker in state.seekers),
        stars=final.stars if final else None,
        stop=state.deal.stop,
    )
