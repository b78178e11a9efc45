"""A crowded arcade, and a match's traffic. Everything is on loopback."""
import collections
import concurrent.futures
import contextlib
import itertools
import os
import random
import re
import selectors
import socket
import subprocess
import termios
import time
from collections.abc import Iterator
from pathlib import Path

from harness import PROGRAM, TESTS, Terminal, environment
from sshd import Sshd, make_key
from tools import Rows, from_proc

VISITORS, SECONDS = 100, 30


class Crowd:
    """ssh clients whose terminals only answer the question that follows each picture."""

    def __init__(self) -> None:
        self.selector = selectors.DefaultSelector()
        self.clients: dict[int, subprocess.Popen] = {}

    def add(self, command: list[str], home: Path) -> None:
        master, slave = os.openpty()
        termios.tcsetwinsize(master, (24, 80))
        self.clients[master] = subprocess.Popen(
            command, env=environment(home), stdin=slave, stdout=slave, stderr=slave
        )
        self.selector.register(master, selectors.EVENT_READ)
        while master not in self.answer(1):
            pass

    def answer(self, longest: float) -> list[int]:
        ready = [key.fd for key, _ in self.selector.select(longest)]
        for fd in ready:
            os.write(fd, b"\033[?1;2c" * os.read(fd, 65536).count(b"\033[c"))
        return ready

    def press(self, keys: bytes) -> None:
        for fd in self.clients:
            os.write(fd, keys)

    def play(self, seconds: float) -> None:
        rng, end = random.Random(1), time.monotonic() + seconds
        turns = dict.fromkeys(self.clients, 0.0)
        while (now := time.monotonic()) < end:
            self.answer(0.01)
            for fd in [fd for fd, due in turns.items() if due < now]:
                os.write(fd, rng.choice((b"s", b"sd", b"sa", b"d", b"a")))
                turns[fd] = now + 0.5 + 3 * rng.random()


def family(pid: int) -> list[int]:
    children = map(int, Path(f"/proc/{pid}/task/{pid}/children").read_text().split())
    return [member for child in children for member in (child, *family(child))]


def arcade(home: Path) -> Rows:
    block = (TESTS.parent / "examples/sshd_config.in").read_text()
    server = Sshd(home, block.replace("@bindir@", str(Path(PROGRAM).parent)))
    command, crowd = server.client(make_key(home / "key")), Crowd()
    try:
        first = Terminal(command, environment(home))
        first.see("Choose its name")
        first.press("ada\rq")
        first.exit_status()
        first.close()
        for _ in range(VISITORS):
            crowd.add(command, home)
        crowd.press(b"1 ")
        crowd.play(SECONDS)
        memory = {True: 0, False: 0}
        for pid in family(server.process.pid):
            is_game = Path(f"/proc/{pid}/comm").read_text() == "prospector\n"
            memory[is_game] += from_proc(pid, "smaps_rollup", r"\nPss:\s+(\d+)") // VISITORS
        crowd.press(b"\x03")
        while any(client.poll() is None for client in crowd.clients.values()):
            crowd.answer(0.1)
    finally:
        for client in crowd.clients.values():
            client.kill()
        server.close()
    played = re.findall(
        r"(\d+) frames, (\d+) late", (home / ".local/share/prospector/arcade/log").read_text()
    )
    frames, late = (sum(int(row[column]) for row in played) for column in (0, 1))
    figures = f"{100 * late / frames:.2f}% of {frames:,}"
    met = 100 * late < frames and len(played) == VISITORS
    yield f"Late frames with {len(played)} visitors through sshd", figures, "under 1%", met
    figures = f"{memory[True]:,} KiB, and {memory[False]:,} for its sshd and shell"
    yield "Memory for each", figures, "", True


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


BENCHMARKS = (arcade, traffic, bad_clients)
