"""How strongly a card brings a room or an obstacle to mind, and what in it does."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from math import log, sqrt

from eggsearch.bots.labels import DIRECTIONS, Label, Labels, colours_only

NOTICED = {3: 1.0, 2: 0.55, 1: 0.15}
"""By prominence. Details count for little, since people see a card small and from afar."""
COLOUR_WEIGHT = 0.35
COLOUR_WEIGHT_ALONE = 1.0
"""Where one of the pictures has nothing else to go by."""
MOOD_WEIGHT = 0.04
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
        self._uses = Counter(word for label in labels.values() for word in _words(label))
        self._impressions: dict[str, Impression] = {}
        self._likenesses: dict[tuple[str, str], float] = {}

    def likeness(self, card: str, picture: str) -> float:
        """0 for nothing in common; about 1 for the same main subject. `picture` is a full key."""
        if (card, picture) not in self._likenesses:
            ours, theirs = self._impression(f"cards/{card}"), self._impression(picture)
            links = sorted(_shared_words(ours, theirs).values(), reverse=True)
            # Words come in clusters (fish, sea, underwater), so each further one adds less.
            total = sum(link / rank for rank, link in enumerate(links, 1))
            total += sum(_shared_colours(ours, theirs).values())
            total += MOOD_WEIGHT * len(_shared_moods(ours, theirs))
            weight = OBSTACLE_WEIGHT if picture.startswith("obstacles/") else 1.0
            self._likenesses[card, picture] = weight * total
        return self._likenesses[card, picture]

    def cue(self, card: str, picture: str) -> str | None:
        """What links the two most, as words to follow "the"."""
        ours, theirs = self._impression(f"cards/{card}"), self._impression(picture)
        words = _shared_words(ours, theirs)
        cues = {f"{mood} mood": MOOD_WEIGHT for mood in _shared_moods(ours, theirs)}
        cues |= {f"colour {name}": link for name, link in _shared_colours(ours, theirs).items()}
        for theme in ours.label["themes"]:
            # Half, because a thing that can be pointed at explains more than a theme.
            cues[f"hint of {theme.replace('-', ' ')}"] = words.get(theme, 0) / 2
        for thing in ours.label["things"]:
            links = (
                words[word] * NOTICED[thing["prominence"]] * self._rarity(word) / ours.words[word]
                for word in thing["words"]
                if word in words
            )
            cues[thing["name"]] = sum(links)
        return max((cue for cue in cues if cues[cue]), key=cues.__getitem__, default=None)

    def heading(self, card: str) -> int | None:
        """Where an upright card points, in degrees clockwise from up."""
        points = self._impression(f"cards/{card}").label["points"]
        return None if points is None else 45 * DIRECTIONS.index(points)

    def _rarity(self, word: str) -> float:
        """The square root, as both pictures bring this factor to a match."""
        pictures = len(self._labels) + 1
        return sqrt(min(1.0, log(pictures / self._uses[word], 20)))

    def _impression(self, key: str) -> Impression:
        if key not in self._impressions:
            name = key.partition("/")[2]
            label = self._labels.get(key) or colours_only(
                self._pack_colours(name) if name.startswith("pack-") else {}
            )
            words = {word: seen * self._rarity(word) for word, seen in _words(label).items()}
            whole = sum(label["colours"].values())
            colours = {c: part / whole for c, part in sorted(label["colours"].items()) if part}
            self._impressions[key] = Impression(label, words, colours)
        return self._impressions[key]


def _words(label: Label) -> dict[str, float]:
    words = {theme: NOTICED[strength] for theme, strength in label["themes"].items()}
    for thing in label["things"]:
        seen = NOTICED[thing["prominence"]]
        for word in thing["words"]:
            if seen > words.get(word, 0):
                words[word] = seen
    return words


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
