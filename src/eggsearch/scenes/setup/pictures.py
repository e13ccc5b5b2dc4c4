"""Choosing which picture packs to mix, and importing one."""

from collections.abc import Callable
from functools import partial
from math import ceil
from pathlib import Path

from pygame import FRect

from eggsearch.board.pieces import counted
from eggsearch.content.catalogue import pictures
from eggsearch.content.packs import Import, Pack, PackError
from eggsearch.scenes.context import Context
from eggsearch.scenes.setup.choices import Choices
from eggsearch.ui import theme
from eggsearch.ui.desktop import show_folder
from eggsearch.ui.geometry import columns, cut_bottom, cut_right, cut_top, inset, stacked
from eggsearch.ui.sheet import Sheet
from eggsearch.ui.stage import Stage
from eggsearch.ui.widgets import Button, meter, stepper, switch

A_PAGE = 3
PREVIEW = 240
HOW = "Drop a folder of pictures on this window. Those in a sub-folder called rooms become rooms."


class PicturesTab:
    def __init__(self, context: Context, choices: Choices) -> None:
        self._context, self._choices = context, choices
        self._page = 0

    def draw(self, stage: Stage, area: FRect) -> None:
        setup, packs = self._choices.setup, self._context.library.packs()
        foot, area = cut_bottom(area, theme.CONTROL)
        button, foot = cut_right(foot, 250)
        Button("folder", "Packs folder", self._show_folder).draw(stage, button)
        pages = max(1, ceil(len(packs) / A_PAGE))
        page = self._page % pages
        if pages > 1:
            stage.text(f"Page {page + 1} of {pages}", stepper(stage, foot, "packs", self._leaf))
        elif packs:
            stage.text(HOW, foot, theme.MINOR, theme.MIST, "left")
        first, *places = stacked(area, 1 + A_PAGE, 120)
        ours = _contents(len(pictures("cards")), len(pictures("rooms")))
        words = "The Egg Search pictures", f"{ours}. If yours are too few, some are used anyway."
        switch(stage, first, "own-pictures", words, setup.own_pictures, self._toggle_ours)
        if not packs:
            invitation = inset(places[0].union(places[-1]), 0, 10)
            stage.panel(invitation, theme.PLUM, outline=4)
            stage.text(HOW, inset(invitation, 60, 10), 34)
        for number, place in zip(range(page * A_PAGE, len(packs)), places, strict=False):
            pack = packs[number]
            toggle, is_on = partial(self._toggle, pack), pack.name in setup.packs
            switch(
                stage, place, f"pack-{number}", (pack.name, _detail(pack)), is_on, toggle, PREVIEW
            )
            previews = columns(inset(cut_right(place, PREVIEW)[0], 12), 3, 6)
            keys = [
                *(f"rooms/{r}" for r in list(pack.rooms)[:1]),
                *(f"cards/{c}" for c in pack.cards[:3]),
            ]
            for key, preview in zip(keys, previews, strict=False):
                stage.picture(key, preview, radius=8)

    def _leaf(self, step: int) -> None:
        self._page += step

    def _show_folder(self) -> None:
        show_folder(self._context.stack.kit, self._context.library.packs_folder)

    def _toggle_ours(self) -> None:
        setup = self._choices.setup
        if not setup.packs:
            self._context.stack.kit.refuse("Choose a pack of your own first.")
        else:
            self._choices.mix(setup.packs, not setup.own_pictures)

    def _toggle(self, pack: Pack) -> None:
        setup = self._choices.setup
        if not pack.is_ready:
            import_pack(self._context, pack.folder, self._add)
        elif pack.name in setup.packs:
            self._choices.mix(tuple(n for n in setup.packs if n != pack.name), setup.own_pictures)
        else:
            self._context.tell(f"About {pack.name}", *pack.problems)
            if pack.cards or pack.rooms:
                self._add(pack)

    def _add(self, pack: Pack) -> None:
        setup = self._choices.setup
        self._choices.mix(tuple(dict.fromkeys((*setup.packs, pack.name))), setup.own_pictures)


def _contents(cards: int, rooms: int) -> str:
    return f"{counted(cards, 'card')} and {counted(rooms, 'room')}"


def _detail(pack: Pack) -> str:
    if not pack.is_ready:
        return "It has new pictures. Pick it to bring them in."
    if not (pack.cards or pack.rooms):
        return "It cannot be used. Pick it to see why."
    left_out = f", {len(pack.problems)} left out" if pack.problems else ""
    return _contents(len(pack.cards), len(pack.rooms)) + left_out


def import_pack(context: Context, folder: Path, done: Callable[[Pack], object]) -> None:
    try:
        context.stack.push(
            Importing(context, context.library.collection.start_import(folder), done)
        )
    except PackError as error:
        context.tell("That folder cannot be used", str(error))


class Importing(Sheet):
    name = "importing"

    def __init__(self, context: Context, work: Import, done: Callable[[Pack], object]) -> None:
        super().__init__(context.stack)
        self._context, self._work, self._done = context, work, done
        self._shown = 0
        self._is_cancelled = False

    def draw(self, stage: Stage) -> None:
        body, row = self.draw_sheet(stage, "Bringing in your pictures", 1000, 420)
        words, bar = cut_top(body, 100)
        self._shown, total = self._work.done, self._work.total
        stage.text(
            "Stopping…" if self._is_cancelled else f"{self._shown} of {total}", words, theme.HEADING
        )
        meter(stage, inset(bar, 20, (bar.h - 34) / 2), self._shown / max(1, total))
        Button("cancel", "Stop", self.back, is_main=True).draw(stage, inset(row, 300, 0))

    def back(self) -> None:
        self._is_cancelled = True
        self._work.cancel()

    def update(self) -> None:
        work, context = self._work, self._context
        if work.is_finished:
            self.close()
            context.library.look_again()
            if self._is_cancelled:
                return
            if work.error:
                context.tell("The pictures could not be brought in", work.error)
            elif work.pack:
                context.tell("Some pictures were left out", *work.pack.problems)
                self._done(work.pack)
        elif work.done != self._shown:
            self.refresh()
