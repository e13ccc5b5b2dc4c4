"""What the game says. A message is a value until a screen shows it in that screen's language."""

from eggsearch.words.language import ENGLISH, Language
from eggsearch.words.message import (
    Joined,
    Message,
    Text,
    WordedError,
    lines,
    listed,
    msg,
    msg_in,
    plural,
    sentences,
)

__all__ = [
    "ENGLISH",
    "Joined",
    "Language",
    "Message",
    "Text",
    "WordedError",
    "lines",
    "listed",
    "msg",
    "msg_in",
    "plural",
    "sentences",
]
