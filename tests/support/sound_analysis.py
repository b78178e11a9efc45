"""Reads WAV files, and measures their loudness and pitch."""
import array
import cmath
import io
import math
import wave

RATE, TICK = 44100, 882


def read_wav(data):
    with wave.open(io.BytesIO(data)) as file:
        assert (file.getframerate(), file.getnchannels(), file.getsampwidth()) == (RATE, 1, 2)
        return array.array("h", file.readframes(file.getnframes()))


def envelope(samples):
    """The largest step in each tick, which the drift of the offset does not touch."""
    steps = [abs(b - a) for a, b in zip(samples, samples[2:])]
    return [max(steps[at + 8 : at + TICK - 8]) for at in range(0, len(samples), TICK)]


def strength(samples, hertz):
    turn = -2j * math.pi * hertz / RATE
    return abs(sum(value * cmath.exp(turn * i) for i, value in enumerate(samples))) / len(samples)


def strongest(samples, low, high):
    return max(range(low, high), key=lambda hertz: strength(samples, hertz))
