"""Tunneler: its maps, its bots and its output."""
import statistics
from pathlib import Path

from tools import Rows, bytes_a_second, instructions, last_state, pass_time, run, start, timed

FRAMES_A_SECOND = 18.2
HALF_AN_HOUR = 32760


def cave(home: Path) -> Rows:
    words = ("cave", "--format", "pbm", "--size")
    counts = [instructions(home, *words, "1000x500", "--seed", seed) / 1e6 for seed in range(1, 21)]
    figures = f"{statistics.mean(counts):.1f} million; worst of 20 seeds {max(counts):.1f}"
    yield "Instructions for a 1000x500 cave", figures, "55 million", max(counts) <= 55

    def seconds(size: str) -> float:
        return (
            sum(min(timed(*words, size, "--seed", seed)[0] for _ in range(5)) for seed in (1, 2, 3))
            / 3
        )

    for small, large in (("1000x500", "3162x1581"), ("2591x1295", "8192x4096")):
        short, long = seconds(small), seconds(large)
        figures = f"{1000 * short:.0f} to {1000 * long:.0f} ms, {long / short:.1f} times"
        yield f"Ten times the area, from {small}", figures, "12 times", long <= 12 * short


def match(seed: int, bots: str) -> dict:
    return last_state(
        run("auto", "tunneler", "--seed", seed, "--bots", bots, "--frames", HALF_AN_HOUR)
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
    for strong, weak, target in (
        ("hard", "easy", 16),
        ("hard", "normal", 0),
        ("normal", "easy", 0),
    ):
        orders = (f"{strong},{weak}", f"{weak},{strong}")
        wins = sum(match(seed, orders[seed % 2])["winner"] == 1 + seed % 2 for seed in range(1, 21))
        yield f"Wins of {strong} against {weak}", f"{wins} of 20", str(target or ""), wins >= target
    seconds, replay = timed(
        "auto", "tunneler", "--seed", 1, "--players", 8, "--frames", HALF_AN_HOUR
    )
    share = 100 * seconds * FRAMES_A_SECOND / last_state(replay)["frame"]
    yield "Eight bots", f"{share:.2f}% of a core", "under 5%", share < 5


def output(home: Path) -> Rows:
    for name, keys in (
        ("straight", "wsad"),
        ("diagonally", "qezc"),
        ("and firing", ("w ", "d ", "e ", "z ")),
    ):
        games = [start(home, "tunneler", "--seed", 1, "--map", "classic") for _ in keys]
        for game, key in zip(games, keys):
            game.see("GET READY")
            game.press("s" if key[0] in "szc" else "w")
        pass_time(2.5)
        for game, key in zip(games, keys):
            game.press(key)
        rate = bytes_a_second(games, 5)
        yield f"Output while digging {name}", f"{rate:,.0f} bytes/s", "12,000", rate <= 12000


BENCHMARKS = (cave, bots, output)
