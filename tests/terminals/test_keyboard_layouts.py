"""Real kitty and xterm on the common keyboard layouts, and real mosh and GNU screen."""
import os
import re
import signal
import subprocess

from desktop import Desktop, wait_for
from harness import PROGRAM, RIGHT, Case, environment, main

QUIET_MINE = (PROGRAM, "pete", "--creatures", "0", "--goodie", "gem 46 4", "--goodie", "gem 60 4")

# A layout, and where its "?" is.
LAYOUTS = {"us": "shift+/", "de": "shift+-", "fr": "shift+m", "ru": "shift+7", "gr": "shift+/"}


class Keyboards(Case):
    def setUp(self):
        super().setUp()
        self.desktop = Desktop(self.home)
        self.addCleanup(self.desktop.close)

    def see_score(self):
        wait_for(lambda: self.live()["score"], lambda: "a score")

    def see_exit(self):
        wait_for(lambda: self.desktop.terminal.poll() is not None, lambda: "the exit")
        self.recordings()[-1].unlink()

    def quit_by_menu(self):
        self.desktop.keys("esc", "up", "enter")
        return self.desktop.terminal.poll() is not None

    def test_kitty_moves_helps_and_quits_on_every_layout(self):
        desktop = self.desktop
        for layout, question_mark in LAYOUTS.items():
            with self.subTest(layout):
                desktop.run("setxkbmap", layout)
                desktop.kitty(*QUIET_MINE)
                desktop.see("GET READY")
                self.assertNotIn("stop", desktop.text(), "the card describes latch mode")
                desktop.keys(">d")
                self.see_score()
                desktop.keys("<d", question_mark)
                desktop.see("any key shows more")
                desktop.keys("ctrl+c")
                self.see_exit()

    def test_xterm_moves_and_quits_on_other_alphabets(self):
        desktop = self.desktop
        for layout in ("ru", "gr"):
            with self.subTest(layout):
                desktop.run("setxkbmap", layout)
                desktop.open(["xterm", "-u8", "-fa", "DejaVu Sans Mono", "-e", *QUIET_MINE])
                wait_for(lambda: desktop.keys("d") or self.live()["score"], lambda: "a score")
                # There xterm sends Ctrl-C as the plain letter, so the menu is the way out.
                wait_for(self.quit_by_menu, lambda: "the exit")
                self.see_exit()


class Relays(Case):
    def play_through(self, game):
        game.see("GET READY")
        game.press(RIGHT)
        game.see(r"SCORE 110 .*MEN \d +STICKS \d+ +LEVEL 1 ")

    def start_in_mosh(self, *words):
        server = subprocess.run(
            ["mosh-server", "new", "-i", "127.0.0.1", "-c", "256", "--", *QUIET_MINE, *words],
            env=environment(self.home, MOSH_SERVER_NETWORK_TMOUT="120"),
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
        )
        pid = int(re.search(r"pid = (\d+)", server.stderr)[1])
        self.addCleanup(os.kill, pid, signal.SIGTERM)
        port, key = re.search(r"MOSH CONNECT (\d+) (\S+)", server.stdout).groups()
        env = {"MOSH_KEY": key, "MOSH_PREDICTION_DISPLAY": "never"}
        return self.terminal(["mosh-client", "127.0.0.1", port], env=env)

    def test_in_mosh(self):
        game = self.start_in_mosh()
        game.see("┌────")
        self.play_through(game)

    def test_runs_of_ascii_are_whole_in_mosh(self):
        game = self.start_in_mosh("--glyphs", "ascii", "--colours", "none")
        game.see(r"\+-{8}")
        game.see(":{12}")
        self.play_through(game)

    def test_in_gnu_screen(self):
        (self.home / "sockets").mkdir(mode=0o700)
        command = ["screen", "-U", "-c", "/dev/null", *QUIET_MINE]
        game = self.terminal(command, env={"SCREENDIR": str(self.home / "sockets")})
        self.addCleanup(game.exit_status)
        self.addCleanup(game.press, "\x03")
        self.play_through(game)


main("libvterm", "Xvfb", "kitty", "xterm", "xdotool", "setxkbmap", "mosh-server", "screen")
