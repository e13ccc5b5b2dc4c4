"""The games that are kept: unfinished ones to go on with, and finished ones to look at."""

from collections.abc import Callable, Sequence
from datetime import datetime
from functools import partial

from pygame import FRect

from eggsearch.board.pieces import FIGURE, called, pawn_key, percent
from eggsearch.scenes.paging import Pager
from eggsearch.storage.store import SavedGame
from eggsearch.ui import theme
from eggsearch.ui.geometry import around, cut_left, cut_right, inset, rows
from eggsearch.ui.scene import Stack
from eggsearch.ui.sheet import Sheet
from eggsearch.ui.stage import Stage
from eggsearch.ui.targets import Target
from eggsearch.ui.widgets import Button, labelled, tile
from eggsearch.words import Joined, Text, msg, msg_in, plural

A_PAGE = 6
MONTHS = (
    msg_in("month in a date", "January"),
    msg_in("month in a date", "February"),
    msg_in("month in a date", "March"),
    msg_in("month in a date", "April"),
    msg_in("month in a date", "May"),
    msg_in("month in a date", "June"),
    msg_in("month in a date", "July"),
    msg_in("month in a date", "August"),
    msg_in("month in a date", "September"),
    msg_in("month in a date", "October"),
    msg_in("month in a date", "November"),
    msg_in("month in a date", "December"),
)


class Games(Sheet):
    name = "games"

    def __init__(
        self, stack: Stack, games: Sequence[SavedGame], open_game: Callable[[SavedGame], object]
    ) -> None:
        super().__init__(stack)
        self._games, self._open = games, open_game
        self._pager = Pager()

    def draw(self, stage: Stage) -> None:
        down = max(2, min(A_PAGE, len(self._games)))
        body, row = self.draw_sheet(stage, msg("Our games"), 1500, 230 + 118 * down)
        if not self._games:
            stage.text(
                msg("Every game is kept here, finished or not. None has been played yet."), body
            )
        numbers = self._pager.shown(len(self._games), A_PAGE)
        for number, place in zip(numbers, rows(body, down), strict=False):
            game = self._games[number]
            tile(stage, Target(f"game-{number}", place, partial(self._open, game)))
            _draw_game(stage, inset(place, 16, 6), game)
        close, row = cut_right(row, 300, 40)
        self._pager.draw(stage, cut_left(row, 500)[0])
        Button("close", msg("Close"), self.close, is_main=True).draw(stage, close)


def _draw_game(stage: Stage, rect: FRect, game: SavedGame) -> None:
    figures, rect = cut_left(rect, 230)
    seekers = game.table.seekers
    step = min(60, 170 / max(1, len(seekers) - 1))
    for index, seeker in enumerate(seekers):
        centre = (figures.x + 32 + step * index, figures.centery)
        stage.picture(pawn_key(seeker), around(centre, 80 * FIGURE, 80))
    result, words = cut_right(rect, 330)
    details = [_date(game.played_at), plural("{count} clue", "{count} clues", game.clues_given)]
    if game.finished:
        details.append(
            plural(
                "score {scores}",
                "scores {scores}",
                len(game.scores),
                scores=", ".join(map(str, game.scores)),
            )
        )
    names = Joined(tuple(map(called, game.table.players)), ", ")
    labelled(stage, words, names, Joined(tuple(details), "  ·  "))
    stage.text(_result(game), result, 34, theme.GOLD, "right", bold=True)


def _date(moment: datetime) -> Text:
    when = moment.astimezone()
    return msg(
        "{day} {month} {year}, {time}",
        day=when.day,
        month=MONTHS[when.month - 1],
        year=when.year,
        time=f"{when:%H:%M}",
    )


def _result(game: SavedGame) -> Text:
    if not game.finished:
        return msg("Continue")
    if game.competitive:
        scored = zip(game.table.seekers, game.scores, strict=False)
        winners = [seeker for seeker, score in scored if score == max(game.scores)]
        return (
            msg("{name} won", name=called(winners[0])) if len(winners) == 1 else msg("A shared win")
        )
    if game.rating is None:
        return msg("Finished")
    return msg("Rating {rating}", rating=percent(game.rating))
