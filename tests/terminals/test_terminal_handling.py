"""Tests window sizes, terminal types and stray input, and that every exit restores the terminal."""
import os
import re
import resource
import signal
import subprocess
import termios
from pathlib import Path

from harness import ESC, PROGRAM, RIGHT, Case, main


class Terminals(Case):
    def test_a_small_window_pauses_and_says_what_it_needs(self):
        game = self.start("pete", "--goodie", "gem 46 4", size=(30, 10))
        game.see(r"need 40x14")
        game.resize(80, 24)
        game.see("Get ready")
        game.press(RIGHT)
        game.see("Score 55")
        for size in ((1, 1), (39, 23)):
            game.resize(*size)
        game.see("have\\s+39x23")
        game.resize(40, 23)
        game.see("(?s)Paused.*too small")
        self.assertEqual(self.live()["score"], 55)

    def test_the_picture_follows_the_window(self):
        game = self.start_quiet_mine()
        game.press(RIGHT + "x")
        game.see("☻╱")
        game.resize(156, 45)
        game.until(lambda: "Pause" in game.screen.line(44) and "☻╱" not in game.text())
        self.assertIn("▄", "".join(game.screen.line(row) for row in range(8, 40)))
        game.resize(40, 23)
        game.until(lambda: "Pause" in game.screen.line(22) and "☻" in game.text())

    def test_it_plays_on_every_kind_of_terminal(self):
        for name in (
            "vt100",
            "linux",
            "screen",
            "tmux-256color",
            "xterm",
            "xterm-unheard-of",
            None,
        ):
            with self.subTest(name):
                game = self.start_quiet_mine("--goodie", "gem 46 4", env={"TERM": name})
                game.press(RIGHT)
                game.see("Score 55")
                game.press("\x03")
                self.assertEqual(game.exit_status(), 0)
                self.assertTrue(game.is_restored())
                self.assertEqual(game.output.isascii(), name in ("vt100", "linux"))

    def test_it_will_not_draw_into_a_file_or_a_dumb_terminal(self):
        cases = (
            {"env": {"TERM": "dumb"}},
            {"stdout": subprocess.DEVNULL},
            {"stdin": subprocess.DEVNULL},
        )
        for options in cases:
            game = self.start("pete", **options)
            self.assertEqual(game.exit_status(), 2)
            self.assertIn(b"prospector replay", game.output)
            self.assertNotIn(b"\033", game.output)

    def test_glyphs_follow_the_terminal_or_if_it_is_silent_the_locale(self):
        for env, words, answering, is_ascii in (
            ({"LANG": "C"}, (), True, False),
            ({"LANG": "C"}, (), False, True),
            ({"LANG": "C", "TMUX": "here"}, (), True, True),
            ({"LANG": None, "LC_CTYPE": "UTF-8"}, (), False, False),
            ({"LANG": "C"}, ("--glyphs", "utf8"), False, False),
            ({}, ("--glyphs", "ascii"), True, True),
        ):
            with self.subTest((env, words, answering)):
                game = self.start_quiet_mine(*words, env=env, answering=answering)
                game.see("Found")
                game.see(r"\+---" if is_ascii else "┌───")

    def test_both_colours_are_set_everywhere_unless_there_are_none(self):
        for env, words, highest in (
            ({}, (), 255),
            ({"NO_COLOR": "1"}, (), None),
            ({}, ("--colours", "none"), None),
            ({}, ("--colours", "8"), 7),
            ({}, ("--colors", "16"), 15),
            ({"NO_COLOR": "1", "TERM": "xterm"}, ("--colours", "256"), 255),
        ):
            with self.subTest((env, words)):
                game = self.start_quiet_mine(*words, env=env)

                def backgrounds():
                    return {cell[2] for row in game.screen.cells() for cell in row}

                game.see("Found")
                game.until(lambda: (None in backgrounds()) == (highest is None))
                if highest:
                    self.assertTrue(highest // 16 < max(backgrounds()) <= highest)
                else:
                    self.assertEqual(backgrounds(), {None})

    def test_play_never_clears_the_screen(self):
        game = self.start_quiet_mine("--goodie", "gem 60 4")
        start = len(game.output)
        game.press(RIGHT)
        game.see("Score 55")
        self.assertIsNone(re.search(rb"\033\[2?J", game.output[start:]))

    def test_a_crash_restores_the_terminal(self):
        def no_core_file():
            resource.setrlimit(resource.RLIMIT_CORE, (0, 0))

        # Sharing a processor, the signal often comes before the write of the key mode has returned.
        if hasattr(os, "sched_setaffinity"):
            processors = os.sched_getaffinity(0)
            self.addCleanup(os.sched_setaffinity, 0, processors)
            os.sched_setaffinity(0, {min(processors)})
        for _ in range(60):
            game = self.start("pete", kitty=True, before_exec=no_core_file)
            game.until(lambda: b"\033[>31u" in game.output)
            game.process.send_signal(signal.SIGABRT)
            self.assertEqual(game.exit_status(), -signal.SIGABRT)
            self.assertTrue(game.is_restored(), game.output[-100:])

    def test_suspend_gives_the_terminal_back_and_returns_paused(self):
        script = f"set -m; '{PROGRAM}' pete; echo stopped; read line; fg; echo finished; read line"
        for ctrl_z in ("\x1a", "\033[122;5u"):
            shell = self.terminal(["sh", "-c", script], kitty=True)
            shell.until(lambda: b"\033[>31u" in shell.output)
            shell.see("Get ready")
            shell.press(RIGHT)
            shell.see_no("Get ready")
            shell.press(ctrl_z)
            shell.see("stopped")
            self.assertTrue(shell.is_restored(), shell.output[-300:])
            shell.press("\n")
            shell.see("Paused")
            shell.choose("Quit")
            shell.see("finished")
            self.assertTrue(shell.is_restored())
            self.assertNotIn("[?", shell.text(), "an answer landed in the shell")

    def test_a_score_file_cannot_attack_or_stop_the_game(self):
        self.write(self.data / "scores/pete.scores", 'prospector-scores 1\n5 - "\033]0;x\a"\nend\n')
        self.write(self.data / "scores/dan-expedition.scores", "\033]0;x\a")
        game = self.start()
        game.choose("Prospector Pete")
        game.see(r"\?\]0;x\?")
        game.press(ESC)
        game.see("Campaign")
        game.choose("Dan the Digger")
        game.see("damaged")
        game.choose("Play")
        game.see("Get ready")
        self.assertNotIn(b"\033]0", game.output)

    def test_wide_glyphs_are_found_out_by_asking(self):
        game = self.start("dan", answering=False)
        game.until(lambda: b"\033[6n" in game.output)
        game.press("\033[1;5R\033[?62c")
        game.answering = True
        game.see("Get ready")
        game.until(lambda: game.text().isascii())

    def test_a_terminal_that_answers_but_sends_no_releases_gets_latch_mode(self):
        game = self.start_quiet_mine("--goodie", "gem 50 4", kitty=1)
        game.press(RIGHT)
        game.see("Score 55")
        game.press("x\033[B")
        game.until(lambda: self.live()["pete"][1] > 6)

    def test_pastes_chords_and_replies_neither_steer_nor_choose(self):
        game = self.start("dan")
        game.see("Get ready")
        for noise in ("\033[200~ss \033gq\033[201~", "\033s\033q", "\033_Gs\033\\\033]11;ss\a"):
            game.press(noise)
        game.press(ESC)
        game.see("Paused")
        game.press("\033[200~ww \033[201~\033w\r")
        game.see_no("Paused")
        game.press("d")
        game.until(lambda: self.live()["frame"] > 0)
        self.assertEqual(self.live()["frame"], 1)

    def test_a_window_that_grows_leaves_dan_asleep(self):
        game = self.start("dan", size=(30, 10))
        game.see("need 40x14")
        game.resize(80, 24)
        game.see("Get ready")
        stat = Path(f"/proc/{game.process.pid}/stat")
        game.until(lambda: stat.read_text().rpartition(") ")[2][0] == "S")

    def test_a_lone_escape_pauses(self):
        game = self.start_quiet_mine()
        game.press(ESC)
        game.see("Paused")

    def test_a_signal_ends_it_even_when_output_is_blocked(self):
        game = self.start_quiet_mine()
        game.press(RIGHT)
        game.until(lambda: self.live()["frame"] > 0)
        termios.tcflow(game.slave, termios.TCOOFF)
        game.process.terminate()
        self.assertEqual(game.exit_status(), 0)
        self.assertEqual(termios.tcgetattr(game.slave), game.modes)

    def test_a_slow_exit_still_restores_the_terminal(self):
        game = self.start_quiet_mine()
        game.process.send_signal(signal.SIGSTOP)
        os.waitpid(game.process.pid, os.WUNTRACED)
        # SIGALRM is how it learns that the time for leaving has run out.
        for number in (signal.SIGTERM, signal.SIGALRM, signal.SIGCONT):
            game.process.send_signal(number)
        self.assertEqual(game.exit_status(), 0)
        self.assertTrue(game.is_restored())


main("libvterm")
