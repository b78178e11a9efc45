"""Helps the benchmarks to run the program, and to measure its time, memory and output."""
import json
import re
import subprocess
import time
from collections.abc import Iterator
from pathlib import Path

from harness import PROGRAM, Terminal, environment

Rows = Iterator[tuple[str, str, str, bool]]


def run(*words: object, script: bytes = b"") -> bytes:
    return subprocess.run(
        [PROGRAM, *map(str, words)], input=script, capture_output=True, check=True
    ).stdout


def last_state(replay: bytes) -> dict:
    return json.loads(run("replay", "--json", script=replay).splitlines()[-1])


def timed(*words: object) -> tuple[float, bytes]:
    start = time.perf_counter()
    out = run(*words)
    return time.perf_counter() - start, out


def instructions(home: Path, *words: object) -> int:
    command = [
        "valgrind",
        "--tool=callgrind",
        f"--callgrind-out-file={home}/counts",
        PROGRAM,
        *map(str, words),
    ]
    report = subprocess.run(command, capture_output=True, check=True).stderr.decode()
    return int(re.search(r"Collected : (\d+)", report)[1])


def start(home: Path, *words: object, env: dict | None = None, **link: float) -> Terminal:
    return Terminal([PROGRAM, *map(str, words)], environment(home, **(env or {})), **link)


def pass_time(seconds: float) -> None:
    end = time.monotonic() + seconds
    while (left := end - time.monotonic()) > 0:
        Terminal.exchange_all(left)


def bytes_a_second(games: list[Terminal], seconds: float, held: str = "") -> float:
    """The mean over games that are then closed. A held key is repeated, as a keyboard does it."""
    before, end = sum(len(game.output) for game in games), time.monotonic() + seconds
    while (left := end - time.monotonic()) > 0:
        for game in games:
            game.press(held)
        pass_time(min(left, 1 / 30))
    total = sum(len(game.output) for game in games) - before
    for game in games:
        game.close()
    return total / seconds / len(games)


def from_proc(pid: int, name: str, pattern: str) -> int:
    return sum(map(int, re.findall(pattern, Path(f"/proc/{pid}/{name}").read_text())))


def cpu_seconds(pid: int) -> float:
    return from_proc(pid, "schedstat", r"^(\d+)") / 1e9


def peak_kib(pid: int) -> int:
    return from_proc(pid, "status", r"VmHWM:\s+(\d+)")
