"""Tests that mouse reports are turned off on every way out, and that an idle menu costs nothing."""
import re
import resource
import signal
import time
from pathlib import Path

from harness import ESC, MOUSE_MODES, PROGRAM, Case, main

QUIT_SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGQUIT)
CRASH_SIGNALS = (signal.SIGSEGV, signal.SIGBUS, signal.SIGFPE, signal.SIGILL, signal.SIGABRT)


def no_core_file():
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))


class Mouse(Case):
    def until_reported(self, game):
        game.until(lambda: all(map(game.mode, MOUSE_MODES)), "mouse reports")

    def assert_left_clean(self, game):
        self.assertEqual([game.mode(number) for number in MOUSE_MODES], [False] * 3)
        self.assertTrue(game.is_restored())

    def test_quitting_turns_it_off(self):
        for leave in (lambda game: game.pause_and("Quit"), lambda game: game.press("\x03")):
            game = self.start_quiet_mine()
            self.until_reported(game)
            leave(game)
            self.assertEqual(game.exit_status(), 0)
            self.assert_left_clean(game)

    def test_every_signal_that_ends_the_game_turns_it_off(self):
        for number in QUIT_SIGNALS + CRASH_SIGNALS:
            with self.subTest(number):
                game = self.start_quiet_mine(before_exec=no_core_file)
                self.until_reported(game)
                game.process.send_signal(number)
                self.assertEqual(game.exit_status() == 0, number in QUIT_SIGNALS)
                self.assert_left_clean(game)

    def test_it_is_off_while_suspended_and_on_again_after(self):
        script = f"set -m; '{PROGRAM}' pete; echo stopped; read line; fg; echo finished; read line"
        shell = self.terminal(["sh", "-c", script])
        for key, word in (("\x1a", "stopped"), ("\x03", "finished")):
            self.until_reported(shell)
            shell.press(key)
            shell.see(word)
            self.assert_left_clean(shell)
            shell.press("\n")

    def test_mouse_off_never_turns_it_on(self):
        game = self.start_quiet_mine("--mouse", "off")
        game.process.send_signal(signal.SIGCONT)
        game.until(lambda: game.output.count(b"\033[?1004h") == 2, "the modes to be set again")
        game.resize(100, 30)
        game.pause_and("Back to the menu")
        game.see("► Play")
        game.press("\x03")
        self.assertEqual(game.exit_status(), 0)
        self.assertEqual([game.mode(number) for number in MOUSE_MODES], [None] * 3)


class Idling(Case):
    def assert_falls_asleep(self, games):
        """Waits for a second in which none of them writes or wakes."""

        def activity(game):
            status = Path(f"/proc/{game.process.pid}/status").read_text()
            return len(game.output), re.findall(r"ctxt_switches:\s+(\d+)", status)

        last, since = None, 0

        def is_asleep():
            nonlocal last, since
            if (now := [activity(game) for game in games]) != last:
                last, since = now, time.monotonic()
            return time.monotonic() - since > 1

        games[0].until(is_asleep, "a second with no output and no wake-ups")

    def test_an_idle_menu_neither_writes_nor_wakes(self):
        """Without --calm, the main menu shows a game for nearly two minutes before it rests."""
        self.configure("calm on")
        games = [self.start()]
        for label in ("Campaign", "Records", "Settings"):
            games.append(self.start())
            games[-1].choose(label)
            games[-1].see("Esc Back")
        self.configure()
        for options in ({}, {"graphics": True}, {"sixel": True}):
            words = ("--graphics", "on") if options else ()
            games.append(self.start_quiet_mine(*words, **options))
            games[-1].press(ESC)
            games[-1].see("Paused")
        self.assert_falls_asleep(games)


main("libvterm")
