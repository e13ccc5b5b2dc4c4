"""Dataclasses to JSON values and back, checked against their annotations."""

import math
from dataclasses import MISSING, fields, is_dataclass
from functools import cache
from types import NoneType, UnionType
from typing import Any, Literal, TypeVar, Union, cast, get_args, get_origin, get_type_hints

from eggsearch.rules.actions import Action
from eggsearch.rules.errors import MalformedError
from eggsearch.rules.stored import ADDED
from eggsearch.words import Joined, Message
from eggsearch.words.json_form import text_from_json, text_to_json

T = TypeVar("T")
_PLAIN_NAMES = {int: "a whole number", float: "a number", str: "text", bool: "true or false"}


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


def from_json(kind: type[T], value: object) -> T:
    """Raises MalformedError, which names the place and never the value: that could be an egg."""
    return cast(T, _read(kind, value, kind.__name__.lower()))


def action_from_json(value: object) -> Action:
    return cast(Action, _read(Action, value, "action"))


def _read(kind: Any, value: object, where: str) -> object:
    origin, parts = get_origin(kind), get_args(kind)
    if origin in (Union, UnionType):
        return _read_choice(parts, value, where)
    if origin is Literal:
        if value not in parts:
            raise MalformedError(f"{where} must be one of {', '.join(parts)}")
        return value
    if origin is tuple:
        return _read_tuple(parts, value, where)
    if is_dataclass(kind):
        return _read_dataclass(kind, value, where)
    if kind is float and type(value) is int and abs(value) < 2**53:
        return float(value)
    if type(value) is not kind or (isinstance(value, float) and not math.isfinite(value)):
        raise MalformedError(f"{where} must be {_PLAIN_NAMES[kind]}")
    return value


def _read_choice(kinds: tuple[Any, ...], value: object, where: str) -> object:
    if value is None and NoneType in kinds:
        return None
    if Message in kinds:
        try:
            return text_from_json(value)
        except ValueError:
            raise MalformedError(f"{where} must be a message") from None
    if NoneType in kinds:
        return _read(kinds[0], value, where)
    tag = value.get("do") if isinstance(value, dict) else None
    for kind in kinds:
        if kind.__name__ == tag:
            return _read(kind, value, where)
    raise MalformedError(f"{where} is not a known action")


def _read_tuple(kinds: tuple[Any, ...], value: object, where: str) -> object:
    if not isinstance(value, list):
        raise MalformedError(f"{where} must be a list")
    if kinds[-1] is Ellipsis:
        kinds = kinds[:1] * len(value)
    if len(kinds) != len(value):
        raise MalformedError(f"{where} must have {len(kinds)} items")
    return tuple(_read(kind, value[i], f"{where}[{i}]") for i, kind in enumerate(kinds))


def _read_dataclass(kind: Any, value: object, where: str) -> object:
    if not isinstance(value, dict):
        raise MalformedError(f"{where} must be an object")
    read = {}
    for field in fields(kind):
        place = f"{where}.{field.name}"
        if field.name in value:
            read[field.name] = _read(_hints(kind)[field.name], value[field.name], place)
        elif field.default is MISSING and field.default_factory is MISSING:
            raise MalformedError(f"{place} is missing")
    return kind(**read)


@cache
def _hints(kind: type) -> dict[str, Any]:
    return get_type_hints(kind)
