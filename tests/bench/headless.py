"""Measures games that run with no terminal, and how well the bots of Pete and Dan play."""
import itertools
import os
import statistics
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from harness import PROGRAM, TESTS
from measuring import Rows, instructions, last_state, peak_kib, run, start, timed


def first_life(level: int, seed: int) -> tuple[bool, float]:
    seconds, replay = timed("auto", "pete", "--level", level, "--seed", seed, "--mines", 1)
    state = last_state(replay)
    return state["phase"] == "level-end" and state["frame"] == state["clock"], seconds


def bot(home: Path) -> Rows:
    """Never tune the bot on these seeds."""
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        mines = itertools.product(range(1, 17), range(3_000_001, 3_000_501))
        won, times = zip(*pool.map(lambda mine: first_life(*mine), mines))
    yield "Mines cleared on the first life", f"{sum(won):,} of 8,000", "7,992", sum(won) >= 7992
    figures = f"median {statistics.median(times):.3f} s, longest {max(times):.2f} s"
    yield "The bot's thinking for a mine", figures, "none over 2 s", max(times) <= 2


def percent_saved(seed: int) -> tuple[float, float]:
    mine = ("auto", "pete", "--level", 1 + seed % 16, "--seed", seed, "--mines", 1)
    seconds, replay = timed(*mine, "--improve", 100)
    return 100 - 100 * last_state(replay)["frame"] / last_state(run(*mine))["frame"], seconds


def improved_routes(home: Path) -> Rows:
    """Never tune the search on these seeds."""
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        saved, times = zip(*pool.map(percent_saved, range(2_000_000, 2_000_100)))
    median = statistics.median(saved)
    figures = f"median {median:.1f}%, from {min(saved):.1f} to {max(saved):.1f}%"
    yield "Time in the mine saved by `--improve 100`", figures, "5%", median >= 5
    yield "That search for a mine", f"longest {max(times):.1f} s", "10 s", max(times) <= 10


def expeditions(home: Path) -> Rows:
    """The top row gives at most every diamond that lies in it."""
    scores = [last_state(run("auto", "dan", "--seed", seed))["score"] for seed in range(1, 201)]
    mean, top_row = statistics.mean(scores), 5 * 20 / 6
    yield (
        "Diamonds that Dan's bot brings out",
        f"{mean:.1f}, {mean / top_row:.1f} times the top row's",
        "3 times",
        mean >= 3 * top_row,
    )


def time_and_memory(replay: bytes) -> tuple[float, int]:
    begun = time.perf_counter()
    with subprocess.Popen(
        [PROGRAM, "replay", "--quiet"], stdin=subprocess.PIPE, stdout=subprocess.PIPE
    ) as process:
        process.stdin.write(replay + b"show frame\n")
        process.stdin.flush()
        process.stdout.readline()
        return time.perf_counter() - begun, peak_kib(process.pid)


def speed(home: Path) -> Rows:
    games = [run("auto", "pete", "--seed", seed) for seed in (1, 2, 3)]
    frames, replay = sum(last_state(game)["frame"] for game in games), b"".join(games)
    (home / "games").write_bytes(replay)
    (home / "more").write_bytes(replay * 10)
    count, more = (instructions(home, "replay", home / name) for name in ("games", "more"))
    yield (
        "Instructions a frame, reading included",
        f"{count / frames:.0f}",
        "422",
        count <= 422 * frames,
    )
    short, long = (min(time_and_memory(replay * copies) for _ in range(5)) for copies in (10, 100))
    yield "Frames a second", f"{100 * frames / long[0]:,.0f}", "", True
    figures = f"{long[0] / short[0]:.2f} times the time, {more / count:.2f} the instructions; "
    figures += f"{short[1]:,} and {long[1]:,} KiB"
    yield "Ten times the replay", figures, "10 times; the same memory", more <= 10 * count and long[
        1
    ] < short[1] + 256


def drawing(home: Path) -> Rows:
    frames = 1000
    (home / "game").write_bytes(run("auto", "pete", "--seed", 1, "--level", 5, "--frames", frames))
    count = instructions(home, "export", "--size", "80x24", home / "game") / frames
    yield "Instructions a frame, drawn as text", f"{count:,.0f}", "100,000", count <= 100000


def round_trips(home: Path) -> Rows:
    """The guard counts instructions, since the rate mostly times how fast an idle core wakes."""
    lines = [b"right; show\n" if trip % 500 else b"game pete; show\n" for trip in range(20000)]
    with subprocess.Popen(
        [PROGRAM, "replay", "--quiet"], stdin=subprocess.PIPE, stdout=subprocess.PIPE
    ) as process:
        begun = time.perf_counter()
        for line in lines:
            os.write(process.stdin.fileno(), line)
            process.stdout.readline()
        rate = len(lines) / (time.perf_counter() - begun)
    yield "A frame and a full `show` over pipes", f"{rate:,.0f} a second", "", True
    (home / "script").write_bytes(b"".join(lines[:2000]))
    count = instructions(home, "replay", "--quiet", home / "script") / 2000
    yield "Instructions for a frame and a full `show`", f"{count:,.0f}", "60,750", count <= 60750


def from_python(home: Path) -> Rows:
    command = [TESTS.parent / "bootstrap", "gym", TESTS / "bench/gym_speed.py"]
    rates = map(int, subprocess.check_output(command).split()[-6:])
    one, many, atari, pixels, small, atari_pixels = rates
    yield "Pete from Python, one environment", f"{one:,} steps/s", "100,000", one >= 100000
    yield "In a vector of 64", f"{many:,} steps/s", "2,000,000", many >= 2000000
    yield "ALE's Tetris, one console", f"{atari:,} steps/s", "", True
    yield "ALE's Tetris, with pixels", f"{atari_pixels:,} steps/s", "", True
    yield "Pete with pixels", f"{pixels:,} steps/s", "ALE's", pixels >= atari_pixels
    yield "Pete with small pixels", f"{small:,} steps/s", "5 times ALE's", small >= 5 * atari_pixels


def seeking(home: Path) -> Rows:
    (home / "hour").write_bytes(
        run("auto", "pete", "--seed", 1, "--mines", 999, "--frames", 180000)
    )
    begun = time.monotonic()
    viewer = start(home, "watch", home / "hour")
    viewer.see("/60:00")
    opening, worst = time.monotonic() - begun, 0.0
    viewer.press(" ")
    for tenth in (9, 1, 8, 2, 5):
        begun = time.monotonic()
        viewer.press(str(tenth))
        viewer.see(f"frame {18000 * tenth} ")
        worst = max(worst, time.monotonic() - begun)
    viewer.close()
    yield (
        "An hour's replay",
        f"opens in {1000 * opening:.0f} ms, seeks in {1000 * worst:.0f} ms",
        "feels instant",
        worst < 0.1,
    )


BENCHMARKS = (bot, improved_routes, expeditions, speed, drawing, round_trips, from_python, seeking)
