import subprocess
import sys

FIRST_SCREEN = """
import sys
from pathlib import Path
from eggsearch.app.application import App, Launch

def loaded():
    return [name in sys.modules for name in ("eggsearch.session", "eggsearch.scenes.seeking")]

app = App(Launch(Path(sys.argv[1]), 1, (640, 360)))
app.prefer_fresh_pictures()
app.frame([], 0)
before = loaded()
app.get_ready()
print(before, loaded())
app.close()
"""


def test_the_first_screen_does_not_wait_for_the_rest_of_the_game(tmp_path):
    command = [sys.executable, "-c", FIRST_SCREEN, str(tmp_path)]
    printed = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    assert printed.splitlines()[-1] == "[False, False] [True, True]"
