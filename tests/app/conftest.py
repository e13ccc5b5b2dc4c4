import pytest

from eggsearch.app import App, Launch
from support.players import NO_TIPS, Mouse


@pytest.fixture
def launch(tmp_path):
    """Starts the game, closing the one before it, and gives a player at the controls."""
    running = []

    def start(player=Mouse, size=(960, 540), settings=NO_TIPS, seed=1, folder=tmp_path / "data"):
        while running:
            running.pop().close()
        running.append(App(Launch(folder, seed, size, settings=settings)))
        running[0].kit.sprites.is_patient = True
        hands = player(running[0])
        hands.send()
        return hands

    yield start
    while running:
        running.pop().close()
