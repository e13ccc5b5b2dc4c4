"""The eggs are counted up, and then comes the team's rating or the winners."""

from dataclasses import replace
from functools import partial
from math import ceil

from pygame import FRect

from eggsearch.board.house import Floor, draw_house
from eggsearch.board.pieces import called, has_name, names_of, pawn_key, percent
from eggsearch.board.seat import draw_seat
from eggsearch.scenes.context import Context, Game
from eggsearch.scenes.frame import TableScene, split
from eggsearch.scenes.scoring.confetti import draw_confetti
from eggsearch.scenes.scoring.recap import Recap
from eggsearch.scenes.scoring.verdict import ENDINGS, is_good, verdict
from eggsearch.session import seating
from eggsearch.ui import theme
from eggsearch.ui.dialog import Dialog
from eggsearch.ui.geometry import around, cut_bottom, cut_left, cut_top, grid, inset
from eggsearch.ui.motion import ease
from eggsearch.ui.stage import Stage
from eggsearch.ui.widgets import Button, button_row, meter
from eggsearch.words import Joined, msg, plural

CAPTION = 46
EARLIER_SHOWN = 6


class Scoring(TableScene):
    name = "scoring"

    def __init__(self, context: Context, game: Game) -> None:
        super().__init__(context)
        self._game, self._final = game, game.seats.final_view()
        self._counted = 0
        self._last_tick = -1.0
        self._has_result = False
        self._meter = FRect()
        eggs = sum(len(seeker.finds) for seeker in self._final.table.seekers)
        pace = min(0.45, 5 / max(1, eggs))
        for egg in range(eggs):
            self.motion.start(egg, 0.7 + pace * egg, then=self._count)
        self.motion.start("count", 1.1 + pace * eggs, then=self._announce)

    def draw(self, stage: Stage) -> None:
        final, table = self._final, self._game.seats.table
        stage.backdrop("table/table")
        area, side = split(self.kit, final.table.house, CAPTION + 8)
        caption, area = cut_bottom(area, CAPTION, 8)
        draw_house(stage, Floor(final.table.house, area), final.table.obstacles, final.missed)
        missed = sum(egg is not None for egg in final.missed)
        hidden = plural("{count} egg stayed hidden", "{count} eggs stayed hidden", missed)
        stage.text(hidden if missed else msg("Every egg was found"), caption)
        headline = verdict(final, table) if self._has_result else msg("Counting the eggs…")
        advice = self._game.advice(self.name)
        side = self.draw_header(stage, side, headline, ENDINGS[final.ending], advice)
        row, side = cut_bottom(side, 76, 14)
        result, side = cut_bottom(side, 210, 14)
        self._draw_seats(stage, side)
        stage.panel(result, theme.NIGHT)
        if self._has_result:
            self._draw_result(stage, inset(result, 22, 10))
        else:
            seekers = final.table.seekers
            worths = [each.score_card[find.egg] for each in seekers for find in each.finds]
            so_far = plural("{count} point", "{count} points", sum(worths[: self._counted]))
            stage.text(so_far, result, 72, bold=True)
        no_clues = None if any(final.clues) else msg("No clue was given in this game.")
        buttons = [
            Button("leave", msg("Leave"), self.context.go.title),
            Button("recap", msg("Clue by clue"), self._recap, "card", why_not=no_clues),
            Button("again", lesson.sequel, self.context.go.after_lesson, is_main=True)
            if (lesson := self._game.lesson)
            else Button("again", msg("Play again"), self._offer_again, is_main=True),
        ]
        button_row(stage, row, buttons)

    def draw_moving(self, stage: Stage) -> None:
        if self._has_result and self._final.rating is not None and not self._final.winners:
            progress = self.motion.progress("meter")
            meter(
                stage,
                self._meter,
                self._final.rating / 100 * ease(1 if progress is None else progress),
            )
        if (progress := self.motion.progress("confetti")) is not None:
            draw_confetti(stage, progress)

    def _draw_seats(self, stage: Stage, area: FRect) -> None:
        final, players = self._final, self._game.seats.table.seekers
        across = 1 if len(players) < 3 else 2
        places = grid(area, across, ceil(len(players) / across))
        left = self._counted
        for seeker, place in zip(final.table.seekers, places, strict=False):
            rect = around(place.center, min(place.w, 560), min(place.h, 230))
            has_won = self._has_result and seeker.seat in final.winners
            is_lit = has_won or (0 < left <= len(seeker.finds) and not self._has_result)
            if is_lit:
                stage.panel(rect.inflate(10, 10), theme.GOLD, 18)
            finds, badge = seeker.finds[: max(0, left)], "crown" if has_won else ""
            draw_seat(stage, rect, players[seeker.seat], seeker.score_card, finds, badge, is_lit)
            left -= len(seeker.finds)

    def _draw_result(self, stage: Stage, area: FRect) -> None:
        final, players = self._final, self._game.seats.table.seekers
        if final.winners:
            names, points = cut_top(area, area.h * 0.65, 0)
            winners = names_of(players[seat] for seat in final.winners)
            stage.text(winners, names, 72, theme.GOLD, bold=True)
            highest = plural(
                "The highest score, with {count} point",
                "The highest score, with {count} points",
                max(final.scores),
            )
            stage.text(highest, points)
            return
        figure, area = cut_left(area, 250, 20)
        rating = "-" if final.rating is None else percent(final.rating)
        label, figure = cut_bottom(figure, 44, 0)
        stage.text(rating, figure, 104, theme.GOLD, bold=True)
        stage.text(msg("Team rating"), label, theme.MINOR, theme.MIST)
        points, area = cut_top(area, 70, 0)
        reached = plural(
            "{points} of {count} possible point",
            "{points} of {count} possible points",
            final.ceiling or 0,
            points=sum(final.scores),
        )
        stage.text(reached, points, 34, align="left", bold=True)
        self._meter, earlier = cut_top(area, 30, 6)
        words = msg("This table's first rating.")
        if ratings := tuple(map(percent, self._game.earlier_ratings[-EARLIER_SHOWN:])):
            words = msg("Your earlier ratings: {ratings}", ratings=Joined(ratings, ", "))
        if final.rating is None:
            words = msg("No egg was worth anything to anybody, so there is no rating.")
        stage.text(words, earlier, 26, theme.MIST, "left")

    def _count(self) -> None:
        self._counted += 1
        # Skipping counts all the rest at once.
        if self.kit.now > self._last_tick:
            self._last_tick = self.kit.now
            self.kit.sound.play("count")

    def _announce(self) -> None:
        self._has_result = True
        self.kit.sound.play("ending")
        self.motion.start("meter", 0.9)
        if is_good(self._final):
            self.motion.start("confetti", 3.5)

    def _recap(self) -> None:
        self.stack.push(Recap(self.context, self._game))

    def _offer_again(self) -> None:
        go, table = self.context.go, self._game.seats.table
        earlier = replace(self._game.setup, table=table, options=self._final.table.options)
        same, passed = seating.same_again(earlier), seating.with_next_hider(earlier)
        heir = seating.next_hider(table, earlier.first_seeker)
        name, hider = called(heir.player(table)), table.hiders[0]
        again = msg("{name} again", name=called(hider))
        is_named = len(table.hiders) == 1 and has_name(hider)
        buttons = [
            Button("change", msg("Change the table"), partial(go.setup, same)),
            Button("same", again if is_named else msg("Same Hider"), partial(go.begin, same)),
            Button("pass", msg("{name} hides", name=name), partial(go.begin, passed), is_main=True),
        ]
        body = msg(
            "{name} can be the next Hider, and swap seats with {hider}.",
            name=name,
            hider=called(hider),
        )
        if not has_name(hider):
            body = msg("{name} can be the next Hider, and swap seats with the last one.", name=name)
        figure = pawn_key(heir.player(table))
        self.stack.push(
            Dialog(
                self.stack, "play-again", msg("Pass the Hider's role on?"), body, buttons, figure
            )
        )
