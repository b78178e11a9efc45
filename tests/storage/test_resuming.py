"""Tests which saved games are kept and offered, and saves that were edited or cut short."""

import os
import resource
import signal
from pathlib import Path

from harness import DOWN, ESC, PROGRAM, Case, main

DAN = "game dan\nformat 1\nseed 10\nmeta recorder prospector\ndown 2\n"
DAN_PAUSED = "(?si)(diamonds|banked|score) 1.*Paused"
ENDLESS = "game dan\nmeta recorder prospector\nright 900000000\n"


class Resuming(Case):
    def save(self, name, contents, age=0):
        path = Path(self.write(self.data / f"games/{name}.replay", contents))
        os.utime(path, (0, 10**9 - age))
        return path

    def leave(self, game):
        game.press("\x03")
        self.assertEqual(game.exit_status(), 0)

    def play_dan(self, turns):
        game = self.start("dan")
        game.see("Get ready")
        game.press("a" * turns)
        game.pause_and("Quit")
        game.exit_status()

    def test_only_finished_games_are_pruned(self):
        self.configure("keep 2")
        for age, last in enumerate(("end", "END # typed", "wait; end", "wait", "wait\n# end")):
            self.save(age, f"wait\n{last}\n", age)
        self.save("newer", "game dan\nformat 99\nend\n", 9)
        self.play_dan(1)
        kept = {path.stem for path in self.recordings()}
        self.assertEqual({name for name in kept if len(name) < 9}, {"0", "3", "4", "newer"})

    def test_a_game_with_no_frame_is_not_kept_and_hides_none(self):
        real = self.save("real", DAN, 5)
        self.save("killed", "game pete\nmeta recorder prospector\n")
        empty = self.start("pete")
        empty.see("Get ready")
        self.leave(empty)
        self.assertEqual([path.stem for path in self.recordings()], ["killed", real.stem])
        self.start("resume").see(DAN_PAUSED)

    def test_several_are_listed_as_last_played_whatever_the_clock_says(self):
        for turns in (1, 2, 3):
            self.play_dan(turns)
        for number, path in enumerate(self.recordings()):
            os.utime(path, (0, 10**9 - number))
        game = self.start("resume")
        game.see("(?s)► Dan +3 turns.*2 turns.*1 turn")
        game.press(DOWN * 2 + "\r")
        game.see("Paused")
        self.leave(game)
        game = self.start("resume")
        game.see("(?s)► Dan +1 turn.*3 turns.*2 turns")
        game.press(ESC)
        self.assertEqual(game.exit_status(), 0)

    def test_the_main_menu_continues_the_saved_game(self):
        self.save("dan", DAN)
        menu = self.start()
        menu.see("► Continue: Dan")
        menu.press("\r")
        menu.see(DAN_PAUSED)

    def test_a_save_in_any_form_of_the_language_goes_on_whole(self):
        typed = "GAME = dan; seed: 10\r\n\tdown 2 # two"
        for name, contents in {
            "zeros": DAN + "\0" * 5000,
            "torn-zeros": DAN + "left 4" + "\0" * 3,
            "typed": typed,
            "utf-16": (typed + "\r\n").encode("utf-16"),
            "second": "wait 9; end\n" + DAN,
        }.items():
            with self.subTest(name):
                path = self.save(name, contents)
                game = self.start("resume")
                game.see(DAN_PAUSED)
                game.press("\ra")
                game.see_no("Paused")
                game.pause_and("Quit")
                game.exit_status()
                self.assertEqual(self.state(path.read_bytes())["frame"], 3)
                path.unlink()
        self.assertEqual(self.state(DAN + "\0" * 9)["frame"], 2)
        self.assertIn("zero byte", self.run_program(script=DAN + "\0\0wait\n", status=2).err)

    def test_a_save_from_a_newer_release_is_left_untouched(self):
        for line in ("format 99", "hats 5", "game golf"):
            contents = DAN.replace("format 1", line)
            path = self.save("newer", contents)
            game = self.start("resume")
            self.assertEqual(game.exit_status(), 1)
            self.assertIn(b"left as it is", game.output)
            self.assertEqual(path.read_text(), contents)
        self.save("older", DAN, 5)
        self.start("resume").see("Paused")

    def test_long_loading_shows_progress_and_can_be_stopped(self):
        path = self.save("endless", ENDLESS)
        for words in (("resume",), ("watch", path)):
            for stop in ("\033[99;5u", "\033[27u", signal.SIGTERM):
                with self.subTest((words, stop)):
                    game = self.start(*words, kitty=True)
                    game.see("Please wait")
                    game.press(stop) if isinstance(stop, str) else game.process.send_signal(stop)
                    if (words, stop) == (("resume",), "\033[27u"):
                        game.see("Saved games")
                        game.press(stop)
                    game.exit_status()
                    self.assertTrue(game.is_restored())
                    self.assertEqual(path.read_text(), ENDLESS)

    def test_a_fatal_message_comes_after_the_screen_is_restored(self):
        if b"__asan_init" in Path(PROGRAM).read_bytes():
            return self.skipTest("the sanitizer needs more address space than the limit")
        huge = self.write("huge", "game tunneler; map maze; size 8192x4096; wait 2000")
        limit = (30 << 20,) * 2
        game = self.start(
            "watch", huge, before_exec=lambda: resource.setrlimit(resource.RLIMIT_AS, limit)
        )
        self.assertEqual(game.exit_status(), 1)
        self.assertIn("out of memory", game.text())
        self.assertTrue(game.is_restored())

    def test_a_home_that_is_too_long_is_refused(self):
        for words in (("dan",), ("scores",), ("arcade", "log")):
            game = self.start(*words, env={"HOME": str(self.home) + "/aaaaaaaaa" * 500})
            self.assertEqual(game.exit_status(), 2)
            self.assertIn(b"too long", game.output)

    def test_a_recording_that_is_cut_short_has_its_last_check_once(self):
        kept = self.home / "kept"
        words = ("replay", "--max-frames", 255, "--record", kept)
        self.run_program(*words, script="wait 250\nwait 10", status=2)
        self.assertEqual(kept.read_text().count("check"), 1)


main("libvterm")
