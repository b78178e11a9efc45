"""Runs the real program for tests: on pipes, or on a pty behind a simulated network link."""
import collections
import concurrent.futures
import fcntl
import json
import os
import re
import select
import shutil
import struct
import subprocess
import sys
import tempfile
import termios
import time
import unittest
from pathlib import Path

import emulator

TESTS = Path(__file__).resolve().parent.parent
PROGRAM = os.environ.get("PROSPECTOR", str(TESTS.parent / "build/prospector"))
# In seconds. Only a failing test waits this long.
TIMEOUT = int(os.environ.get("PROSPECTOR_TIMEOUT", 60))
UP, DOWN, RIGHT, LEFT, ESC = "\033[A", "\033[B", "\033[C", "\033[D", "\033"
HOME = "\033[H"  # no menu uses this key
REACTION_TIME = 0.3  # in seconds, as in src/ui/stale_keys.c
MOUSE_MODES = (1000, 1002, 1006)
LONGEST_LIST = 50
SELECTED_ROW = r"(?m)(?:^|[│|]) *[►>] (\w[^│|\n]*)"
BEGIN_PICTURE, END_PICTURE = b"\033[?2026h", b"\033[?2026l"
os.environ["PATH"] += f":/usr/sbin:/usr/games:{Path(PROGRAM).parent}/tools/bin"


def main(*tools):
    """Runs the file's tests. If one of these tools is missing, it says so and skips them all."""
    for tool in tools:
        if tool == "libvterm":
            found = emulator.VTERM
        elif tool.startswith("terminfo:"):
            found = subprocess.run(["infocmp", tool.split(":")[1]], capture_output=True).stdout
        elif tool.endswith("_wrapper"):
            found = subprocess.run(["pkg-config", tool]).returncode == 0
        else:
            found = shutil.which(tool)
        if not found:
            message = f"skipping {Path(sys.argv[0]).name}: {tool} is missing\n".encode()
            os.write(9 if Path("/dev/fd/9").exists() else 2, message)
            sys.exit(1 if os.environ.get("PROSPECTOR_NO_SKIPS") else 77)
    unittest.main()


def environment(home, **changes):
    """The environment for the program. A variable that is changed to None is left out."""
    base = {"PATH": os.environ["PATH"], "HOME": str(home), "TERM": "xterm-256color"}
    # Curses keeps some memory until exit, so leaks are looked for only where it is not used.
    merged = {**base, "LANG": "C.UTF-8", "ASAN_OPTIONS": "detect_leaks=0", **changes}
    return {name: value for name, value in merged.items() if value is not None}


def label_of(row):
    """A row of a list without its value, which may change at any time."""
    return row.split("  ")[0]


class LinkDirection:
    """One direction of a link, with a delay and perhaps a limited speed."""

    def __init__(self, delay=0.0, bytes_a_second=None):
        self.delay, self.speed = delay, bytes_a_second
        self.queue, self.free_at = collections.deque(), 0.0

    def send(self, data):
        size = 64 if self.speed else len(data) or 1
        for start in range(0, len(data), size):
            piece = data[start : start + size]
            self.free_at = max(self.free_at, time.monotonic())
            self.free_at += len(piece) / self.speed if self.speed else 0
            self.queue.append((self.free_at + self.delay, piece))

    def arrived(self):
        pieces = []
        while self.queue and self.queue[0][0] <= time.monotonic():
            pieces.append(self.queue.popleft()[1])
        return b"".join(pieces)

    def due(self):
        return self.queue[0][0] if self.queue else float("inf")


class Terminal:
    """A program on a pty. All open terminals are kept going while any one is waited on."""

    open = []

    def __init__(self, command, env, size=(80, 24), kitty=False, delay=0.0, speed=None, **popen):
        self.master, self.slave = os.openpty()
        os.set_blocking(self.master, False)
        self.screen = emulator.Emulator(*size)
        self.graphics, self.unparsed, self.images = popen.pop("graphics", False), b"", set()
        self.unfinished_picture = b""
        self.has_sixel = popen.pop("sixel", False)
        # A cell's size in pixels, as the pty gives it, and the terminal's replies about sizes.
        self.cell, self.size_replies = popen.pop("cell", (9, 18)), popen.pop("size_replies", {})
        self.resize(*size)
        self.modes = termios.tcgetattr(self.slave)
        self.output, self.kitty = bytearray(), 31 if kitty is True else kitty  # flags it takes
        self.kitty_flags = [0]
        self.reading, self.answering = True, popen.pop("answering", True)
        self.down, self.up = LinkDirection(delay / 2, speed), LinkDirection(delay / 2)
        before_exec = popen.pop("before_exec", lambda: None)

        def attach():
            fcntl.ioctl(self.slave, termios.TIOCSCTTY, 0)
            before_exec()

        streams = {"stdin": self.slave, "stdout": self.slave, "stderr": self.slave, **popen}
        self.process = subprocess.Popen(
            command, env=env, start_new_session=True, preexec_fn=attach, **streams
        )
        Terminal.open.append(self)

    def resize(self, columns, rows):
        self.screen.resize(columns, rows)
        fcntl.ioctl(
            self.master,
            termios.TIOCSWINSZ,
            struct.pack("4H", rows, columns, self.cell[0] * columns, self.cell[1] * rows),
        )

    def press(self, keys):
        self.up.send(keys.encode())
        self.exchange()

    def answer_kitty(self, data):
        replies = b""
        for kind, flags in re.findall(rb"\033\[([?<>])(\d*)u", data) if self.kitty else ():
            if kind == b"?":
                replies += b"\033[?%du" % self.kitty_flags[-1]
            elif kind == b">":
                self.kitty_flags.append(int(flags) & self.kitty)
            else:
                self.kitty_flags = self.kitty_flags[:-1] or [0]
        return replies

    def take_graphics(self, data):
        """Returns the data without the graphics commands, which libvterm would print."""
        data = self.unparsed + data
        unfinished = re.search(rb"\033([_P][^\033]*\033?)?\Z", data)
        data, self.unparsed = (
            (data[: unfinished.start()], unfinished[0]) if unfinished else (data, b"")
        )
        for keys in re.findall(rb"\033_G([^;\033]*)", data) if self.graphics else ():
            keys = dict(pair.split(b"=") for pair in keys.split(b","))
            if keys.get(b"a") == b"q" and b"q" not in keys:
                self.up.send(b"\033_Gi=%s;OK\033\\" % keys[b"i"])
            elif b"a" not in keys and b"i" in keys:
                self.images.add(keys[b"i"])
            elif keys.get(b"d") == b"I":
                self.images.discard(keys[b"i"])
        for query, reply in self.size_replies.items():
            self.up.send(reply * data.count(query))
        return re.sub(rb"\033[_P][^\033]*\033\\", b"", data)

    def take_whole_pictures(self, data):
        """Holds back a synchronised picture until it ends, so that no test sees half of it."""
        data = self.unfinished_picture + data
        begin = data.rfind(BEGIN_PICTURE)
        cut = begin if begin > data.rfind(END_PICTURE) else len(data)
        self.unfinished_picture = data[cut:]
        return data[:cut]

    def read_card(self, pattern):
        """Waits for a card, and until it takes keys: one that comes unasked ignores the first."""
        found = self.see(pattern)
        ready_at = time.monotonic() + REACTION_TIME
        self.until(lambda: time.monotonic() > ready_at)
        self.press(HOME)
        return found

    def selected_row(self):
        return self.see(SELECTED_ROW)[1]

    def select(self, label):
        """Goes down the list to the row whose label starts so, and returns that row."""
        for _ in range(LONGEST_LIST):
            row = self.selected_row()
            if row.startswith(label):
                return row
            self.press(DOWN)
            self.until(lambda: label_of(self.selected_row()) != label_of(row), "the next row")
        raise AssertionError(f"there is no row {label!r}:\n{self.text()}")

    def choose(self, label):
        self.read_card("Enter Choose")
        self.select(label)
        self.press("\r")

    def pause_and(self, label):
        """Opens the pause menu, chooses a row, and confirms it if it is Give up."""
        self.press(ESC)
        self.see("► Resume|> Resume")
        self.choose(label)
        if label == "Give up":
            self.see("Keep playing")
            self.choose(label)

    def exchange(self):
        if self.master is None:
            return
        if self.reading and select.select([self.master], [], [], 0)[0]:
            try:
                self.down.send(os.read(self.master, 65536))
            except OSError:
                self.reading = False
        data = self.down.arrived()
        if data:
            self.output += data
            data = self.take_graphics(self.take_whole_pictures(data))
            replies = self.answer_kitty(data) + self.screen.feed(data)
            if self.has_sixel:
                replies = replies.replace(b"[?1;2c", b"[?62;4c")
            self.up.send(replies if self.answering else b"")
        typed = self.up.arrived()
        if typed:
            os.write(self.master, typed)

    @staticmethod
    def exchange_all(longest=0.02):
        live = [terminal for terminal in Terminal.open if terminal.master is not None]
        due = min([wire.due() for t in live for wire in (t.up, t.down)], default=float("inf"))
        readers = [terminal.master for terminal in live if terminal.reading]
        select.select(readers, [], [], max(0, min(longest, due - time.monotonic())))
        for terminal in live:
            terminal.exchange()

    def until(self, condition, what="a condition"):
        deadline = time.monotonic() + TIMEOUT
        while not (result := condition()):
            if time.monotonic() > deadline:
                raise AssertionError(f"gave up waiting for {what}:\n{self.text()}")
            self.exchange_all()
        return result

    def text(self):
        return self.screen.text()

    def see(self, pattern):
        return self.until(lambda: re.search(pattern, self.text()), repr(pattern))

    def see_no(self, pattern):
        self.until(lambda: not re.search(pattern, self.text()), f"no {pattern!r}")

    def repeat_until(self, keys, pattern):
        """Presses the keys again whenever the last have been read, so that none pile up."""

        def has_come():
            if re.search(pattern, self.text()):
                return True
            if not select.select([self.slave], [], [], 0)[0]:
                self.press(keys)

        self.until(has_come, repr(pattern))

    def exit_status(self):
        self.until(lambda: self.process.poll() is not None, "the exit")
        while (
            self.master is not None and self.reading and select.select([self.master], [], [], 0)[0]
        ):
            self.exchange()
        return self.process.returncode

    def mode(self, number):
        """The last setting of a DEC private mode."""
        found = re.findall(rb"\033\[\?(?:\d+;)*%d([hl])" % number, self.output)
        return found[-1] == b"h" if found else None

    def is_restored(self):
        return (
            termios.tcgetattr(self.slave) == self.modes
            and os.get_blocking(self.slave)
            and not self.images
            and self.mode(25) is not False
            and not self.mode(1049)
            and not any(map(self.mode, MOUSE_MODES))
            and not self.mode(1004)
            and not self.mode(2004)
            and self.mode(1007) is not False
            and self.output.count(b"\033[>31u") == self.output.count(b"\033[<u")
        )

    def hang_up(self):
        os.close(self.master)
        self.master = None

    def close(self):
        self.process.kill()
        self.process.wait()
        if self.master is not None:
            self.hang_up()
        os.close(self.slave)
        Terminal.open.remove(self)


def run(command, **options):
    """subprocess.run, while the open terminals go on reading and answering as real ones would."""
    with concurrent.futures.ThreadPoolExecutor(1) as pool:
        result = pool.submit(
            subprocess.run, command, capture_output=True, timeout=5 * TIMEOUT, **options
        )
        while Terminal.open and not result.done():
            Terminal.exchange_all(0.002)
        return result.result()


class Case(unittest.TestCase):
    """A test case in which each test has a home folder of its own."""

    # In memory if possible, as scores are synced to the disk.
    temporary_root = "/dev/shm" if os.access("/dev/shm", os.W_OK) else None

    def setUp(self):
        folder = tempfile.TemporaryDirectory(dir=self.temporary_root)
        self.addCleanup(folder.cleanup)
        self.home = Path(folder.name)
        self.data = self.home / ".local/share/prospector"
        self.configure()

    def configure(self, settings=""):
        """Writes the settings file, so that a busy machine does not make a game pause itself."""
        self.write(".config/prospector/settings", f"pause-after 60\nspeaker off\n{settings}")

    def write(self, name, contents):
        path = self.home / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(contents.encode() if isinstance(contents, str) else contents)
        return str(path)

    def run_program(self, *words, script="", status=0, **changes):
        done = run(
            [PROGRAM, *map(str, words)],
            input=script.encode() if isinstance(script, str) else script,
            env=environment(self.home, ASAN_OPTIONS=None, **changes),
        )
        done.out, done.err = done.stdout.decode(errors="replace"), done.stderr.decode()
        if status is not None:
            self.assertEqual(done.returncode, status, done.err)
        return done

    def state(self, script, *words):
        return json.loads(
            self.run_program("replay", "--json", *words, script=script).out.splitlines()[-1]
        )

    def terminal(self, command, env=None, **options):
        terminal = Terminal(command, environment(self.home, **(env or {})), **options)
        self.addCleanup(terminal.close)
        return terminal

    def start(self, *words, **options):
        return self.terminal([PROGRAM, *map(str, words)], **options)

    def recordings(self):
        return sorted(self.data.glob("games/*.replay"))

    def live(self):
        """The state of the newest game, from its recording."""
        files = self.recordings()
        return self.state(files[-1].read_bytes() if files else "")

    def start_quiet_mine(self, *words, **options):
        """Starts Pete in a mine with nothing in his way."""
        game = self.start("pete", "--creatures", 0, "--goodie", "nugget 88 21", *words, **options)
        game.see("Get ready")
        return game
