"""Measures an arcade with many visitors at once, on loopback."""
import collections
import os
import random
import re
import selectors
import signal
import subprocess
import termios
import time
from collections.abc import Callable
from pathlib import Path

from harness import PROGRAM, environment
from sshd import Sshd, as_installed, make_key
from measuring import Rows, cpu_seconds, from_proc

VISITORS, SECONDS = int(os.environ.get("VISITORS", 300)), 30
CARD = re.compile(rb"Retry")  # every card that stops the game offers it
PLAY_PETE = b"\033[B\r\033[H\r"  # the second row of the main menu, and then Play
PAUSE = b"\033"
MENU_PICTURES = 10  # more than each visitor is sent before and after the play

Login = tuple[list[str], dict[str, str]]  # a command, and its environment


class Crowd:
    """Terminals that only answer the questions that follow pictures, and go on from cards."""

    def __init__(self) -> None:
        self.selector = selectors.DefaultSelector()
        self.clients: dict[int, subprocess.Popen] = {}
        self.at_a_card: set[int] = set()
        self.ptys: list[int] = []

    def add(self, command: list[str], env: dict[str, str]) -> None:
        master, slave = os.openpty()
        self.ptys += [master, slave]
        termios.tcsetwinsize(master, (24, 80))
        self.clients[master] = subprocess.Popen(
            command, env=env, stdin=slave, stdout=slave, stderr=slave, start_new_session=True
        )
        self.selector.register(master, selectors.EVENT_READ)
        while master not in self.answer(1):
            pass

    def answer(self, longest: float) -> list[int]:
        ready = [key.fd for key, _ in self.selector.select(longest)]
        for fd in ready:
            data = os.read(fd, 65536)
            if questions := data.count(b"\033[c"):
                os.write(fd, b"\033[?1;2c" * questions)
            if len(data) > 300 and CARD.search(data):
                self.at_a_card.add(fd)
        return ready

    def play(self, seconds: float) -> None:
        """They begin over the first two seconds, so that their frames are not all due together."""
        rng, start = random.Random(1), time.monotonic()
        turns = {fd: start + 2 * rng.random() for fd in self.clients}
        keys = dict.fromkeys(self.clients, PLAY_PETE)
        looked_at = 0.0
        while (now := time.monotonic()) < start + seconds:
            self.answer(0.01)
            if now - looked_at < 0.005:
                continue
            looked_at = now
            for fd in [fd for fd, due in turns.items() if due < now]:
                first = keys.pop(fd, b"\r" if fd in self.at_a_card else b"")
                os.write(fd, first + rng.choice((b"s", b"sd", b"sa", b"d", b"a")))
                self.at_a_card.discard(fd)
                turns[fd] = now + 0.5 + 2 * rng.random()

    def pause(self) -> None:
        """Stops the games, so that they count no frames while the rest is measured."""
        for fd in self.clients.keys() - self.at_a_card:
            os.write(fd, PAUSE)

    def leave(self) -> None:
        for game in [pid for pid in process_tree(os.getpid()) if name_of(pid) == "prospector"]:
            os.kill(game, signal.SIGTERM)
        while any(client.poll() is None for client in self.clients.values()):
            self.answer(0.1)


def process_tree(pid: int) -> list[int]:
    children = map(int, Path(f"/proc/{pid}/task/{pid}/children").read_text().split())
    return [pid, *(member for child in children for member in process_tree(child))]


def name_of(pid: int) -> str:
    return Path(f"/proc/{pid}/comm").read_text().strip()


def usage(measure: Callable[[int], float]) -> dict[str, float]:
    """Summed over the games, sshd, and the pretended visitors."""
    sums: dict[str, float] = collections.Counter()
    for pid in process_tree(os.getpid()):
        name = name_of(pid)
        sums[name if name in ("prospector", "sshd") else "clients"] += measure(pid)
    return sums


def make_account(home: Path, number: int) -> Path:
    key = make_key(home / f"key-{number}")
    public = " ".join(Path(f"{key}.pub").read_text().split()[:2])
    folder = home / f".local/share/prospector/arcade/visitors/{number}"
    folder.mkdir(parents=True)
    (folder / "key").write_text(public)
    (folder / "name").write_text(f"player{number}")
    (folder.parent.parent / "names").mkdir(exist_ok=True)
    (folder.parent.parent / f"names/player{number}").write_text(str(number))
    Path(f"{key}.auth").write_text(f"publickey {public}\n")
    return key


def crowd_in(home: Path, way: str, login: Callable[[Path], Login]) -> Rows:
    config = home / ".config/prospector"
    config.mkdir(parents=True, exist_ok=True)
    (config / "arcade").write_text(f"visitors {VISITORS}; visitors-per-address {VISITORS}")
    (config / "settings").write_text("pause-after 60")  # or a held-up game would hide its lateness
    crowd = Crowd()
    try:
        for number in range(VISITORS):
            crowd.add(*login(make_account(home, number)))
        before = usage(cpu_seconds)
        crowd.play(SECONDS)
        crowd.pause()
        after = usage(cpu_seconds)
        memory = usage(lambda pid: from_proc(pid, "smaps_rollup", r"\nPss:\s+(\d+)") / VISITORS)
        crowd.leave()
    finally:
        for client in crowd.clients.values():
            client.kill()
            client.wait()
        for fd in crowd.ptys:
            os.close(fd)
    log = (home / ".local/share/prospector/arcade/log").read_text()
    played = re.findall(r"(\d+) frames, (\d+) late, (\d+) pictures", log)
    frames, late, pictures = (sum(map(int, column)) for column in zip(*played))
    pictures -= MENU_PICTURES * len(played)
    met = 100 * late < frames and len(played) == VISITORS
    figures = f"{100 * late / frames:.2f}% of {frames:,}"
    yield f"Late frames with {len(played)} visitors {way}", figures, "under 1%", met
    rate = 50 * pictures / frames
    yield "Pictures in a second of play", f"{rate:.1f}", "15", rate >= 15
    cores = ", ".join(f"{name} {(after[name] - before[name]) / SECONDS:.2f}" for name in after)
    yield "Cores used", cores, "", True
    kib = f"{memory['prospector']:,.0f} KiB, and {memory['sshd']:,.0f} for its sshd"
    yield "Memory for each", kib, "under 1,536 KiB", memory["prospector"] < 1536


def arcade_through_sshd(home: Path) -> Rows:
    server = Sshd(home, as_installed("examples/sshd_config.in"))
    try:
        yield from crowd_in(
            home, "through sshd", lambda key: (server.client(key), environment(home))
        )
    finally:
        server.close()


def arcade_alone(home: Path) -> Rows:
    def login(key: Path) -> Login:
        return [PROGRAM, "arcade"], environment(home, SSH_USER_AUTH=f"{key}.auth")

    yield from crowd_in(home, "on ptys", login)


BENCHMARKS = (arcade_through_sshd, arcade_alone)
