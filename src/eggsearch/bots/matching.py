"""How strongly a card brings a room or an obstacle to mind, and what in it does."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from math import log

from eggsearch.bots.labels import DIRECTIONS, Label, Labels, Thing, colours_only
from eggsearch.bots.links import LINKS, SAME_MOOD, SAME_THING
from eggsearch.words import Text

NOTICED = {3: 1.0, 2: 0.5, 1: 0.12}
"""By prominence. Details count for little, since people see a card small and from afar."""
SUGGESTED = 0.6
"""For a theme that one thing brings to mind, against a theme of the whole picture."""
COLOUR_WEIGHT = 0.25
COLOUR_WEIGHT_ALONE = 1.3
"""Where one of the pictures has nothing else to go by."""
MOOD_WEIGHT = 0.03
WEAKEST_LINK = 0.45
"""Below this likeness, a person would see no connection."""
OBSTACLE_WEIGHT = 0.8


@dataclass(frozen=True, slots=True)
class Impression:
    label: Label
    words: dict[str, float]
    """Each weighted by how prominent it is here, and how rare among all pictures."""
    colours: dict[str, float]


class Eye:
    """One player's way of seeing the pictures."""

    def __init__(
        self, labels: Labels, pack_colours: Callable[[str], Mapping[str, float]] = lambda _: {}
    ) -> None:
        self._labels = labels
        self._pack_colours = pack_colours
        self._themes = {theme for label in labels.values() for theme in label["themes"]}
        self._uses = Counter(word for label in labels.values() for word in _words(label))
        self._impressions: dict[str, Impression] = {}
        self._likenesses: dict[tuple[str, str, bool], float] = {}

    def likeness(self, card: str, picture: str, is_moonlit: bool = False) -> float:
        """0 for nothing in common; about 1 for the same main subject. `picture` is a full key."""
        if (card, picture, is_moonlit) not in self._likenesses:
            ours, theirs = self._impression(f"cards/{card}"), self._impression(picture)
            links = sorted(_shared_words(ours, theirs).values(), reverse=True)
            # Words come in clusters (fish, sea, underwater), so each further one adds less.
            total = sum(link / rank for rank, link in enumerate(links, 1))
            total += 0 if is_moonlit else sum(_shared_colours(ours, theirs).values())
            total += MOOD_WEIGHT * len(_shared_moods(ours, theirs))
            weight = OBSTACLE_WEIGHT if picture.startswith("obstacles/") else 1.0
            self._likenesses[card, picture, is_moonlit] = weight * total
        return self._likenesses[card, picture, is_moonlit]

    def link(self, card: str, picture: str, is_moonlit: bool = False) -> Text | None:
        """What the two share most, as a player would say it."""
        ours, theirs = self._impression(f"cards/{card}"), self._impression(picture)
        found = [(MOOD_WEIGHT, SAME_MOOD)] if _shared_moods(ours, theirs) else []
        shared = _shared_words(ours, theirs) | ({} if is_moonlit else _shared_colours(ours, theirs))
        for word, strength in shared.items():
            # A link that has a sentence of its own explains more.
            found.append((strength, LINKS[word]) if word in LINKS else (strength / 2, SAME_THING))
        return max(found, key=lambda each: each[0])[1] if found else None

    def literalness(self, card: str, picture: str) -> float:
        """How plainly both show the same thing: 1 if it is the main subject of both."""
        ours, theirs = self._impression(f"cards/{card}"), self._impression(picture)
        shared = _shared_words(ours, theirs)
        return max((shared[word] for word in shared if word not in LINKS), default=0.0)

    def heading(self, card: str) -> int | None:
        """Where an upright card points, in degrees clockwise from up."""
        points = self._impression(f"cards/{card}").label["points"]
        return None if points is None else 45 * DIRECTIONS.index(points)

    def _rarity(self, word: str) -> float:
        """1 for a word on at most one picture in twenty, and 0 for a word on all."""
        return min(1.0, log((len(self._labels) + 1) / self._uses[word], 20))

    def _weight(self, thing: Thing, word: str) -> float:
        directness = SUGGESTED if word in self._themes else 1.0
        return NOTICED[thing["prominence"]] * directness * self._rarity(word)

    def _impression(self, key: str) -> Impression:
        if key not in self._impressions:
            name = key.partition("/")[2]
            label = self._labels.get(key) or colours_only(
                self._pack_colours(name) if name.startswith("pack-") else {}
            )
            words = {t: NOTICED[rank] * self._rarity(t) for t, rank in label["themes"].items()}
            for thing in label["things"]:
                for word in thing["words"]:
                    words[word] = max(words.get(word, 0), self._weight(thing, word))
            whole = sum(label["colours"].values())
            colours = {c: part / whole for c, part in sorted(label["colours"].items()) if part}
            self._impressions[key] = Impression(label, words, colours)
        return self._impressions[key]


def _words(label: Label) -> set[str]:
    return {word for thing in label["things"] for word in thing["words"]}.union(label["themes"])


def _shared_words(ours: Impression, theirs: Impression) -> dict[str, float]:
    return {w: seen * theirs.words[w] for w, seen in ours.words.items() if w in theirs.words}


def _shared_colours(ours: Impression, theirs: Impression) -> dict[str, float]:
    weight = COLOUR_WEIGHT if ours.words and theirs.words else COLOUR_WEIGHT_ALONE
    return {
        colour: weight * min(share, theirs.colours[colour])
        for colour, share in ours.colours.items()
        if colour in theirs.colours
    }


def _shared_moods(ours: Impression, theirs: Impression) -> list[str]:
    return [mood for mood in ours.label["moods"] if mood in theirs.label["moods"]]
