"""Measures a match's traffic, and its server's pace among bad clients, on loopback."""
import collections
import concurrent.futures
import contextlib
import itertools
import re
import socket
import subprocess
import time
from collections.abc import Iterator
from pathlib import Path

from harness import PROGRAM, environment
from measuring import Rows, from_proc


@contextlib.contextmanager
def match_of(home: Path, players: int) -> Iterator[tuple[subprocess.Popen, socket.socket]]:
    """A server, and one client that has started a match against bots."""
    command = [PROGRAM, *f"serve --seed 1 --players {players} --listen".split(), f"{home}/socket"]
    log = home / "log"
    with log.open("w") as out:
        server = subprocess.Popen(command, env=environment(home), stdout=out, stderr=out)
    try:
        while "listening" not in log.read_text() and server.poll() is None:
            time.sleep(0.01)
        with socket.socket(socket.AF_UNIX) as client:
            client.connect(f"{home}/socket")
            client.sendall(b"prospector 1\nplay\nready\n1:up\n")
            yield server, client
    finally:
        server.terminate()
        server.wait()


def traffic(home: Path) -> Rows:
    for players in (2, 8):
        with match_of(home, players) as (_, client):
            total = 0
            for _ in range(10):
                time.sleep(2)
                total += len(client.recv(1 << 20))
                client.sendall(b"ping\n1:left+fire\n")
        yield f"To each client of a match of {players}", f"{total / 20:,.0f} bytes/s", "", True


def misbehave(home: Path, until: float) -> int:
    """Connects again and again, and returns how often. Silent ones are left to the server."""
    offences = (
        b"",
        b"\xff\0junk",
        b"x" * 60000,
        b"prospector 1\nwatch\n" + b"ping\n" * 9000,
        b"prospector 1\nwatch\n1:fire\n",
    )
    peers, count = collections.deque(), 0
    while time.monotonic() < until:
        peers.append(socket.socket(socket.AF_UNIX))
        peers[-1].connect(f"{home}/socket")
        with contextlib.suppress(ConnectionError):
            peers[-1].sendall(offences[count % len(offences)])
        count += 1
        if len(peers) > 600:
            peers.popleft().close()
    for peer in peers:
        peer.close()
    return count


def frame_times(client: socket.socket, until: float) -> list[float]:
    times = []
    while time.monotonic() < until:
        frames = re.findall(rb"(?m)^(?:\d:|wait)", client.recv(1 << 20))
        times += [time.monotonic()] * len(frames)
        client.sendall(b"ping\n" if frames else b"")
    return times


def bad_clients(home: Path) -> Rows:
    with match_of(home, 8) as (server, client), concurrent.futures.ThreadPoolExecutor() as pool:
        frame_times(client, time.monotonic() + 3)
        memory = []
        for seconds in (2, 20):  # the first round is to let the memory settle
            until = time.monotonic() + seconds
            connections = pool.submit(misbehave, home, until)
            times = frame_times(client, until)
            count = connections.result()
            memory.append(from_proc(server.pid, "status", r"VmRSS:\s+(\d+)"))
    pace = (len(times) - 1) / (times[-1] - times[0])
    gap = 1000 * max(after - before for before, after in itertools.pairwise(times))
    figures = f"{pace:.1f} frames/s, longest gap {gap:.0f} ms"
    yield f"A match among {count:,} bad connections", figures, "18.2", abs(pace - 18.2) < 0.1
    growth = memory[1] - memory[0]
    yield "Its server's memory", "{:,} KiB, then {:,}".format(*memory), "flat", growth < 1024


BENCHMARKS = (traffic, bad_clients)
