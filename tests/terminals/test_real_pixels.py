"""Compares the bitmaps that real terminals show with exported pictures."""
import fcntl
import os
import shlex
import struct
import termios

from desktop import Desktop, Picture, wait_for
from harness import PROGRAM, Case, main

# Window sizes in pixels, at which the games are enlarged by a whole number, as an export is.
WINDOWS = {2: (660, 560), 3: (990, 760)}
SCRIPTS = (
    "seed 3; level 10; down 20; right 70; fire; down 8; left 30",
    "game dan; seed 1; down 2; right 2; fire; down",
    "game tunneler; map classic; down 30; right+fire 20",
)


class AnyTerminal:
    """The tests for every terminal. A subclass says which to open, and whether it uses sixel."""

    def setUp(self):
        super().setUp()
        self.desktop = Desktop(self.home)
        self.addCleanup(self.desktop.close)
        self.exports = {}

    def open_shell(self, script):
        """The script starts once the window has its size."""
        name, go = self.home / "tty", self.home / "go"
        name.unlink(missing_ok=True)
        go.unlink(missing_ok=True)
        os.mkfifo(go)
        script = f"set -m; tty >{name}; read line <{go}; {script}"
        getattr(self.desktop, self.program)("sh", "-c", script)
        self.tty = wait_for(lambda: name.exists() and name.read_text().strip(), lambda: "a shell")
        self.resize(2)
        go.write_text("\n")

    def window_size(self):
        """The rows, the columns, and the width and height in pixels."""
        tty = os.open(self.tty, os.O_RDONLY | os.O_NOCTTY)
        size = struct.unpack("4H", fcntl.ioctl(tty, termios.TIOCGWINSZ, bytes(8)))
        os.close(tty)
        return size

    def resize(self, scale):
        self.scale, (width, height) = scale, WINDOWS[scale]
        self.desktop.run("xdotool", "windowsize", self.desktop.window, width, height)
        wait_for(lambda: 0 <= width - self.window_size()[2] < 20, self.window_size)

    def screenshot(self):
        picture = self.desktop.screenshot()
        return picture.in_percent() if self.uses_sixel else picture

    def export(self, replay):
        """The picture that fits the window, without the rows that the viewer's bar may cover."""
        rows, columns, width, height = self.window_size()
        across, down = width // columns * columns, height // rows * (rows - self.uses_sixel)
        size = f"{across // (4 * self.scale)}x{down // (8 * self.scale)}"
        if (replay, size) not in self.exports:
            path = self.home / "export.png"
            words = ("--scale", self.scale, "--size", size, "--output", path)
            self.run_program("export", replay, *words)
            picture = Picture(path.read_bytes())
            picture = picture.in_percent() if self.uses_sixel else picture
            self.exports[replay, size] = picture.rows[20 * self.scale : -20 * self.scale]
        return self.exports[replay, size]

    def shows(self, replay):
        return self.screenshot().holds(self.export(replay))

    def watch(self, replay, *words):
        return shlex.join([PROGRAM, "watch", *words, replay])

    def test_the_screen_equals_the_exported_png_after_scrolling(self):
        for number, script in enumerate(SCRIPTS):
            with self.subTest(script):
                replay = self.write(f"replay{number}", script + "\n")
                self.open_shell(self.watch(replay, "--graphics", "on"))
                wait_for(lambda: self.shows(replay), lambda: "the exported picture")

    def test_it_is_chosen_by_asking(self):
        replay = self.write("replay", "seed 3; right 1\n")
        self.open_shell(f"{self.watch(replay)}; while [ $? -gt 128 ]; do fg; done")
        # A busy machine passes for a slow link. Coming back from a suspension asks again.
        wait_for(
            lambda: any(self.shows(replay) for _ in range(4)) or self.desktop.keys("ctrl+z"),
            lambda: "the exported picture",
        )

    def test_a_menu_resizing_suspending_and_leaving_are_clean(self):
        desktop, replay = self.desktop, self.write("replay", "seed 3; right 50\n")

        def has_pixels():
            return any(len(set(row)) > 8 for row in self.screenshot().rows[400:])

        self.open_shell(f"{self.watch(replay, '--graphics', 'on')}; read line; fg; read line")
        wait_for(lambda: self.shows(replay), lambda: "the first picture")
        desktop.keys("enter")
        wait_for(lambda: not self.shows(replay), lambda: "the menu")
        desktop.keys("esc")
        wait_for(lambda: self.shows(replay), lambda: "the picture with no trace of the menu")
        self.resize(3)
        for key in ("ctrl+z", "ctrl+c"):
            wait_for(lambda: self.shows(replay), lambda: f"the picture before {key}")
            self.assertTrue(has_pixels())
            desktop.keys(key)
            wait_for(lambda: not has_pixels(), lambda: f"a clear window after {key}")
            desktop.keys("enter")


class Kitty(AnyTerminal, Case):
    program, uses_sixel = "kitty", False


class Xterm(AnyTerminal, Case):
    program, uses_sixel = "xterm", True


class Mlterm(AnyTerminal, Case):
    program, uses_sixel = "mlterm", True


main("libvterm", "Xvfb", "kitty", "xterm", "mlterm", "xdotool", "import")
