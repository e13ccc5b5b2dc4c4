"""Which scene follows which."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from eggsearch.app import tutorial
from eggsearch.app.games import new_game, saved_game
from eggsearch.content.houses import MAP_SUFFIXES, HouseError
from eggsearch.content.notices import notices
from eggsearch.content.packs import Pack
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
from eggsearch.scenes.setup.builder import Builder
from eggsearch.scenes.setup.pictures import import_pack
from eggsearch.scenes.setup.scene import Setup
from eggsearch.scenes.title import Title
from eggsearch.storage.settings import TableSetup
from eggsearch.storage.store import SavedGame, SaveError, Store
from eggsearch.ui.dialog import Dialog, dismiss
from eggsearch.ui.scene import Scene
from eggsearch.ui.widgets import Button
from eggsearch.words import Text

SECOND_CLOSE = 1.0
"""One click on the window's close button arrives twice. A later one answers the question."""


class Router:
    def __init__(self, context: Context, store: Store) -> None:
        self._context, self._store, self._stack = context, store, context.stack
        self.game: Game | None = None
        """The one on the screen."""
        self._left: Game | None = None
        """The one last left. It can be continued even if the disk would not take it."""
        self._asked_to_quit = 0.0
        self.has_quit = False

    @property
    def game_in_progress(self) -> Game | None:
        return self.game if self.game and self.game.session.view.phase != "over" else None

    @property
    def _is_building(self) -> bool:
        return any(isinstance(scene, Builder) for scene in self._stack.scenes)

    def title(self) -> None:
        self._leave()
        learn = Button("learn", "Learn to play", self.learn)
        large = [Button("play", "New game", self.setup)]
        small = [
            Button("rules", "Rules", self.rules, "help"),
            Button("games", "Our games", self.games),
            Button("settings", "Settings", self.settings),
            Button("credits", "Credits", self.credits),
            Button("quit", "Quit", self.quit),
        ]
        if self._left:
            large.insert(0, Button("continue", "Continue", partial(self._resume, self._left)))
        elif saved := self._store.latest_unfinished():
            large.insert(0, Button("continue", "Continue", partial(self.open, saved)))
        if self._context.settings.tutorial_offered or len(large) > 1:
            small.insert(0, learn)
        else:
            large.insert(0, replace(learn, label="Learn in three minutes"))
        large[0] = replace(large[0], is_main=True)
        self._stack.show(Title(self._context, large, small))

    def setup(self, setup: TableSetup | None = None) -> None:
        context = self._context
        self._leave()
        context.library.look_again()
        self._stack.show(Setup(context, setup or context.settings.last_table))
        context.tell("Some houses cannot be played", *context.library.take_problems())

    def begin(self, setup: TableSetup, house: House | None = None) -> None:
        context = self._context
        following = replace(setup, first_seeker=(setup.first_seeker + 1) % len(setup.table.seekers))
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
        real = Button("again", "A real game", self.setup, is_main=True)
        hide = Button(
            "again", "Now you hide", lambda: self.play(tutorial.hiding_lesson(real)), is_main=True
        )
        self.play(tutorial.seeking_lesson(hide))

    def games(self) -> None:
        self._stack.push(Games(self._stack, self._store.games(), self.open))

    def open(self, saved: SavedGame) -> None:
        try:
            self._resume(saved_game(self._context, self._store, saved))
        except SaveError as error:
            self.title()
            self._context.tell("That game cannot be opened", str(error))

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
                "look", "Yes, look", partial(self.look, game, "granted"), "eye", is_main=True
            )
            buttons = [Button("cancel", "No need", lambda: None), look]
            body = "If the table agrees, the Hider may have one fresh look at all the eggs."
            self._stack.push(Dialog(self._stack, "fresh-look", title, body, buttons))

    def look(self, game: Game, kind: LookKind) -> None:
        self._stack.push(look := Look(self._context, game, kind))
        look.draw_curtain()

    def pause(self) -> None:
        self._open_menu(Pause(self._context, self.game_in_progress))

    def rules(self) -> None:
        topic = self._stack.scenes[0].name
        if (game := self.game_in_progress) and not game.session.view.is_between_turns:
            topic = "walking"
        self._open_menu(Rules(self._stack, "look" if self._stack.top.name == "look" else topic))

    def settings(self) -> None:
        self._open_menu(SettingsSheet(self._context))

    def credits(self) -> None:
        self._open_menu(Credits(self._stack, notices()))

    def quit(self) -> None:
        now = self._stack.kit.now
        if self._stack.top.name == "quit":
            self.has_quit = now - self._asked_to_quit > SECOND_CLOSE
        elif body := self._cost_of_quitting():
            self._asked_to_quit = now
            buttons = [
                dismiss("Stay"),
                Button("confirm", "Quit", partial(setattr, self, "has_quit", True)),
            ]
            self._open_menu(Dialog(self._stack, "quit", "Quit Egg Search?", body, buttons))
        else:
            self.has_quit = True

    def take_in(self, path: Path) -> None:
        """A file or a folder was dropped on the window."""
        context = self._context
        self._stack.interrupt()
        if path.is_dir():
            import_pack(context, path, self._use_pack)
        elif path.suffix.lower() in MAP_SUFFIXES:
            try:
                self._use(
                    replace(context.settings.last_table, house=context.library.take_in(path).name)
                )
            except HouseError as error:
                context.tell("That house cannot be played", str(error))
        else:
            context.tell(
                "That file cannot be used",
                "Drop a Tiled map (.tmx), or a whole folder of pictures.",
            )

    def _cost_of_quitting(self) -> str | None:
        """None where there is no need to ask."""
        if self._is_building:
            return "This house has not been saved."
        if (game := self.game_in_progress) is None:
            return None
        if game.coach:
            return "The lesson can be played again."
        return "The game is saved, and you can continue it next time."

    def _use_pack(self, pack: Pack) -> None:
        setup = self._context.settings.last_table
        self._use(replace(setup, packs=tuple(dict.fromkeys((*setup.packs, pack.name)))))

    def _use(self, setup: TableSetup) -> None:
        context = self._context
        context.change_settings(replace(context.settings, last_table=setup))
        if self.game:
            self.game.setup = replace(self.game.setup, house=setup.house, packs=setup.packs)
        if self.game or self._is_building:
            context.tell("Got it", "It is chosen for the next game.")
        else:
            self.setup()

    def _resume(self, game: Game) -> None:
        if game.session.view.phase != "over":
            self._left = None
        self.play(game)
        self.offer_look(game, "Welcome back!")

    def _leave(self) -> None:
        if (game := self.game_in_progress) and not game.coach:
            self._left = game
        self.game = None

    def _open_menu(self, menu: Scene) -> None:
        if known := next((each for each in self._stack.scenes if each.name == menu.name), None):
            self._stack.remove(known)
        self._stack.interrupt()
        self._stack.push(menu)
