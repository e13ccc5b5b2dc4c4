"""A music-box waltz of 32 bars that loops."""

from collections.abc import Iterator

import numpy as np

from sound.loudness import at_loudness
from sound.synth import Cue, Wave, knock, loop, marimba, mix, music_box, pad, reverberate, swish

LEVEL = -25.0
BEAT = 0.56
BAR = 3 * BEAT
CHORDS = {
    "C": ("C3", "G3", "E4"),
    "Dm": ("D3", "A3", "F4"),
    "Em": ("E3", "B3", "G4"),
    "F": ("F3", "A3", "C4"),
    "G": ("G2", "B3", "D4"),
    "Am": ("A2", "C4", "E4"),
}
# A bar to a cell: its chord, then six quavers, where a dot lets the last note ring.
SCORE = """
C  E5 .  G5 .  C6 .  | Em B5 .  .  A5 G5 .  | F  A5 .  F5 .  A5 .  | C  G5 .  .  .  E5 .
Dm F5 .  E5 .  D5 .  | Am E5 .  .  D5 C5 .  | Dm D5 .  E5 .  F5 .  | G  D5 .  .  .  G4 .
C  E5 .  G5 .  C6 .  | Em B5 .  .  C6 D6 .  | F  C6 .  A5 .  F5 .  | C  G5 .  .  .  E5 .
Dm F5 .  A5 .  D5 .  | G  G5 .  .  F5 D5 .  | C  C5 .  .  .  .  .  | C  .  .  C5 D5 E5 G5
Am A5 .  .  B5 C6 .  | Em B5 .  G5 .  E5 .  | F  F5 .  .  G5 A5 .  | C  G5 .  E5 .  C5 .
Dm D5 E5 F5 .  A5 .  | Am C6 .  B5 .  A5 .  | F  A5 .  G5 .  F5 .  | G  G5 .  .  F5 E5 D5
C  E5 .  G5 .  C6 .  | Em B5 .  .  A5 G5 .  | F  A5 .  C6 .  D6 .  | Am E6 .  .  D6 C6 .
Dm A5 .  F5 .  D5 .  | G  G5 .  .  A5 B5 .  | C  C6 .  .  .  .  .  | G  .  .  G4 .  D5 .
"""


def music() -> Wave:
    bars = [bar.split() for line in SCORE.strip().splitlines() for bar in line.split("|")]
    cues = [
        (number * BAR + start, wave)
        for number, (chord, *melody) in enumerate(bars)
        for start, wave in (*_tune(melody), *_accompaniment(chord), *_clicks(seed=number))
    ]
    return at_loudness(loop(reverberate(mix(*cues), 1.4), len(bars) * BAR), LEVEL)


def _tune(melody: list[str]) -> Iterator[Cue]:
    for quaver, note in enumerate(melody):
        if note != ".":
            accent = 1.0 if quaver == 0 else 0.75
            yield quaver * BEAT / 2, accent * music_box(note, 1.9)


def _accompaniment(chord: str) -> Iterator[Cue]:
    bass, *upper = CHORDS[chord]
    yield 0, 0.07 * pad(CHORDS[chord], BAR * 1.3)
    yield 0, 0.6 * marimba(bass, 1.4)
    for beat in (1, 2):
        for note in upper:
            yield beat * BEAT, 0.22 * marimba(note)


def _clicks(seed: int) -> Iterator[Cue]:
    """Uneven press-and-release clicks, among which the Hider's mouse does not stand out."""
    chance = np.random.default_rng(seed)
    for semiquaver in range(12):
        if semiquaver % 4 == 0 or chance.random() < 0.45:
            start = semiquaver * BEAT / 4 + chance.uniform(0, 0.02)
            hertz = chance.uniform(1500, 2800)
            snap = swish(3600, 0.014, int(chance.integers(1000)), crest=0.15)
            click = chance.uniform(0.2, 0.4) * mix((0, knock(hertz, 0.025)), (0, snap))
            yield start, click
            if chance.random() < 0.5:
                yield start + chance.uniform(0.06, 0.1), 0.55 * click
