"""Quitting, and leaving for the first screen. Both ask first where there is something to lose."""

from collections.abc import Callable

from eggsearch.app.menus import open_menu
from eggsearch.scenes.context import Context, Game
from eggsearch.scenes.setup.builder import Builder
from eggsearch.storage.store import Store
from eggsearch.ui.dialog import Dialog, dismiss
from eggsearch.ui.widgets import Button
from eggsearch.words import Text, msg

SECOND_CLOSE = 1.0
"""One click on the window's close button arrives twice. A later one answers the question."""


class Exits:
    def __init__(
        self, context: Context, store: Store, game_in_progress: Callable[[], Game | None]
    ) -> None:
        self._context, self._store, self._stack = context, store, context.stack
        self._game_in_progress = game_in_progress
        self._asked_to_quit = 0.0
        self.has_quit = False

    def quit(self) -> None:
        now = self._stack.kit.now
        if self._stack.top.name == "quit":
            self.has_quit = now - self._asked_to_quit > SECOND_CLOSE
        elif body := self._cost_of_quitting():
            self._asked_to_quit = now
            buttons = [dismiss(msg("Stay")), Button("confirm", msg("Quit"), self._end)]
            title = msg("Quit Egg Search?")
            open_menu(self._stack, Dialog(self._stack, "quit", title, body, buttons))
        else:
            self._end()

    def leave(self) -> None:
        game, title = self._game_in_progress(), self._context.go.title
        if game is None or game.coach:
            title()
            return
        buttons = [dismiss(msg("Keep playing")), Button("confirm", msg("Leave"), title)]
        body = msg("The game is kept. Pick Continue on the first screen to go on with it.")
        self._stack.push(Dialog(self._stack, "leave", msg("Leave this game?"), body, buttons))

    def _end(self) -> None:
        self.has_quit = True

    def _cost_of_quitting(self) -> Text | None:
        """None where there is no need to ask."""
        if any(isinstance(scene, Builder) for scene in self._stack.scenes):
            return msg("This house has not been saved.")
        if (game := self._game_in_progress()) is None:
            return None
        if game.coach:
            return msg("The lesson can be played again.")
        return msg("The game is saved, and you can continue it next time.")
