"""Tests that nothing is lost when the disk is full, by failing each write of a game in turn."""

import itertools
import json
import subprocess
from pathlib import Path

from harness import PROGRAM, Case, environment, main

SHIM = Path(PROGRAM).parent / "tests/support/faulty_disk.so"


class FullDisk(Case):
    def play_until_named(self, nth):
        """A ranked game that scores 1. False if it made fewer writes than that."""
        self.configure()
        self.env = {"XDG_DATA_HOME": str(self.home / str(nth))}
        self.mended, note = self.home / f"mended-{nth}", self.home / f"failed-{nth}"
        faults = {"FAIL_FROM": str(nth), "FAIL_UNTIL": str(self.mended), "FAIL_NOTE": str(note)}
        asan = "detect_leaks=0:verify_asan_link_order=0"
        env = {**self.env, **faults, "LD_PRELOAD": str(SHIM), "ASAN_OPTIONS": asan}
        self.game = self.start("dan", "--seed", 10, env=env)
        self.game.see("Get ready")
        self.game.press("ss")
        self.game.pause_and("Give up")
        self.game.read_card("High score!")
        self.game.press("ADA\r")
        self.game.see("Game over")
        self.game.choose("Back")
        self.game.see("► Play")
        return note.exists()

    def table(self):
        done = self.run_program("scores", "dan", "--json", "--verify", **self.env)
        return [(row["name"], row["score"]) for row in json.loads(done.out)["tables"][0]["scores"]]

    def test_with_room_again_before_leaving_all_is_stored(self):
        for nth in itertools.count(1):
            if not self.play_until_named(nth):
                break
            with self.subTest(nth):
                self.mended.touch()
                self.game.press("\x03")
                self.assertEqual(self.game.exit_status(), 0)
                self.assertEqual(self.table(), [("ADA", 1)])
                (replay,) = (self.home / str(nth)).glob("prospector/games/*.replay")
                self.assertEqual(self.state(replay.read_text())["frame"], 2)
                self.assertIn("\nend\n", replay.read_text())
        self.assertGreater(nth, 8)

    def test_the_score_goes_in_by_itself_behind_the_menu(self):
        self.assertTrue(self.play_until_named(1))
        self.mended.touch()
        self.game.until(lambda: self.table() == [("ADA", 1)])

    def test_a_score_that_had_to_be_left_is_entered_by_the_next_start(self):
        blocker = self.write(self.data / "scores", "")
        game = self.start("dan", "--seed", 10)
        game.see("Get ready")
        game.press("ss")
        game.pause_and("Give up")
        game.read_card("High score!")
        game.press("ADA\r")
        game.see("Game over")
        game.press("\x03")
        game.exit_status()
        self.assertIn("when Prospector next", game.text())
        self.configure("keep 1")
        other = self.start("dan")
        other.see("Get ready")
        other.press("\x03")
        other.exit_status()

        Path(blocker).unlink()
        self.start().see("Campaign")
        self.assertIn('"ADA"', (self.data / "scores/dan.scores").read_text())

    def test_output_that_cannot_be_written_stops_long_work_at_once(self):
        endless = self.write("endless", "game tunneler\nlives 99\nwait 900000000\n")
        for words in (("export", endless), ("auto", "tunneler"), ("cave",)):
            with self.subTest(words), open("/dev/full", "w") as full:
                done = subprocess.run(
                    [PROGRAM, *words],
                    stdout=full,
                    stderr=subprocess.PIPE,
                    env=environment(self.home),
                )
                self.assertEqual(done.returncode, 1)
                self.assertIn(b"No space left", done.stderr)
        done = self.run_program("replay", "--record", "/dev/full", script="wait", status=1)
        self.assertIn("No space left", done.err)


main("libvterm")
