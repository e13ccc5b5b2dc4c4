"""Each phone is spoken to in its own language."""

from collections.abc import Mapping
from contextlib import suppress

from eggsearch.words import ENGLISH, Language

LANGUAGES: Mapping[str, Language] = {ENGLISH.code: ENGLISH}


def language_for(preference: str, known: Mapping[str, Language] = LANGUAGES) -> Language:
    """`preference` is a browser's Accept-Language, such as "de-AT,de;q=0.9,en;q=0.5"."""
    wishes: list[tuple[float, str]] = []
    for wish in preference.lower().split(",")[:20]:
        code, _, weight = wish.replace(" ", "").partition(";q=")
        with suppress(ValueError):
            wishes.append((float(weight or 1), code))
    for liking, code in sorted(wishes, key=lambda wish: -wish[0]):
        if liking > 0 and (language := known.get(code) or known.get(code.partition("-")[0])):
            return language
    return ENGLISH
