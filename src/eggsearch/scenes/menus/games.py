"""The games that are kept: unfinished ones to go on with, and finished ones to look at."""

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil

from pygame import FRect

from eggsearch.board.pieces import FIGURE, called, counted, pawn_key
from eggsearch.storage.store import SavedGame
from eggsearch.ui import theme
from eggsearch.ui.geometry import around, cut_left, cut_right, inset, rows
from eggsearch.ui.scene import Stack
from eggsearch.ui.sheet import Sheet
from eggsearch.ui.stage import Stage
from eggsearch.ui.targets import Target
from eggsearch.ui.widgets import Button, labelled, stepper, tile

A_PAGE = 6


class Games(Sheet):
    name = "games"

    def __init__(
        self, stack: Stack, games: Sequence[SavedGame], open_game: Callable[[SavedGame], object]
    ) -> None:
        super().__init__(stack)
        self._games, self._open, self._page = games, open_game, 0
        self._pages = max(1, ceil(len(games) / A_PAGE))

    def draw(self, stage: Stage) -> None:
        down = max(2, min(A_PAGE, len(self._games)))
        body, row = self.draw_sheet(stage, "Our games", 1500, 230 + 118 * down)
        if not self._games:
            stage.text("Every game is kept here, finished or not. None has been played yet.", body)
        numbers = range(self._page * A_PAGE, len(self._games))
        for number, place in zip(numbers, rows(body, down), strict=False):
            game = self._games[number]
            tile(stage, Target(f"game-{number}", place, partial(self._open, game)))
            _draw_game(stage, inset(place, 16, 6), game)
        close, row = cut_right(row, 300, 40)
        if self._pages > 1:
            pages = stepper(stage, cut_left(row, 500)[0], "page", self._leaf)
            stage.text(f"Page {self._page + 1} of {self._pages}", pages)
        Button("close", "Close", self.close, is_main=True).draw(stage, close)

    def _leaf(self, step: int) -> None:
        self._page = (self._page + step) % self._pages


def _draw_game(stage: Stage, rect: FRect, game: SavedGame) -> None:
    figures, rect = cut_left(rect, 230)
    seekers = game.table.seekers
    step = min(60, 170 / max(1, len(seekers) - 1))
    for index, seeker in enumerate(seekers):
        centre = (figures.x + 32 + step * index, figures.centery)
        stage.picture(pawn_key(seeker), around(centre, 80 * FIGURE, 80))
    result, words = cut_right(rect, 330)
    when = game.played_at.astimezone()
    details = [f"{when.day} {when:%B %Y, %H:%M}", counted(game.clues_given, "clue")]
    if game.finished:
        details.append("scores " + ", ".join(map(str, game.scores)))
    labelled(
        stage, words, ", ".join(str(called(p)) for p in game.table.players), "  ·  ".join(details)
    )
    stage.text(_result(game), result, 34, theme.GOLD, "right", bold=True)


def _result(game: SavedGame) -> str:
    if not game.finished:
        return "Continue"
    if not game.competitive:
        return "Finished" if game.rating is None else f"Rating {game.rating}%"
    scored = zip(game.table.seekers, game.scores, strict=False)
    winners = [seeker for seeker, score in scored if score == max(game.scores)]
    return f"{called(winners[0])} won" if len(winners) == 1 else "A shared win"
