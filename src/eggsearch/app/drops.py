"""Files and folders that are dropped on the window."""

from dataclasses import replace
from pathlib import Path

from eggsearch.app.router import Router
from eggsearch.content.houses import MAP_SUFFIXES, HouseError
from eggsearch.content.packs import Pack
from eggsearch.scenes.context import Context
from eggsearch.scenes.setup.builder import Builder
from eggsearch.scenes.setup.pictures import import_pack
from eggsearch.storage.settings import TableSetup
from eggsearch.storage.store import Store
from eggsearch.words import msg


class Drops:
    def __init__(self, context: Context, store: Store, router: Router) -> None:
        self._context, self._store, self._router = context, store, router
        self._waiting: list[Path] = []

    def add(self, path: Path) -> None:
        """Paths that are dropped together arrive one by one, so they are gathered first."""
        self._waiting.append(path)

    def take_in(self) -> bool:
        """Deals with what has been gathered. True if there was anything."""
        paths, self._waiting = self._waiting, []
        for path in paths:
            self._take_in(path)
        return bool(paths)

    def _take_in(self, path: Path) -> None:
        context = self._context
        context.stack.interrupt()
        if path.is_dir():
            import_pack(context, path, self._use_pack)
        elif path.suffix.lower() in MAP_SUFFIXES:
            try:
                self._use(
                    replace(context.settings.last_table, house=context.library.take_in(path).name)
                )
            except HouseError as error:
                context.tell(msg("That house cannot be played"), str(error))
        else:
            context.tell(
                msg("That file cannot be used"),
                msg("Drop a Tiled map (.tmx), or a whole folder of pictures."),
            )

    def _use_pack(self, pack: Pack) -> None:
        setup = self._context.settings.last_table
        self._use(replace(setup, packs=tuple(dict.fromkeys((*setup.packs, pack.name)))))

    def _use(self, setup: TableSetup) -> None:
        context, game = self._context, self._router.game
        context.change_settings(replace(context.settings, last_table=setup))
        if game:
            game.setup = replace(game.setup, house=setup.house, packs=setup.packs)
        if game or any(isinstance(scene, Builder) for scene in context.stack.scenes):
            context.tell(msg("Got it"), msg("It is chosen for the next game."))
        else:
            self._router.setup()
