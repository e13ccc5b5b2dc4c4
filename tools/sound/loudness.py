"""Measure and set how loud a sound is."""

import numpy as np

from sound.synth import RATE, Wave, samples

WINDOW = 0.1
# The two K-weighting biquads of ITU-R BS.1770, as (numerator, denominator) at 48 kHz.
K_WEIGHTING = (
    ((1.53512486, -2.69169619, 1.19839281), (1.0, -1.69065929, 0.73248077)),
    ((1.0, -2.0, 1.0), (1.0, -1.99004745, 0.99007225)),
)


def peak(wave: Wave) -> float:
    """The largest sample, in dB of full scale."""
    return float(20 * np.log10(np.abs(wave).max()))


def loudness(wave: Wave) -> float:
    """The K-weighted level of the loudest 100 ms, in dB of full scale.

    Most effects are shorter than the 400 ms window of standard momentary loudness.
    """
    window = samples(WINDOW)
    padded = np.pad(wave, window)
    size = 1 << len(padded).bit_length()
    spectrum = np.fft.rfft(padded, size)
    z = np.exp(2j * np.pi * np.fft.rfftfreq(size, 1 / RATE) / 48_000)
    for numerator, denominator in K_WEIGHTING:
        spectrum *= np.polyval(numerator, z) / np.polyval(denominator, z)
    energy = np.cumsum(np.fft.irfft(spectrum) ** 2)
    return float(10 * np.log10((energy[window:] - energy[:-window]).max() / window) - 0.691)


def at_loudness(wave: Wave, level: float) -> Wave:
    return wave * float(10 ** ((level - loudness(wave)) / 20))
