"""Tests the keys in real kitty and xterm, on the common keyboard layouts."""

from desktop import Desktop, wait_for
from harness import PROGRAM, Case, main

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
                desktop.see("Get ready")
                self.assertNotIn("Stop", desktop.text(), "the card describes latch mode")
                desktop.keys(">d")
                self.see_score()
                desktop.keys("<d", question_mark)
                desktop.see("How to play")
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


main("libvterm", "Xvfb", "kitty", "xterm", "xdotool", "setxkbmap")
