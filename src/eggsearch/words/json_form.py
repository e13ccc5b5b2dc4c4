"""Texts as JSON values and back, so that a save can be read in any language."""

from string import Formatter
from typing import Any

from eggsearch.words.message import Joined, Message, Text


def text_to_json(text: Text | int) -> Any:
    if isinstance(text, Joined):
        return {"parts": [text_to_json(part) for part in text.parts], "separator": text.separator}
    if not isinstance(text, Message):
        return text
    values = {name: text_to_json(value) for name, value in text.values}
    stored = {"id": text.id, "values": values, "plural": text.plural_id, "context": text.context}
    return {name: part for name, part in stored.items() if part or name == "id"}


def text_from_json(stored: object) -> Text:
    """Raises ValueError."""
    match stored:
        case str():
            return stored
        case {"parts": list(parts), "separator": str(separator)}:
            return Joined(tuple(map(text_from_json, parts)), separator)
        case dict():
            return _message({"values": {}, "plural": None, "context": None} | stored)
    raise ValueError("not a text")


def _message(stored: dict[str, object]) -> Message:
    match stored:
        case {
            "id": str(wording),
            "values": dict(values),
            "plural": str() | None as many,
            "context": str() | None as context,
        }:
            for form in (wording, many or ""):
                list(Formatter().parse(form))  # Raises on a stray brace.
            named = ((n, v if type(v) is int else text_from_json(v)) for n, v in values.items())
            return Message(wording, tuple(named), many, context)
    raise ValueError("not a message")
