"""What each picture shows and brings to mind. docs/labels.md describes the format."""

import json
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import TypedDict

from eggsearch.content.assets import SPRITES

VERSION = 2
DIRECTIONS = ("up", "up-right", "right", "down-right", "down", "down-left", "left", "up-left")


class Thing(TypedDict):
    prominence: int
    words: list[str]


class Label(TypedDict):
    things: list[Thing]
    themes: dict[str, int]
    ideas: dict[str, int]
    echoes: list[str]
    colours: Mapping[str, float]
    moods: list[str]
    points: str | None


Labels = Mapping[str, Label]
"""By a key such as "cards/sky-whale"."""


def read_labels(path: Path) -> Labels:
    stored = json.loads(path.read_text(encoding="utf-8"))
    if stored["version"] != VERSION:
        raise ValueError(f"{path.name} holds labels of version {stored['version']}, not {VERSION}.")
    pictures: Labels = stored["pictures"]
    return pictures


@cache
def built_in_labels() -> Labels:
    return read_labels(SPRITES / "labels.json")


def colours_only(colours: Mapping[str, float]) -> Label:
    return Label(things=[], themes={}, ideas={}, echoes=[], colours=colours, moods=[], points=None)
