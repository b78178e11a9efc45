"""Tests play inside real mosh, GNU screen and tmux."""
import os
import re
import signal
import subprocess

from harness import PROGRAM, RIGHT, Case, environment, main, run

QUIET_MINE = (PROGRAM, "pete", "--creatures", "0", "--goodie", "gem 46 4", "--goodie", "gem 60 4")


class MoshScreenAndTmux(Case):
    def play_through(self, game):
        game.see("Get ready")
        game.press(RIGHT)
        game.see(r"Dynamite \d+ +Found 2/2 +Score 110 +Level 1 ")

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

    def test_in_tmux(self):
        tmux = ["tmux", "-S", str(self.home / "socket"), "-f", "/dev/null", "-u"]
        self.addCleanup(subprocess.run, [*tmux, "kill-server"], capture_output=True)
        game = self.terminal([*tmux, "new-session", f"'{PROGRAM}' pete --goodie 'gem 60 4'"])
        game.see("Get ready")
        game.press(RIGHT)
        game.see("Score 55")
        self.assertIn("Score", game.screen.line(21))

    def test_the_title_of_a_tmux_pane_is_kept(self):
        """Over SSH, neither TERM nor TMUX need say that the game is inside tmux."""
        tmux = ["tmux", "-S", str(self.home / "socket"), "-f", "/dev/null", "-u"]
        self.addCleanup(subprocess.run, [*tmux, "kill-server"], capture_output=True)
        script = r"printf '\033]2;my work\a'; unset TMUX; TERM=xterm-256color"
        game = self.terminal([*tmux, "new-session", f"{script} '{PROGRAM}' dan"])
        game.see("Get ready")
        self.assertEqual(run([*tmux, "display", "-p", "#{pane_title}"]).stdout, b"my work\n")


main("libvterm", "mosh-server", "screen", "tmux")
