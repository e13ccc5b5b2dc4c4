import errno
import os

import pytest

from eggsearch.rules.errors import IllegalActionError


def draw_egg(egg):
    try:
        return {}[egg]
    except KeyError as error:
        missing = OSError(errno.ENOENT, f"no {egg}", f"eggs/{egg}.webp")
        missing.add_note(egg)
        refused = IllegalActionError("That egg has been taken.")
        raise ExceptionGroup(egg, [missing, ValueError(egg), refused]) from error


def test_the_log_says_where_and_what_but_holds_no_value(store):
    with pytest.raises(ExceptionGroup) as raised:
        draw_egg("zigzag")
    log = store.write_error_log(raised.value).read_text(encoding="utf-8")
    assert "zigzag" not in log
    told = "in draw_egg", "KeyError", "ValueError", "has been taken", os.strerror(errno.ENOENT)
    assert [part for part in told if part not in log] == []


def test_each_error_has_its_own_log_even_one_that_caused_itself(store):
    error = RuntimeError()
    error.__cause__ = error
    first, second = store.write_error_log(error), store.write_error_log(error)
    assert first != second
    assert first.read_text(encoding="utf-8").count("RuntimeError") == 1
