"""Tests that a game is saved however it is stopped: by a signal, a dropped link or a kill."""
import json
import resource
import signal

from harness import RIGHT, Case, main


class Saving(Case):
    def dig(self, *words, **options):
        game = self.start_quiet_mine(*words, **options)
        game.press(RIGHT)
        game.until(lambda: self.live()["pete"][0] > 45, "the game to reach the disk")
        return game

    def resume_and_go_on(self, *words, keys=""):
        before = self.live()
        game = self.start(*words)
        if keys:
            game.see("► Continue")
            game.press(keys)
        game.see("Paused")
        self.assertEqual(self.live(), before)
        game.press("\r")
        game.until(lambda: self.live()["frame"] > before["frame"])
        self.assertEqual(len(self.recordings()), 1)
        game.press("\x03")
        game.exit_status()

    def test_signals_and_ctrl_c_save_and_restore(self):
        for ending in (signal.SIGTERM, signal.SIGINT, signal.SIGHUP, "\x03"):
            with self.subTest(ending):
                game = self.dig()
                game.press(ending) if ending == "\x03" else game.process.send_signal(ending)
                self.assertEqual(game.exit_status(), 0)
                self.assertTrue(game.is_restored())
                self.assertIn("prospector resume", game.text())
                self.assertRegex(self.recordings()[0].read_text(), "check .*\n$")
                self.resume_and_go_on("resume")
                self.recordings()[0].unlink()

    def test_a_dropped_link_saves_even_with_sighup_ignored(self):
        game = self.dig(before_exec=lambda: signal.signal(signal.SIGHUP, signal.SIG_IGN))
        game.hang_up()
        self.assertEqual(game.exit_status(), 0)
        self.resume_and_go_on(keys="\r")

    def test_after_kill_9_a_torn_line_is_dropped(self):
        game = self.dig()
        game.process.kill()
        game.exit_status()
        with self.recordings()[0].open("a") as file:
            file.write("left 4")
        self.resume_and_go_on("resume")
        self.assertNotIn("left", self.recordings()[0].read_text())

    def test_a_game_in_play_is_neither_resumed_nor_pruned_by_another(self):
        self.configure("keep 2")
        self.dig()
        playing = self.recordings()[0]
        self.assertEqual(self.start("resume").exit_status(), 1)
        for _ in range(3):
            other = self.start_quiet_mine()
            other.press("\x03")
            other.exit_status()
        self.assertIn(playing, self.recordings())
        self.assertLessEqual(len(self.recordings()), 3)

    def test_record_replays_to_the_same_hash_and_practice_scores_nothing(self):
        self.write(self.data / "scores/pete.scores", "prospector-scores 1\nend\n")
        game = self.dig("--record", self.home / "copy", "--goodie", "gem 45 4")
        game.pause_and("Give up")
        game.see("Game over")
        game.choose("Back")
        game.see("► Play")
        self.assertEqual((self.home / "copy").read_text(), self.recordings()[0].read_text())
        self.assertRegex(self.recordings()[0].read_text(), "check .*\nend\n$")
        self.assertEqual(self.live()["score"], 55)
        self.assertEqual(
            json.loads(self.run_program("scores", "pete", "--json").out)["tables"][0]["scores"], []
        )

    def test_a_full_or_unwritable_disk_gets_one_warning(self):
        def fill():
            resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0))

        blocked = {"XDG_DATA_HOME": self.write("file", "")}
        for options in ({"before_exec": fill}, {"env": blocked}):
            game = self.start_quiet_mine("--goodie", "gem 50 4", **options)
            game.see("Cannot save this game")
            game.press(RIGHT)
            game.see("(?i)score 55")
            game.press("\x03")
            self.assertEqual(game.exit_status(), 0)
            self.assertEqual(game.text().count("cannot save"), 1)


main("libvterm")
