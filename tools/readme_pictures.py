"""Makes the pictures in docs/images afresh, from a seeded game and the baked sprites."""

import os
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame
from phone_pictures import phones_picture
from PIL import Image

from eggsearch.app.application import App, Launch
from eggsearch.cli.demo.hands import Hands
from eggsearch.content.assets import SPRITES
from eggsearch.rules.record import Table
from eggsearch.scenes.seeking.tips import TIPS
from eggsearch.session.computers import Computers
from eggsearch.storage.settings import FIRST_TABLE, Settings, TableSetup

IMAGES = Path(__file__).resolve().parents[1] / "docs" / "images"
SEED = 12
SHEETS = {"cards": ((150, 210), 13), "rooms": ((240, 240), 8)}


def _save(hands: Hands, name: str) -> None:
    surface = hands.picture()
    image = Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))
    image.save(IMAGES / f"{name}.webp", quality=80)


def screens(app: App) -> None:
    hands = Hands(app)
    app.router.begin(TableSetup())
    hands.hold("open")
    hands.click("fill")
    hands.settle()
    _save(hands, "hiding")
    hands.click("done", "confirm")
    assert app.router.host
    session = app.router.host.session
    players = Computers(session)
    sides = (FIRST_TABLE.hiders, FIRST_TABLE.seekers)
    computers = Table(*(tuple(replace(p, computer="sharp") for p in side) for side in sides))

    def play_until(clues: int) -> None:
        session.reseat(computers)
        while move := players.next_move():
            view = session.view
            if view.is_between_turns and sum(len(each.clues) for each in view.seekers) >= clues:
                break
            for action in move.actions:
                session.play(action, move.reason if action is move.actions[-1] else None)
        session.reseat(FIRST_TABLE)
        app.router.show_game()

    play_until(9)
    hands.click("hand-1")
    hands.click(hands.spot("mat") + pygame.Vector2(230, 40))
    hands.key(pygame.K_e, pygame.K_e)
    _save(hands, "seeking")
    play_until(1000)
    hands.click("recap")
    _save(hands, "recap")


def sheet(kind: str) -> None:
    (width, height), across = SHEETS[kind]
    paths = sorted((SPRITES / "small" / kind).glob("*.webp"))
    whole = Image.new("RGB", (across * width, -(-len(paths) // across) * height), (58, 35, 48))
    for index, path in enumerate(paths):
        with Image.open(path) as picture:
            small = picture.resize((width - 5, height - 5), Image.Resampling.LANCZOS)
        whole.paste(small, (index % across * width + 2, index // across * height + 2))
    whole.save(IMAGES / f"{kind}.webp", quality=75)


def main() -> None:
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    IMAGES.mkdir(exist_ok=True)
    settings = Settings(tips_seen=tuple(tip.name for tip in TIPS))
    with (
        TemporaryDirectory() as data,
        closing(App(Launch(Path(data), SEED, (1600, 900), settings=settings))) as app,
    ):
        screens(app)
        phones_picture(app).save(IMAGES / "phones.webp", quality=80)
    for kind in SHEETS:
        sheet(kind)


if __name__ == "__main__":
    main()
