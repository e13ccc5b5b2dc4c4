"""A language turns messages into text. Each screen has its own; there is no global one."""

from dataclasses import dataclass, field
from gettext import NullTranslations

from eggsearch.words.message import Text, spelt_out


@dataclass(frozen=True, slots=True)
class Language:
    code: str
    catalogue: NullTranslations = field(default_factory=NullTranslations)
    """What it lacks is said in English."""

    def say(self, text: Text) -> str:
        return spelt_out(text, self.catalogue, isolates=True)


ENGLISH = Language("en")
