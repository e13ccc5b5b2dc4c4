"""Reading a versioned JSON file: its limits, its encodings and its upgrades."""

import json
import re
import stat
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from eggsearch import files
from eggsearch.storage.errors import DamagedError, NewerError, UnreadableError

Document = dict[str, Any]
MAX_MEGABYTES = 4
MAX_BYTES = MAX_MEGABYTES * 1_000_000
MAX_VALUES = 250_000
MAX_NESTING = 20
_TOO_DEEP = f"it is nested more than {MAX_NESTING} levels deep"
_OPENING = re.compile(rb'\s*\{\s*"format":\s*"[^"]*",\s*"version":\s*(\d{1,9}),')


@dataclass(frozen=True, slots=True)
class Format:
    name: str
    upgrades: tuple[Callable[[Document], Document], ...] = ()
    """The first turns version 1 into version 2, and so on. Adding one raises the version."""

    @property
    def version(self) -> int:
        return len(self.upgrades) + 1

    @property
    def stamp(self) -> Document:
        return {"format": f"eggsearch-{self.name}", "version": self.version}

    def parse(self, path: Path, content: bytes) -> Document:
        """The document as today's version would have written it."""
        # A later version may have other limits, and must not be taken for damage.
        if (opening := _OPENING.match(content)) and int(opening[1]) > self.version:
            raise NewerError(path)
        document = _parse_json(path, content)
        if not isinstance(document, dict) or document.get("format") != self.stamp["format"]:
            raise DamagedError(path, f"it is not an Egg Search {self.name} file")
        version = document.get("version")
        if type(version) is not int or version < 1:
            raise DamagedError(path, "it has no version number")
        if version > self.version:
            raise NewerError(path)
        try:
            for upgrade in self.upgrades[version - 1 :]:
                document = upgrade(document)
        except (LookupError, TypeError, ValueError, AttributeError):
            raise DamagedError(path, f"it does not hold what version {version} wrote") from None
        return {**document, **self.stamp}


def read_bytes(path: Path, most: int = MAX_BYTES + 1) -> bytes:
    """Stops just past the size limit, which is enough for `parse` to refuse the file."""
    try:
        if not stat.S_ISREG(files.retried(path.stat).st_mode):
            raise UnreadableError(path, "it is not a file")
        return files.read_bytes(path, most)
    except OSError as error:
        raise UnreadableError(path, error.strerror) from error


def dump(value: object, indent: int | None = None) -> bytes:
    # Half a surrogate pair, as in an odd file name, comes out as its JSON escape.
    text = json.dumps(value, ensure_ascii=False, allow_nan=False, indent=indent)
    return text.encode("utf-8", "backslashreplace")


def excess(content: bytes) -> str | None:
    """Why the text is too much to parse, if it is."""
    if len(content) > MAX_BYTES:
        return f"it is larger than {MAX_MEGABYTES} MB"
    # Every value but the outermost follows one of these marks.
    if sum(map(content.count, b",[{")) > MAX_VALUES:
        return f"it holds more than {MAX_VALUES:,} values"
    return None


def _parse_json(path: Path, content: bytes) -> Any:
    if cause := excess(content):
        raise DamagedError(path, cause)
    if not content.strip():
        raise DamagedError(path, "it is empty")
    try:
        value = json.loads(content)  # Given bytes, it detects a BOM, UTF-16 and UTF-32.
    except json.JSONDecodeError as error:
        raise DamagedError(path, f"its JSON is broken at line {error.lineno}") from None
    except UnicodeDecodeError:
        raise DamagedError(path, "it is not UTF-8 text") from None
    except ValueError:
        raise DamagedError(path, "it holds a number that is too long") from None
    except RecursionError:
        raise DamagedError(path, _TOO_DEEP) from None
    if _is_too_deep(value):
        raise DamagedError(path, _TOO_DEEP)
    return value


def _is_too_deep(value: object) -> bool:
    level: list[Any] = [[value]]
    for _ in range(MAX_NESTING + 1):
        parts = (each.values() if isinstance(each, dict) else each for each in level)
        level = [item for part in parts for item in part if isinstance(item, dict | list)]
        if not level:
            return False
    return True
