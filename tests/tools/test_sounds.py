"""The committed sound files, measured after decoding."""

from functools import cache

import numpy as np
import pytest
import soundfile
from make_sounds import SOUNDS, decode
from sound.effects import effects
from sound.loudness import loudness, peak
from sound.music import music
from sound.synth import RATE, Wave, clock, samples

EFFECTS = sorted(effects())
NAMES = [*EFFECTS, "music"]


@cache
def heard(name: str) -> Wave:
    return decode((SOUNDS / f"{name}.ogg").read_bytes())


def test_the_meter_reads_a_full_scale_reference_tone_as_minus_three() -> None:
    assert loudness(np.sin(2 * np.pi * 997 * clock(1))) == pytest.approx(-3.01, abs=0.05)


def test_the_files_are_what_the_tool_makes() -> None:
    made = {**effects(), "music": music()}
    assert {path.stem for path in SOUNDS.glob("*.ogg")} == set(made)
    for name, wave in made.items():
        assert len(heard(name)) == len(wave), name
        assert np.std(heard(name) - wave) < 0.15 * np.std(wave), name


@pytest.mark.parametrize("name", NAMES)
def test_format(name: str) -> None:
    info = soundfile.info(SOUNDS / f"{name}.ogg")
    assert (info.subtype, info.samplerate, info.channels) == ("VORBIS", 44_100, 1)


@pytest.mark.parametrize("name", NAMES)
def test_the_peak_leaves_room_for_two_sounds_at_once(name: str) -> None:
    assert -24 < peak(heard(name)) < -6


@pytest.mark.parametrize("name", EFFECTS)
def test_an_effect_starts_and_ends_in_silence(name: str) -> None:
    edge = samples(0.002)
    assert np.abs(heard(name)[:edge]).max() < 0.002
    assert np.abs(heard(name)[-edge:]).max() < 0.002


def test_the_effects_are_evenly_loud_and_the_music_is_quieter() -> None:
    levels = [loudness(heard(name)) for name in EFFECTS]
    assert max(levels) - min(levels) < 5
    assert loudness(heard("music")) < min(levels)


def test_the_music_loops_without_a_click_or_a_gap() -> None:
    wave, side = heard("music"), samples(0.02)
    assert 40 <= len(wave) / RATE <= 60
    before, after = wave[-side:], wave[:side]
    steps = np.abs(np.diff(np.concatenate([before, after])))
    assert steps[side - 1] <= np.percentile(steps, 95)
    assert min(before.std(), after.std()) > 0.1 * wave.std()
