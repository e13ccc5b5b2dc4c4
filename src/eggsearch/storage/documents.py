"""Reading a versioned JSON file: its limits, its encodings and its upgrades."""

import codecs
import json
import re
import stat
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from eggsearch import files
from eggsearch.storage.errors import DamagedError, NewerError, UnreadableError
from eggsearch.words import Text, msg

Document = dict[str, Any]
MAX_MEGABYTES = 4
MAX_BYTES = MAX_MEGABYTES * 1_000_000
MAX_VALUES = 250_000
MAX_NESTING = 20
_TOO_DEEP = msg("it is nested more than {limit} levels deep", limit=MAX_NESTING)
_MEMBER = re.compile(r'\s*[{,]\s*"(\w+)"\s*:\s*')
_DECODER = json.JSONDecoder()
_MISSHAPEN = (LookupError, TypeError, ValueError, AttributeError)
_NOT_OURS = {
    "save": msg("it is not an Egg Search save file"),
    "settings": msg("it is not an Egg Search settings file"),
    "adventure": msg("it is not an Egg Search adventure file"),
    "seen": msg("it is not an Egg Search list of pictures"),
}
_OPENING = re.compile(rb'\s*\{\s*"format":\s*"[^"]*",\s*"version":\s*(\d{1,9}),')


@dataclass(frozen=True, slots=True)
class Format:
    name: Literal["save", "settings", "seen", "adventure"]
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
            raise DamagedError(path, _NOT_OURS[self.name])
        version = document.get("version")
        if type(version) is not int or version < 1:
            raise DamagedError(path, msg("it has no version number"))
        if version > self.version:
            raise NewerError(path)
        try:
            return self._upgraded(document)
        except _MISSHAPEN:
            cause = msg("it does not hold what version {version} wrote", version=version)
            raise DamagedError(path, cause) from None

    def parse_start(self, start: bytes, parts: tuple[str, ...]) -> Document | None:
        """Only `parts`, from the first bytes of a file. None if it takes `parse` to tell."""
        found: Document = {}
        wanted, position = {*self.stamp, *parts}, 0
        with suppress(RecursionError, *_MISSHAPEN):
            # Not `final`, as the last letter may be cut in two.
            text = codecs.utf_8_decode(start, "strict", False)[0]
            while not wanted <= found.keys() and (member := _MEMBER.match(text, position)):
                found[member[1]], position = _DECODER.raw_decode(text, member.end())
            is_ours = wanted <= found.keys() and found["format"] == self.stamp["format"]
            if is_ours and type(found["version"]) is int and 1 <= found["version"] <= self.version:
                return self._upgraded(found)
        return None

    def _upgraded(self, document: Document) -> Document:
        for upgrade in self.upgrades[document["version"] - 1 :]:
            document = upgrade(document)
        return document | self.stamp


def read_bytes(path: Path, most: int = MAX_BYTES + 1) -> bytes:
    """Stops just past the size limit, which is enough for `parse` to refuse the file."""
    try:
        if not stat.S_ISREG(files.retried(path.stat).st_mode):
            raise UnreadableError(path, msg("it is not a file"))
        return files.read_bytes(path, most)
    except OSError as error:
        raise UnreadableError(path, files.cause_of(error)) from error


def dump(value: object, indent: int | None = None) -> bytes:
    # Half a surrogate pair, as in an odd file name, comes out as its JSON escape.
    text = json.dumps(value, ensure_ascii=False, allow_nan=False, indent=indent)
    return text.encode("utf-8", "backslashreplace")


def excess(content: bytes) -> Text | None:
    """Why the text is too much to parse, if it is."""
    if len(content) > MAX_BYTES:
        return msg("it is larger than {limit} MB", limit=MAX_MEGABYTES)
    # Every value but the outermost follows one of these marks.
    if sum(map(content.count, b",[{")) > MAX_VALUES:
        return msg("it holds more than {limit} values", limit=f"{MAX_VALUES:,}")
    return None


def _parse_json(path: Path, content: bytes) -> Any:
    if cause := excess(content):
        raise DamagedError(path, cause)
    if not content.strip():
        raise DamagedError(path, msg("it is empty"))
    try:
        value = json.loads(content)  # Given bytes, it detects a BOM, UTF-16 and UTF-32.
    except json.JSONDecodeError as error:
        cause = msg("its JSON is broken at line {line}", line=error.lineno)
        raise DamagedError(path, cause) from None
    except UnicodeDecodeError:
        raise DamagedError(path, msg("it is not UTF-8 text")) from None
    except ValueError:
        raise DamagedError(path, msg("it holds a number that is too long")) from None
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
