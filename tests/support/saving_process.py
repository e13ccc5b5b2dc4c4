"""A real process that plays and saves, for tests to kill. It does what each line of input says."""

import os
import sys
import time
from dataclasses import replace
from pathlib import Path

from eggsearch.storage.store import Store
from support.saved_games import cut, fixture

GAME = fixture("finished")


def slow_down(seconds):
    sync = os.fsync
    os.fsync = lambda handle: (time.sleep(seconds), sync(handle))


def stall_at(step):
    """Stop for good at the nth change to the disk from now, and say so."""
    steps = iter(range(step - 1, -1, -1))

    def watch(event, arguments):
        is_change = event in ("os.rename", "os.remove") or (event == "open" and arguments[1] == "x")
        if is_change and next(steps, None) == 0:
            os.write(1, b"stalled\n")
            time.sleep(60)

    sys.addaudithook(watch)


def main(folder):
    store = Store(folder)
    record, keep = cut(GAME, 0), store.new_autosave()
    for line in sys.stdin:
        match line.split():
            case ["continue", name]:
                record, keep = store.open_game(store.latest_unfinished())
                hiders = tuple(replace(hider, name=name) for hider in record.table.hiders)
                record = replace(record, table=replace(record.table, hiders=hiders))
            case ["play", last]:
                for count in range(len(record.actions) + 1, int(last) + 1):
                    record = replace(cut(GAME, count), table=record.table)
                    keep(record)
                    os.write(1, b"%d\n" % count)
            case ["slow", seconds]:
                slow_down(float(seconds))
            case ["stall", step]:
                stall_at(int(step))
            case ["flush"]:
                store.flush()
                os.write(1, b"flushed\n")
            case ["crash"]:
                raise RuntimeError("an unexpected error")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
