"""Who plays: the list of players, and the sheet that changes one of them."""

from dataclasses import replace
from functools import partial
from math import ceil

from pygame import FRect

from eggsearch.board.pieces import FIGURE, pawn_key, role_of
from eggsearch.content.catalogue import PAWNS
from eggsearch.rules.record import Level, Player
from eggsearch.rules.seats import Seat, all_seats
from eggsearch.scenes.setup.choices import Choices
from eggsearch.session import seating
from eggsearch.ui import theme
from eggsearch.ui.geometry import columns, cut_left, cut_right, cut_top, fitted, grid, inset
from eggsearch.ui.scene import Stack
from eggsearch.ui.sheet import Sheet
from eggsearch.ui.stage import Stage
from eggsearch.ui.targets import Target
from eggsearch.ui.text_entry import TextEntry
from eggsearch.ui.widgets import Button, labelled, tile
from eggsearch.words import Text, msg

LEVELS: dict[Level, tuple[Text, Text]] = {
    "forgetful": (msg("Forgetful"), msg("A computer Hider that soon forgets where the eggs are.")),
    "steady": (msg("Steady"), msg("A computer Hider that remembers most of the eggs.")),
    "sharp": (msg("Sharp"), msg("A computer Hider that forgets next to nothing.")),
}


def draw_players(stack: Stack, choices: Choices, stage: Stage, area: FRect) -> None:
    table = choices.table
    seats = all_seats(table)
    roles = [is_hider for is_hider in (False, True) if seating.has_room(table, is_hider)]
    down = ceil((len(seats) + len(roles)) / 2)
    places = grid(FRect(area.topleft, (area.w, min(area.h, down * 160))), 2, down)
    for number, (seat, place) in enumerate(zip(seats, places, strict=False)):
        player = seat.player(table)
        tile(stage, Target(f"player-{number}", place, partial(_edit, stack, choices, seat)))
        figure, words = cut_left(inset(place, 10, 4), place.h * FIGURE, 12)
        stage.picture(pawn_key(player), fitted(FIGURE, figure))
        pencil, words = cut_right(words, 40, 0)
        stage.icon("pencil", pencil.center, 30, theme.MIST)
        labelled(stage, words, player.called, role_of(player, seat.is_hider))
    for is_hider, place in zip(roles, places[len(seats) :], strict=False):
        name, label = (
            ("add-hider", msg("Add a Hider")) if is_hider else ("add-seeker", msg("Add a Seeker"))
        )
        add = partial(choices.seat, seating.joined(table, is_hider))
        place = inset(place, 0, max(0, place.h - 84) / 2)
        Button(name, label, add, "plus").draw(stage, place)


def _edit(stack: Stack, choices: Choices, seat: Seat) -> None:
    stack.kit.sound.play("tap")
    stack.push(PlayerSheet(stack, choices, seat))


class PlayerSheet(Sheet):
    name = "player"

    def __init__(self, stack: Stack, choices: Choices, seat: Seat) -> None:
        super().__init__(stack)
        self._choices, self._seat = choices, seat

    @property
    def _player(self) -> Player:
        return self._seat.player(self._choices.table)

    def draw(self, stage: Stage) -> None:
        player, is_hider = self._player, self._seat.is_hider
        body, row = self.draw_sheet(stage, msg("Who is this?"), 1240, 810 if is_hider else 880)
        place, body = cut_top(body, 100, 20)
        Button("name", player.called, self._rename, "pencil").draw(
            stage, self._line(stage, place, msg("Name"))
        )
        roles = [
            Button("hider", msg("Hider"), partial(self._become, True), is_chosen=is_hider),
            Button("seeker", msg("Seeker"), partial(self._become, False), is_chosen=not is_hider),
        ]
        job = (
            msg("Hides the eggs, remembers them, and gives clues without a word.")
            if is_hider
            else msg("Reads the clues, walks through the house and searches.")
        )
        body = self._draw_choice(stage, body, msg("Role"), roles, job)
        body = self._draw_choice(stage, body, msg("Played by"), *self._minds())
        if not is_hider:
            self._draw_pawns(stage, self._line(stage, body, msg("Pawn")))
        elif player.computer:
            self._draw_choice(stage, body, msg("Clues"), *self._clue_styles())
        is_needed = not seating.can_leave(self._choices.table, self._seat)
        need = msg("A game needs a Hider.") if is_hider else msg("A game needs a Seeker.")
        why_not = need if is_needed else None
        remove = Button("remove", msg("Remove player"), self._remove, "minus", why_not=why_not)
        place, row = cut_left(row, 320, 280)
        remove.draw(stage, place)
        Button("done", msg("Done"), self.close, "tick", is_main=True).draw(stage, row)

    def _line(self, stage: Stage, rect: FRect, label: Text) -> FRect:
        words, rest = cut_left(rect, 190)
        stage.text(label, words, align="left", bold=True)
        return rest

    def _draw_choice(
        self, stage: Stage, body: FRect, label: Text, buttons: list[Button], meaning: Text
    ) -> FRect:
        place, body = cut_top(body, 76, 4)
        place = self._line(stage, place, label)
        for button, rect in zip(buttons, columns(place, len(buttons)), strict=True):
            button.draw(stage, rect)
        line, body = cut_top(body, 50, 24)
        stage.text(meaning, cut_right(line, place.w)[0], 26, theme.MIST, "left")
        return body

    def _minds(self) -> tuple[list[Button], Text]:
        level = self._player.computer
        buttons = [
            Button("person", msg("A person"), partial(self._hand_to, None), is_chosen=not level)
        ]
        if self._seat.is_hider:
            buttons += [
                Button(
                    each,
                    label,
                    partial(self._hand_to, each),
                    "robot",
                    is_chosen=each == level,
                )
                for each, (label, _) in LEVELS.items()
            ]
            if level:
                return buttons, LEVELS[level][1]
            return buttons, msg("Or let the computer hide, so that nobody has to look away.")
        computer = partial(self._hand_to, "steady")
        buttons.append(
            Button("steady", msg("The computer"), computer, "robot", is_chosen=bool(level))
        )
        if not level:
            return buttons, msg("Somebody in the room plays this seat.")
        return buttons, msg("A computer Seeker sees only what a person would.")

    def _clue_styles(self) -> tuple[list[Button], Text]:
        player = self._player

        def button(name: str, label: Text, is_subtle: bool) -> Button:
            choose = partial(self._change, replace(player, is_subtle=is_subtle))
            return Button(name, label, choose, is_chosen=player.is_subtle == is_subtle)

        buttons = [button("plain", msg("Plain"), False), button("subtle", msg("Subtle"), True)]
        if player.is_subtle:
            return buttons, msg("It would rather hint by a shape, a use or a story.")
        return buttons, msg("It gives the clearest card that it has.")

    def _draw_pawns(self, stage: Stage, area: FRect) -> None:
        table = self._choices.table
        for pawn, place in zip(PAWNS, columns(area, len(PAWNS)), strict=True):
            take = partial(self._choices.seat, seating.with_pawn(table, self._seat, pawn))
            tile(stage, Target(f"pawn-{pawn}", place, take), pawn == self._player.pawn)
            stage.picture(f"pawns/{pawn}", fitted(FIGURE, inset(place, 6)))

    def _change(self, player: Player) -> None:
        self._choices.seat(seating.with_player(self._choices.table, self._seat, player))

    def _rename(self) -> None:
        shown = self.kit.language.say(self._player.called)

        def done(name: str) -> None:
            if name != shown:
                self._change(replace(self._player, name=name, unnamed=0))

        self.stack.push(TextEntry(self.stack, msg("What is this player called?"), shown, done))

    def _hand_to(self, level: Level | None) -> None:
        self._change(replace(self._player, computer=level))

    def _become(self, is_hider: bool) -> None:
        if is_hider != self._seat.is_hider:
            table, self._seat = seating.in_other_role(self._choices.table, self._seat)
            self._choices.seat(table)

    def _remove(self) -> None:
        self.close()
        self._choices.seat(seating.without(self._choices.table, self._seat))
