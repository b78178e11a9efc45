"""Measures Tunneler's map making, bots, prediction and terminal output."""
import itertools
import random
import re
import statistics
import subprocess
import time
from pathlib import Path

from harness import PROGRAM, Terminal, environment
from relay import Relay
from measuring import Rows, bytes_a_second, instructions, last_state, pass_time, run, start, timed

FRAMES_A_SECOND = 18.2
HALF_AN_HOUR = 32760
LADDER = ("mole", "vole", "gopher", "marmot", "ferret", "badger", "wolverine")
BARREL = 11  # its colour


def cave(home: Path) -> Rows:
    words = ("cave", "--format", "pbm", "--size")
    counts = [instructions(home, *words, "1000x500", "--seed", seed) / 1e6 for seed in range(1, 21)]
    figures = f"{statistics.mean(counts):.1f} million; worst of 20 seeds {max(counts):.1f}"
    yield "Instructions for a 1000x500 cave", figures, "50.8 million", max(counts) <= 50.8

    def seconds(size: str) -> float:
        return (
            sum(min(timed(*words, size, "--seed", seed)[0] for _ in range(5)) for seed in (1, 2, 3))
            / 3
        )

    for small, large in (("1000x500", "3162x1581"), ("2591x1295", "8192x4096")):
        short, long = seconds(small), seconds(large)
        figures = f"{1000 * short:.0f} to {1000 * long:.0f} ms, {long / short:.1f} times"
        yield f"Ten times the area, from {small}", figures, "12 times", long <= 12 * short


def match(seed: int, bots: str, *words: str) -> dict:
    return last_state(
        run("auto", "tunneler", "--seed", seed, "--bots", bots, "--frames", HALF_AN_HOUR, *words)
    )


def bots(home: Path) -> Rows:
    states = [match(seed, "normal") for seed in range(1, 21)]
    won = sum(state["winner"] is not None for state in states)
    minutes = statistics.median(state["frame"] for state in states) / FRAMES_A_SECOND / 60
    starved = sum(tank["starved"] for state in states for tank in state["tanks"])
    deaths = sum(3 - tank["lives"] for state in states for tank in state["tanks"])
    yield (
        "Normal bots' matches won in 30 minutes",
        f"{won} of 20; median {minutes:.1f} minutes",
        "18",
        won >= 18,
    )
    yield (
        "Their deaths from empty energy",
        f"{starved} of {deaths}",
        "under 10%",
        10 * starved < deaths,
    )
    seconds, replay = timed(
        "auto", "tunneler", "--seed", 1, "--players", 8, "--frames", HALF_AN_HOUR
    )
    share = 100 * seconds * FRAMES_A_SECOND / last_state(replay)["frame"]
    yield "Eight bots", f"{share:.2f}% of a core", "under 5%", share < 5


def ladder(home: Path) -> Rows:
    def wins(kind: str, weak: str, strong: str, seed: int) -> bool:
        order = f"{strong},{weak}" if seed % 2 == 0 else f"{weak},{strong}"
        return match(seed, order, "--map", kind)["winner"] == 1 + seed % 2

    for kind, count in (("skirmish", 200), ("cave", 40)):
        shares = [
            round(100 * sum(wins(kind, *pair, seed) for seed in range(1, count + 1)) / count)
            for pair in itertools.pairwise(LADDER)
        ]
        figures = ", ".join(map(str, shares)) + "%"
        yield f"Wins of each rung against the one below, {kind}", figures, "about 75%", 60 <= min(
            shares
        ) and max(shares) <= 90


def skirmish(home: Path) -> Rows:
    seconds = []
    for seed in range(1, 42):
        replay = run("auto", "tunneler", "--map", "skirmish", "--seed", seed, "--frames", 6000)
        shown = run(
            "replay", script=re.sub(rb"(?m)^((?:\d:|wait).*)$", rb"\1; show frame tanks", replay)
        )
        first = re.search(rb'"frame":(\d+).*"hits":[1-9]', shown)
        seconds.append(int(first[1] if first else 6000) / FRAMES_A_SECOND)
    median = statistics.median(seconds)
    yield (
        "A skirmish's first hit",
        f"median {median:.0f} s, {min(seconds):.0f} to {max(seconds):.0f}",
        "45 s",
        median <= 45,
    )


def turn_times(game: Terminal) -> list[float]:
    """In ms, from a key to the turn of the tank, which stays in its base."""
    game.see("At home")
    game.press("x")
    pass_time(4)
    rng, times = random.Random(1), []
    for key in "ws" * 100:
        pass_time(0.06 + 0.06 * rng.random())
        begun = time.monotonic()
        game.press(key)
        barrel = (40, 9 if key == "w" else 11)
        game.until(lambda: BARREL in game.screen.cell(*barrel)[1:])
        times.append(1000 * (time.monotonic() - begun))
    game.close()
    return times


def prediction(home: Path) -> Rows:
    words = ("--keys", "step")
    settings = ("--seed", "1", "--bots", "easy")
    local = turn_times(start(home, "tunneler", *words, *settings))
    command = [PROGRAM, "serve", "--listen", "127.0.0.1:0", *settings]
    with subprocess.Popen(
        command, env=environment(home), stderr=subprocess.PIPE, stdout=subprocess.DEVNULL
    ) as server:
        relay = Relay(server.stderr.readline().split()[-1].decode(), 0.15, 0.03)
        game = start(home, "join", relay.where, *words)
        game.see("Not ready")
        game.press(" ")
        far = turn_times(game)
        relay.close()
        server.kill()
    local, far = (statistics.quantiles(times, n=20)[-1] for times in (local, far))
    yield (
        "Key to picture at 150 ms with 30 of jitter, and locally",
        f"{far:.0f} and {local:.0f} ms",
        "within 20",
        far <= local + 20,
    )
    player = Path(PROGRAM).parent / "tests/support/match-player"
    frames, corrections = map(int, subprocess.check_output([player, "150", "30", "0"]).split()[:2])
    yield (
        "Frames in which a correction moves the player's tank",
        f"{100 * corrections / frames:.2f}%",
        "2%",
        corrections < frames / 50,
    )


def output(home: Path) -> Rows:
    for name, keys, held in (
        ("straight", "wsad", ""),
        ("diagonally", "qezc", ""),
        ("and firing", "wdez", " "),
    ):
        games = [start(home, "tunneler", "--seed", 1, "--map", "classic") for _ in keys]
        for game, key in zip(games, keys):
            game.see("Get ready")
            game.press("s" if key in "szc" else "w")
        pass_time(2.5)
        for game, key in zip(games, keys):
            game.press(key)
        rate = bytes_a_second(games, 5, held)
        yield f"Output while digging {name}", f"{rate:,.0f} bytes/s", "12,000", rate <= 12000


BENCHMARKS = (cave, bots, ladder, skirmish, prediction, output)
