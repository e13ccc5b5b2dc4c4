"""In mid-game: handing a seat to the computer or back, and claiming a pad."""

from dataclasses import replace
from functools import partial
from math import ceil

from pygame import FRect

from eggsearch.board.pieces import FIGURE, called, has_name, names_of, pawn_key, role_of
from eggsearch.rules.seats import Seat, all_seats
from eggsearch.scenes.context import Context, Game
from eggsearch.session import seating
from eggsearch.ui import theme
from eggsearch.ui.geometry import around, columns, cut_left, cut_right, cut_top, fitted, grid, inset
from eggsearch.ui.sheet import Sheet
from eggsearch.ui.stage import Stage
from eggsearch.ui.widgets import Button, labelled
from eggsearch.words import msg, plural

HINT = msg(
    "If somebody has to go, the computer can take their seat. To have a pad to yourself, "
    "pick My pad with that pad."
)


class Seats(Sheet):
    name = "seats"

    def __init__(self, context: Context, game: Game) -> None:
        super().__init__(context.stack)
        self._context, self._game = context, game
        self._table = game.seats.table
        """Changed here first, so that trying a button tells the computer nothing."""

    def draw(self, stage: Stage) -> None:
        seats = all_seats(self._table)
        across = 1 if len(seats) <= 5 else 2
        down = ceil(len(seats) / across)
        body, row = self.draw_sheet(
            stage, msg("Players and pads"), 100 + 900 * across, 320 + 104 * down
        )
        hint, body = cut_top(body, 76)
        stage.text(HINT, hint, 26, theme.MIST)
        for number, (seat, place) in enumerate(zip(seats, grid(body, across, down), strict=False)):
            self._draw_seat(stage, place, seat, number)
        Button("done", msg("Done"), self.back, is_main=True).draw(
            stage, around(row.center, 500, row.h)
        )

    def back(self) -> None:
        game, go, before = self._game, self._context.go, self._game.seats.table
        self.close()
        if self._table != before:
            game.seats.reseat(self._table)
            if self.stack.top.name == "pause":
                self.stack.top.close()
            pairs = zip(before.hiders, self._table.hiders, strict=True)
            if back := [new for old, new in pairs if old.computer and not new.computer]:
                takes_over = plural(
                    "{names} takes over", "{names} take over", len(back), names=names_of(back)
                )
                go.offer_look(takes_over if any(map(has_name, back)) else msg("A new Hider"))

    def _draw_seat(self, stage: Stage, place: FRect, seat: Seat, number: int) -> None:
        player = seat.player(self._table)
        stage.panel(place, theme.DUSK)
        figure, rest = cut_left(inset(place, 10, 4), 66)
        stage.picture(pawn_key(player), fitted(FIGURE, figure))
        buttons, words = cut_right(rest, 440)
        labelled(stage, words, player.called, role_of(player, seat.is_hider))
        left, right = columns(around(buttons.center, buttons.w, theme.CONTROL), 2)
        hand_over = partial(self._hand_over, seat)
        Button(
            f"computer-{number}",
            msg("Computer"),
            hand_over,
            "robot",
            is_chosen=bool(player.computer),
        ).draw(stage, left)
        has_pad = _owner(seat) in self._game.pads.values() and not player.computer
        why_not = msg("The computer needs no pad.") if player.computer else None
        claim = partial(self._claim, seat)
        Button(
            f"pad-{number}", msg("My pad"), claim, "pad", why_not=why_not, is_chosen=has_pad
        ).draw(stage, right)

    def _hand_over(self, seat: Seat) -> None:
        player = seat.player(self._table)
        level = seat.player(self._game.seats.table).computer or "steady"
        changed = replace(player, computer=None if player.computer else level)
        self._table = seating.with_player(self._table, seat, changed)
        if changed.computer:
            self._release(seat)

    def _claim(self, seat: Seat) -> None:
        pads, pad = self._game.pads, self.kit.pad
        is_theirs = pad is None or (pad in pads and pads[pad] == _owner(seat))
        if is_theirs and _owner(seat) in pads.values():
            self._release(seat)
        elif pad is None:
            self.kit.refuse(msg("Pick this with the pad that you want to have."))
        else:
            if not seat.is_hider:
                self._release(seat)
            self._game.pads[pad] = _owner(seat)
            self.kit.say(msg("This pad is {name}'s.", name=called(seat.player(self._table))))

    def _release(self, seat: Seat) -> None:
        self._game.pads = {pad: who for pad, who in self._game.pads.items() if who != _owner(seat)}


def _owner(seat: Seat) -> int | None:
    return None if seat.is_hider else seat.index
