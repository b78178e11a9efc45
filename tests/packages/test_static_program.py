"""Runs build/prospector-static in a root folder that holds nothing else. CI runs this."""
import shutil
from pathlib import Path

from harness import DOWN, PROGRAM, Case, environment, main, run


class StaticProgram(Case):
    def setUp(self):
        super().setUp()
        shutil.copy(Path(PROGRAM).with_name("prospector-static"), self.home / "prospector")
        self.command = ["unshare", "--map-root-user", f"--root={self.home}", "/prospector"]

    def run_alone(self, *words, script=""):
        done = run([*self.command, *words], input=script.encode(), env=environment("/"))
        self.assertEqual(done.returncode, 0, done.stderr)
        return done.stdout.decode()

    def start_alone(self, *words, **env):
        return self.terminal([*self.command, *words], {"HOME": "/", **env})

    def test_it_runs_a_script_and_exports_a_gif(self):
        script = "seed 7; down 64; right 40"
        self.assertEqual(self.run_alone(script=script), self.run_program(script=script).out)
        self.run_alone("export", "-", "--output", "/clip.gif", script=script)
        self.assertEqual((self.home / "clip.gif").read_bytes()[:6], b"GIF89a")

    def test_it_plays_in_colour_and_utf8_with_no_terminfo_or_locale(self):
        for term in "xterm-256color", "tmux-256color", "xterm-unheard-of":
            game = self.start_alone("pete", "--seed", "7", TERM=term)
            game.see("─ Get ready ─")
            game.repeat_until(DOWN, "0:0[1-9]")
            self.assertIn(b"38;5;", game.output)
            game.press("\x03")
            self.assertEqual(game.exit_status(), 0)
            self.assertTrue(game.is_restored())

    def test_it_serves_a_match_and_joins_it(self):
        server = self.start_alone("serve", "--listen", "127.0.0.1:0")
        where = server.see(r"listening at (\S+)")[1]
        self.start_alone("join", where, "--name", "alone").see("alone")
        server.see("alone")


main("libvterm", "unshare")
