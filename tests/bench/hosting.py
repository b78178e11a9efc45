"""A crowded arcade, and a match's traffic. Everything is on loopback."""
import os
import random
import re
import selectors
import socket
import subprocess
import termios
import time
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


def traffic(home: Path) -> Rows:
    for players in ("2", "8"):
        command = [
            PROGRAM,
            "serve",
            "--seed",
            "1",
            "--players",
            players,
            "--listen",
            f"{home}/socket",
        ]
        with subprocess.Popen(
            command, env=environment(home), stdout=subprocess.DEVNULL, stderr=subprocess.PIPE
        ) as server:
            server.stderr.readline()
            with socket.socket(socket.AF_UNIX) as client:
                client.connect(f"{home}/socket")
                client.sendall(b"prospector 1\nplay\nready\n1:up\n")
                total = 0
                for _ in range(10):
                    time.sleep(2)
                    total += len(client.recv(1 << 20))
                    client.sendall(b"ping\n1:left+fire\n")
            server.terminate()
        yield f"To each client of a match of {players}", f"{total / 20:,.0f} bytes/s", "", True


BENCHMARKS = (arcade, traffic)
