"""Which scene follows which."""

from dataclasses import replace
from functools import partial

from eggsearch.app import tutorial
from eggsearch.app.exits import Exits
from eggsearch.app.games import new_game, saved_game
from eggsearch.app.menus import open_menu
from eggsearch.content.licences import licences
from eggsearch.rules.house import House
from eggsearch.scenes.context import Context, Game, LookKind
from eggsearch.scenes.dealing import Dealing
from eggsearch.scenes.hiding import Hiding
from eggsearch.scenes.look import Look
from eggsearch.scenes.menus.credits import Credits
from eggsearch.scenes.menus.games import Games
from eggsearch.scenes.menus.pause import Pause
from eggsearch.scenes.menus.rules import Rules
from eggsearch.scenes.menus.settings import SettingsSheet
from eggsearch.scenes.scoring.scene import Scoring
from eggsearch.scenes.seeking.scene import Seeking
from eggsearch.scenes.setup.scene import Setup
from eggsearch.scenes.title import Title
from eggsearch.session import seating
from eggsearch.storage.settings import TableSetup
from eggsearch.storage.store import SavedGame, SaveError, Store
from eggsearch.ui.dialog import Dialog
from eggsearch.ui.widgets import Button
from eggsearch.words import Text, msg


class Router:
    def __init__(self, context: Context, store: Store) -> None:
        self._context, self._store, self._stack = context, store, context.stack
        self.game: Game | None = None
        """The one on the screen."""
        self._left: Game | None = None
        """The one last left. It can be continued even if the disk would not take it."""
        self.exits = Exits(context, store, lambda: self.game_in_progress)

    @property
    def game_in_progress(self) -> Game | None:
        return self.game if self.game and self.game.session.view.phase != "over" else None

    def title(self) -> None:
        self._put_game_aside()
        resume = None
        if self._left:
            resume = partial(self._resume, self._left)
        elif saved := self._store.latest_unfinished():
            resume = partial(self.open, saved)
        self._stack.show(Title(self._context, resume))

    def setup(self, setup: TableSetup | None = None) -> None:
        context = self._context
        self._put_game_aside()
        context.library.look_again()
        self._stack.show(Setup(context, setup or context.settings.last_table))
        context.tell(msg("Some houses cannot be played"), *context.library.take_problems())

    def begin(self, setup: TableSetup, house: House | None = None) -> None:
        context = self._context
        following = replace(
            setup, first_seeker=seating.next_starter(setup.table, setup.first_seeker)
        )
        context.change_settings(
            replace(context.settings, last_table=following, tutorial_offered=True)
        )
        game = new_game(context, self._store, setup, house)
        if self.game and self.game.session.table == setup.table:
            game.pads = self.game.pads
        self._left = None
        self.play(game)

    def learn(self) -> None:
        self._context.change_settings(replace(self._context.settings, tutorial_offered=True))
        real = Button("again", msg("A real game"), self.setup, is_main=True)
        hide = Button(
            "again",
            msg("Now you hide"),
            lambda: self.play(tutorial.hiding_lesson(real)),
            is_main=True,
        )
        self.play(tutorial.seeking_lesson(hide))

    def games(self) -> None:
        self._stack.push(Games(self._stack, self._store.games(), self.open))

    def open(self, saved: SavedGame) -> None:
        try:
            self._resume(saved_game(self._context, self._store, saved))
        except SaveError as error:
            self.title()
            self._context.tell(msg("That game cannot be opened"), error.text)

    def play(self, game: Game) -> None:
        self.game, context, session = game, self._context, game.session
        if session.view.phase == "over":
            self._stack.show(Scoring(context, game))
        elif session.view.phase == "seeking":
            self._stack.show(Seeking(context, game))
            if session.view.is_looking and session.table.has_human_hider:
                self.look(game, "granted")
        elif move := game.next_move():
            for action in move.actions:
                session.play(action)
            self.deal(game)
        else:
            self._stack.show(hiding := Hiding(context, game))
            hiding.draw_curtain()

    def deal(self, game: Game) -> None:
        self._stack.show(Dealing(self._context, game))

    def offer_look(self, game: Game, title: Text) -> None:
        view = game.session.view
        if view.phase == "seeking" and not view.is_looking and game.session.table.has_human_hider:
            look = Button(
                "look", msg("Yes, look"), partial(self.look, game, "granted"), "eye", is_main=True
            )
            buttons = [Button("cancel", msg("No need"), lambda: None), look]
            body = msg("If the table agrees, the Hider may have one fresh look at all the eggs.")
            self._stack.push(Dialog(self._stack, "fresh-look", title, body, buttons))

    def look(self, game: Game, kind: LookKind) -> None:
        self._stack.push(look := Look(self._context, game, kind))
        look.draw_curtain()

    def pause(self) -> None:
        open_menu(self._stack, Pause(self._context, self.game_in_progress))

    def rules(self) -> None:
        topic = self._stack.scenes[0].name
        if (game := self.game_in_progress) and not game.session.view.is_between_turns:
            topic = "walking"
        open_menu(
            self._stack, Rules(self._stack, "look" if self._stack.top.name == "look" else topic)
        )

    def settings(self) -> None:
        open_menu(self._stack, SettingsSheet(self._context))

    def credits(self) -> None:
        open_menu(self._stack, Credits(self._stack, licences()))

    def leave(self) -> None:
        self.exits.leave()

    def quit(self) -> None:
        self.exits.quit()

    def _resume(self, game: Game) -> None:
        if game.session.view.phase != "over":
            self._left = None
        self.play(game)
        self.offer_look(game, msg("Welcome back!"))

    def _put_game_aside(self) -> None:
        if (game := self.game_in_progress) and not game.coach:
            self._left = game
        self.game = None
