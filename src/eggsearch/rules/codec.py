"""Dataclasses to JSON values and back, checked against their annotations.

Fields may be numbers, text, bools, literals, messages, tuples, dataclasses, or a choice of these.
In a choice of several dataclasses each must be an action, as only actions carry their class's name.
"""

import math
from collections.abc import Callable
from contextlib import suppress
from dataclasses import MISSING, fields, is_dataclass
from functools import cache, partial
from types import NoneType, UnionType
from typing import Any, Literal, TypeVar, Union, cast, get_args, get_origin, get_type_hints

from eggsearch.rules.actions import Action
from eggsearch.rules.errors import MalformedError
from eggsearch.rules.stored import ADDED
from eggsearch.words import Joined, Message, msg, plural
from eggsearch.words.json_form import text_from_json, text_to_json

T = TypeVar("T")
_Reader = Callable[[object, str], object]
"""Takes a JSON value, and the name of its place for an error."""


def to_json(value: object) -> Any:
    if isinstance(value, Message | Joined):
        return text_to_json(value)
    if is_dataclass(value):
        tag = {"do": type(value).__name__} if isinstance(value, Action) else {}
        parts = ((field, getattr(value, field.name)) for field in fields(value))
        return tag | {
            field.name: to_json(part)
            for field, part in parts
            if field.metadata != ADDED or part != field.default
        }
    if isinstance(value, tuple):
        return [to_json(item) for item in value]
    return value


def from_json(kind: type[T], value: object, where: str | None = None) -> T:
    """Raises MalformedError, which names the place and never the value: that could be an egg."""
    return cast(
        T, _reader(cast(Any, kind))(value, kind.__name__.lower() if where is None else where)
    )


def action_from_json(value: object) -> Action:
    return cast(Action, _reader(cast(Any, Action))(value, "action"))


@cache
def _reader(kind: Any) -> _Reader:
    """Annotations are slow to inspect, so each is turned into a function once."""
    origin, parts = get_origin(kind), get_args(kind)
    if kind is Message:
        return _read_text
    if origin in (Union, UnionType):
        return _choice_reader(parts)
    if origin is Literal:
        return partial(_read_literal, parts)
    if origin is tuple and parts[-1] is Ellipsis:
        return partial(_read_list, _reader(parts[0]))
    if origin is tuple:
        return partial(_read_tuple, [_reader(part) for part in parts])
    if is_dataclass(kind):
        return partial(_read_dataclass, kind)
    if kind in (int, float, str, bool):
        return partial(_read_plain, kind)
    raise TypeError(f"{kind} cannot be stored")


def _choice_reader(kinds: tuple[Any, ...]) -> _Reader:
    if NoneType in kinds:
        read = _reader(Union[tuple(kind for kind in kinds if kind is not NoneType)])  # noqa: UP007
        return lambda value, where: None if value is None else read(value, where)
    if Message in kinds:
        return _read_text
    if all(map(is_dataclass, kinds)):
        return partial(_read_action, {kind.__name__: kind for kind in kinds})
    return partial(_read_first_that_fits, [_reader(kind) for kind in kinds])


def _read_plain(kind: type, value: object, where: str) -> object:
    if type(value) is kind and (not isinstance(value, float) or math.isfinite(value)):
        return value
    if kind is float and type(value) is int and abs(value) < 2**53:
        return float(value)
    refusals = {
        int: msg("{field} must be a whole number", field=where),
        float: msg("{field} must be a number", field=where),
        str: msg("{field} must be text", field=where),
        bool: msg("{field} must be true or false", field=where),
    }
    raise MalformedError(refusals[kind])


def _read_literal(allowed: tuple[object, ...], value: object, where: str) -> object:
    if not any(value == each and type(value) is type(each) for each in allowed):
        choices = ", ".join(map(str, allowed))
        raise MalformedError(msg("{field} must be one of {choices}", field=where, choices=choices))
    return value


def _read_text(value: object, where: str) -> object:
    try:
        return text_from_json(value)
    except ValueError:
        raise MalformedError(msg("{field} must be a message", field=where)) from None


def _read_action(kinds: dict[str, type], value: object, where: str) -> object:
    tag = value.get("do") if isinstance(value, dict) else None
    if not isinstance(tag, str) or tag not in kinds:
        raise MalformedError(msg("{field} is not a known action", field=where))
    return _read_dataclass(kinds[tag], value, where)


def _read_first_that_fits(readers: list[_Reader], value: object, where: str) -> object:
    for read in readers[:-1]:
        with suppress(MalformedError):
            return read(value, where)
    return readers[-1](value, where)


def _read_list(read: _Reader, value: object, where: str) -> object:
    return tuple([read(item, f"{where}[{i}]") for i, item in enumerate(_items(value, where))])


def _read_tuple(readers: list[_Reader], value: object, where: str) -> object:
    items, count = _items(value, where), len(readers)
    if len(items) != count:
        raise MalformedError(
            plural(
                "{field} must have {count} item",
                "{field} must have {count} items",
                count,
                field=where,
            )
        )
    return tuple(read(items[i], f"{where}[{i}]") for i, read in enumerate(readers))


def _items(value: object, where: str) -> list[object]:
    if not isinstance(value, list):
        raise MalformedError(msg("{field} must be a list", field=where))
    return value


def _read_dataclass(kind: Any, value: object, where: str) -> object:
    if not isinstance(value, dict):
        raise MalformedError(msg("{field} must be an object", field=where))
    found = {}
    for name, read, is_required in _fields(kind):
        place = f"{where}.{name}" if where else name
        if name in value:
            found[name] = read(value[name], place)
        elif is_required:
            raise MalformedError(msg("{field} is missing", field=place))
    return kind(**found)


@cache
def _fields(kind: Any) -> list[tuple[str, _Reader, bool]]:
    hints = get_type_hints(kind)
    return [
        (each.name, _reader(hints[each.name]), each.default is each.default_factory is MISSING)
        for each in fields(kind)
    ]
