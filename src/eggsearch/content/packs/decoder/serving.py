"""A worker's main loop: a line of JSON in, a line of JSON out, until the game closes the pipe."""

import faulthandler
import json
import os
import signal
import sys
from contextlib import suppress
from pathlib import Path
from typing import Any

from eggsearch.content.packs import limits
from eggsearch.content.packs.crops import read_crop
from eggsearch.content.packs.decoder import preparing, reading
from eggsearch.content.packs.faults import PictureError

_TASKS = {"prepare": preparing.prepared, "uncropped": preparing.uncropped}


def serve() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the game, which ends its workers.
    if sys.platform != "win32":
        with suppress(OSError):
            os.nice(5)  # The window comes first.
    with (
        os.fdopen(os.dup(0), "rb") as requests,
        os.fdopen(os.dup(1), "wb") as answers,
        Path(os.devnull).open("w") as nowhere,
    ):
        os.dup2(nowhere.fileno(), 1)  # A decoder that prints must not garble an answer.
        answers.write(b"\nready\n")
        answers.flush()
        for line in requests:
            # If the game is killed while a decoder hangs, nobody else is left to end this process.
            faulthandler.dump_traceback_later(2 * limits.MAX_SECONDS, exit=True, file=nowhere)
            answers.write(json.dumps(_answer(json.loads(line))).encode("ascii") + b"\n")
            answers.flush()
            faulthandler.cancel_dump_traceback_later()


def _answer(request: dict[str, Any]) -> dict[str, Any]:
    crop = request["crop"] and read_crop(request["crop"])
    try:
        picture = reading.read_picture(
            Path(request["path"]), max(1, crop.zoom) if crop else 1, request["memory"]
        )
    except PictureError as error:
        return {"fault": error.fault, "detail": error.detail}
    return _TASKS[request["task"]](picture, request["kind"], crop)
