"""Runs real terminals on a virtual X display, types into them, and reads pictures."""
import os
import signal
import subprocess
import time

from harness import TIMEOUT, environment

# By their place on the keyboard, named for what they type on a US one.
KEY_CODES = {
    **dict(zip("1234567890-=", range(10, 22))),
    **dict(zip("qwertyuiop", range(24, 34))),
    **dict(zip("asdfghjkl", range(38, 47))),
    **dict(zip("zxcvbnm,./", range(52, 62))),
    **{"esc": 9, "enter": 36, "ctrl": 37, "shift": 50, "alt": 64, "space": 65, "up": 111},
}


def wait_for(condition, what):
    deadline = time.monotonic() + TIMEOUT
    while not (result := condition()):
        if time.monotonic() > deadline:
            raise AssertionError(f"gave up waiting for {what()}")
        time.sleep(0.02)
    return result


class Picture:
    """Rows of red, green and blue bytes, from anything that ImageMagick reads."""

    def __init__(self, data):
        command = ["convert", "-", "-coalesce", "-delete", "0--2", "-alpha", "off"]
        command = command if data[:3] == b"GIF" else ["convert", "-", "-alpha", "off"]
        ppm = subprocess.check_output([*command, "-depth", "8", "ppm:-"], input=data)
        _, size, _, pixels = ppm.split(b"\n", 3)
        self.width, self.height = map(int, size.split())
        step = 3 * self.width
        self.rows = [pixels[at : at + step] for at in range(0, len(pixels), step)]

    def in_percent(self):
        """Rounds each colour as sixel does."""
        table = bytes((level * 100 + 127) // 255 for level in range(256))
        self.rows = [row.translate(table) for row in self.rows]
        return self

    def holds(self, rows):
        middle = len(rows) // 2
        for y, row in enumerate(self.rows):
            x = row.find(rows[middle]) if y >= middle else -1
            if (
                x >= 0
                and [r[x : x + len(rows[0])] for r in self.rows[y - middle :][: len(rows)]] == rows
            ):
                return True
        return False


class Desktop:
    def __init__(self, home):
        self.home, self.terminal = home, None
        reader, writer = os.pipe()
        self.server = subprocess.Popen(
            ["Xvfb", "-displayfd", str(writer), "-nolisten", "tcp", "-noreset"]
            + ["-screen", "0", "1600x1000x24"],
            pass_fds=[writer],
            stderr=subprocess.DEVNULL,
        )
        os.close(writer)
        with os.fdopen(reader) as pipe:
            self.env = environment(home, DISPLAY=f":{pipe.readline().strip()}")

    def run(self, *command):
        done = subprocess.run([*map(str, command)], env=self.env, capture_output=True)
        return done.stdout

    def open(self, command):
        self.close_terminal()
        self.terminal = subprocess.Popen(
            command, env=self.env, stderr=subprocess.DEVNULL, start_new_session=True
        )
        search = ("xdotool", "search", "--onlyvisible", "--pid", self.terminal.pid)
        self.window = int(wait_for(lambda: self.run(*search), lambda: "a window").split()[0])
        self.run("xdotool", "windowfocus", "--sync", self.window)

    def kitty(self, *command, size=(80, 24)):
        self.socket = f"unix:{self.home}/kitty"
        options = {
            "allow_remote_control": "socket-only",
            "remember_window_size": "no",
            "initial_window_width": f"{size[0]}c",
            "initial_window_height": f"{size[1]}c",
            "window_border_width": "0",
            "font_family": "DejaVu Sans Mono",
        }
        words = [f"--override={name}={value}" for name, value in options.items()]
        self.open(["kitty", "--config=NONE", f"--listen-on={self.socket}", *words, *command])

    def xterm(self, *command):
        """It is a VT340, which has sixel."""
        font = ("-fa", "DejaVu Sans Mono", "-fs", "11")
        self.open(["xterm", "-ti", "vt340", "-tn", "xterm-256color", *font, "-e", *command])

    def mlterm(self, *command):
        font = ("--type=xft", "--deffont=DejaVu Sans Mono", "--fontsize=16")
        self.open(["mlterm", "--term=xterm-256color", "--sb=false", *font, "-e", *command])

    def text(self):
        return self.run("kitty", "@", f"--to={self.socket}", "get-text").decode()

    def see(self, words):
        wait_for(lambda: words in self.text(), lambda: f"{words!r} in:\n{self.text()}")

    def screenshot(self):
        return Picture(self.run("import", "-window", self.window, "ppm:-"))

    def keys(self, *chords):
        """Each is as in "ctrl+c", or has ">" before it to go down and "<" to come up."""
        for chord in chords:
            codes = [KEY_CODES[name] for name in chord.lstrip("<>").split("+")]
            steps = [("keydown", code) for code in codes] * (chord[0] != "<")
            steps += [("keyup", code) for code in reversed(codes)] * (chord[0] != ">")
            # A leading zero makes it a key's code, even where it would be a digit's name.
            self.run("xdotool", *(word for step, code in steps for word in (step, f"0{code}")))

    def close_terminal(self):
        if self.terminal and self.terminal.poll() is None:
            os.killpg(self.terminal.pid, signal.SIGTERM)
            self.terminal.wait()

    def close(self):
        self.close_terminal()
        self.server.terminate()
        self.server.wait()
