"""Measures what play costs on an 80x24 terminal, as xterm-256color in UTF-8."""
import itertools
import math
import random
import re
import statistics
import termios
import time
from pathlib import Path

from harness import DOWN, ESC, HOME, LEFT, PROGRAM, RIGHT, Terminal, environment
from measuring import Rows, bytes_a_second, cpu_seconds, from_proc, pass_time, peak_kib, run, start

PICTURE_END = b"\033[c"  # over any connection that has a delay
COLOURS = ("256", "24-bit")


def started(home: Path, keys: str, *words: object) -> list[Terminal]:
    games = [start(home, "pete", "--seed", seed, *words) for seed in (1, 2, 3)]
    for game in games:
        game.see("Get ready")
    for game in games:
        game.press(keys)
    return games


def scrolling_rate(home: Path, *words: object) -> float:
    rates = []
    for way in (LEFT, RIGHT):
        games = started(home, DOWN, *words)
        pass_time(1.3)
        for game in games:
            game.press(way)
        pass_time(1.9)
        rates.append(bytes_a_second(games, 3.5))
    return statistics.mean(rates)


def scrolling(home: Path) -> Rows:
    for colours, most in zip(COLOURS, (7706, 7971)):
        rate = scrolling_rate(home, "--colours", colours)
        yield (
            f"Output while digging and scrolling, {colours}",
            f"{rate:,.0f} bytes/s",
            f"{most:,}",
            rate <= most,
        )


def flood(home: Path) -> Rows:
    for colours in COLOURS:
        games = started(home, "x", "--colours", colours)
        pass_time(6.5)
        rate = bytes_a_second(games, 5.5)
        yield (
            f"Output standing still in the flood, {colours}",
            f"{rate:,.0f} bytes/s",
            "1,000",
            rate <= 1000,
        )


def idle(home: Path) -> Rows:
    title, paused, dan = start(home), start(home, "pete"), start(home, "dan")
    paused.see("Get ready")
    paused.press(ESC)
    pass_time(120)
    for name, game in (
        ("The title after two minutes", title),
        ("Paused", paused),
        ("Dan, idle", dan),
    ):
        switches = r"ctxt_switches:\s+(\d+)"
        before = len(game.output), from_proc(game.process.pid, "status", switches)
        pass_time(5)
        output = len(game.output) - before[0]
        wakes = from_proc(game.process.pid, "status", switches) - before[1]
        yield f"{name}, over 5 s", f"{output} bytes, {wakes} wake-ups", "none", output == wakes == 0
    peak = peak_kib(title.process.pid)
    yield "Peak memory of the title with its bot", f"{peak:,} KiB", "5,225", peak <= 5225
    for game in (title, paused, dan):
        game.close()


def latency(home: Path) -> Rows:
    """At level 10 Pete steps in every frame, and frames count from the first key."""
    rng, delays = random.Random(1), []
    for _ in range(8):
        game = start(
            home, "pete", "--level", 10, "--keys", "step", "--creatures", 0, "--goodie", "gem 88 21"
        )
        game.see("Get ready")
        first_frame = time.monotonic()
        game.press("x")
        for key, facing in [(LEFT, "╲"), (RIGHT, "╱")] * 19:
            pass_time(0.13 + 0.02 * rng.random())
            sent, seen = time.monotonic(), len(game.output)
            game.press(key)
            game.until(lambda: facing.encode() in game.output[seen:])
            step = first_frame + 0.02 * math.ceil((sent - first_frame) / 0.02)
            delays.append(1000 * (time.monotonic() - step))
        game.close()
    worst = statistics.quantiles(delays, n=100)[98]
    yield "Key to picture beyond Pete's step, 99th percentile", f"{worst:.1f} ms", "20", worst <= 20


def leaving(home: Path) -> Rows:
    def stop_reading(game: Terminal) -> None:
        termios.tcflow(game.slave, termios.TCOOFF)
        pass_time(0.2)

    def stop_answering(game: Terminal) -> None:
        game.answering = False

    def terminate(game: Terminal) -> None:
        game.process.terminate()

    for name, steps in (
        ("Ctrl-C", [lambda game: game.press("\x03")]),
        ("SIGTERM", [terminate]),
        ("a hang-up", [Terminal.hang_up]),
        ("SIGTERM with no answers", [stop_answering, terminate]),
        ("SIGTERM with output blocked", [stop_reading, terminate]),
    ):
        worst = 0.0
        for game in started(home, DOWN):
            pass_time(0.5)
            for step in steps:
                begun = time.monotonic()
                step(game)
            game.exit_status()
            worst = max(worst, 1000 * (time.monotonic() - begun))
            game.close()
        yield f"Saving and leaving after {name}", f"{worst:.0f} ms", "1,000", worst <= 1000


def level_16(home: Path) -> Path:
    (home / "16").write_bytes(run("auto", "pete", "--seed", 1, "--level", 16, "--mines", 1))
    return home / "16"


def slow_link(home: Path) -> Rows:
    """A picture's age is greatest just before the next one is complete."""
    game = start(home, "watch", level_16(home), speed=7000, delay=0.15)
    pictures, send = [], game.down.send

    def note(data: bytes) -> None:
        send(data)
        if PICTURE_END in data:
            pictures.append((time.monotonic(), game.down.free_at + game.down.delay))

    game.down.send = note
    pass_time(3)
    pictures.clear()
    pass_time(24)
    game.close()
    lags = [1000 * (arrives - drawn) for (drawn, _), (_, arrives) in itertools.pairwise(pictures)]
    delays = [1000 * (arrives - drawn) for drawn, arrives in pictures]
    figures = f"{max(delays):.0f} ms at worst, median {statistics.median(delays):.0f}"
    yield "A picture's delay at 56 kbit/s and 150 ms", figures, "under 150 + 300", max(delays) < 450
    early, late = statistics.median(lags[: len(lags) // 3]), statistics.median(
        lags[-len(lags) // 3 :]
    )
    figures = f"{max(lags):.0f} ms at worst; "
    figures += f"median {early:.0f} early, {late:.0f} late; {len(lags) / 24:.0f} pictures/s"
    yield "Its age when the next is complete", figures, "under 150 + 300, not growing", max(
        lags
    ) < 450 and late < early + 50


def far_link(home: Path) -> Rows:
    replay = level_16(home)
    games = [start(home, "watch", replay, delay=delay) for delay in (0.02, 0.15)]
    pass_time(2)
    before = [len(game.output) for game in games]
    pass_time(15)
    near, far = (
        len(re.findall(rb"[^c]\033\[c", game.output[at:])) / 15 for game, at in zip(games, before)
    )
    for game in games:
        game.close()
    yield (
        "Pictures a second at 150 ms, and at 20 ms",
        f"{far:.1f} and {near:.1f}",
        "the same",
        far >= 0.98 * near,
    )


def first_screen_ms(home: Path, command: list[str]) -> float:
    begun = time.monotonic()
    game = Terminal(command, environment(home))
    game.until(lambda: re.sub(rb"\033(\[[0-?]*[ -/]*[@-~]|[()].|.)|[\0- ]", b"", game.output))
    taken = time.monotonic() - begun
    game.close()
    return 1000 * taken


def rivals(home: Path) -> Rows:
    plays = {
        "prospector": (
            [PROGRAM],
            [DOWN, "\r", HOME + "\r", HOME, DOWN, ""],
            [RIGHT] * 9 + [DOWN] + [LEFT] * 30,
        ),
        "moon-buggy": (["moon-buggy"], [" "], [" ", "a"]),
        "ninvaders": (["ninvaders"], [" "], [LEFT, " ", RIGHT, " "]),
        "vitetris": (["vitetris"], ["\r", "\r", "\r"], [LEFT, RIGHT, "\033[A"]),
    }
    found = {}
    for name, (command, opening, keys) in plays.items():
        first = statistics.median(first_screen_ms(home, command) for _ in range(21))
        game = Terminal(command, environment(home))
        for key in ["", *opening]:
            game.press(key)
            pass_time(0.6)
        if name == "prospector":
            game.see("Esc Pause")
            game.see_no("Get ready")
        size, cpu = len(game.output), cpu_seconds(game.process.pid)
        for key in itertools.islice(itertools.cycle(keys), 32):
            game.press(key)
            pass_time(0.25)
        cpu = 100 * (cpu_seconds(game.process.pid) - cpu) / 8
        found[name] = cpu, peak_kib(game.process.pid), first, (len(game.output) - size) / 8
        game.close()
    ours = found["prospector"]
    met = (
        ours[0] <= 0.6 * found["moon-buggy"][0]
        and ours[1] < 4096
        and ours[2] <= 2 * found["moon-buggy"][2]
    )
    for name, figures in found.items():
        target = "0.6 of moon-buggy's CPU; 4,096 KiB; twice its start" if figures is ours else ""
        text = "{:.2f}% CPU, {:,} KiB, first screen {:.1f} ms, {:,.0f} bytes/s".format(*figures)
        yield f"In play: {name}", text, target, met or figures is not ours


BENCHMARKS = (scrolling, flood, latency, leaving, slow_link, far_link, rivals, idle)
