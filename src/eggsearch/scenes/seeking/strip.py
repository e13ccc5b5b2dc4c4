"""The strip under the house: how the game stands, and the one thing that is most urgent."""

from pygame import FRect

from eggsearch.board.basket import draw_basket, draw_race, star_rect
from eggsearch.rules.scoring import score
from eggsearch.rules.views import SeekerView
from eggsearch.scenes.seeking.parts import Parts
from eggsearch.scenes.seeking.screen import Screen
from eggsearch.ui import theme
from eggsearch.ui.geometry import around, between, cut_left, cut_right, inset
from eggsearch.ui.motion import ease
from eggsearch.ui.stage import Stage
from eggsearch.words import Text, msg, plural

NEWS = 300


class Strip:
    def __init__(self, screen: Screen, parts: Parts) -> None:
        self._screen, self._attention, self._effects = screen, parts.attention, parts.effects

    @property
    def _standing(self) -> FRect:
        return cut_right(self._screen.layout.strip, NEWS, 14)[1]

    def draw(self, stage: Stage) -> None:
        screen, view = self._screen, self._screen.view
        found = ((each, self._effects.reveals.finds_shown(each)) for each in view.seekers)
        scores = [score(each.score_card, (find.egg for find in finds)) for each, finds in found]
        if view.marks:
            draw_basket(stage, self._standing, sum(scores), view.marks)
        else:
            draw_race(stage, self._standing, scores, screen.seats.table.seekers)
        actor = self._attention.actor
        watched = actor or (None if view.turn is None else view.seekers[view.turn])
        if view.phase == "seeking" and (news := self._news(watched)):
            _draw_news(stage, cut_right(screen.layout.strip, NEWS)[0], *news)

    def draw_moving(self, stage: Stage) -> None:
        """A star that has just been won comes down from the middle of the house."""
        screen, marks = self._screen, self._screen.view.marks
        for index in range(len(marks)):
            if (progress := screen.motion.progress(("star", index))) is not None:
                large = around(screen.layout.floor.rect.center, 300, 300)
                small = star_rect(self._standing, index, len(marks))
                stage.picture("table/star", between(large, small, ease(max(0, 2 * progress - 1))))

    def _news(self, seeker: SeekerView | None) -> tuple[str, Text, theme.Colour | None] | None:
        """An icon, words, and the colour of their ground if they are urgent."""
        view = self._screen.view
        if seeker and seeker.actions_left and seeker.is_search_due:
            return "search", msg("A search is due!"), theme.GOLD
        if view.is_last_round:
            return "card", msg("Last round!"), theme.EMBER
        if seeker and seeker.is_search_due_next:
            return "search", msg("Must search next turn"), None
        if seeker and (actions := seeker.actions_left):
            return (
                "walk-right",
                plural("{count} action left", "{count} actions left", actions),
                None,
            )
        if rounds := view.rounds_of_daylight:
            return "moon", plural("Dusk in {count} round", "Dusk in {count} rounds", rounds), None
        if seeker and (clues := seeker.clues_left) is not None:
            return "card", plural("{count} clue left", "{count} clues left", clues), None
        return None


def _draw_news(
    stage: Stage, rect: FRect, icon: str, words: Text, ground: theme.Colour | None
) -> None:
    stage.panel(rect, ground or theme.DUSK, 14)
    ink = theme.INK if ground else theme.CREAM
    mark, label = cut_left(inset(rect, 8, 0), 32, 4)
    stage.icon(icon, mark.center, 28, ink)
    stage.text(words, label, 28, ink, bold=ground is not None)
