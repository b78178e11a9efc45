"""Tests the colours on a terminal whose terminfo entry has 24-bit colour."""
import re

from harness import Case, main


class DirectColour(Case):
    def test_direct_colour_gets_the_whole_palette(self):
        game = self.start_quiet_mine(env={"TERM": "xterm-direct"})
        game.until(lambda: b"48;2;140;92;44m" in game.output)
        game = self.start_quiet_mine("--colours", 256, env={"TERM": "xterm-direct"})
        game.until(lambda: re.search(rb"48[:;]2[:;]+135[:;]95[:;]0m", game.output))


main("libvterm", "terminfo:xterm-direct")
