"""Tests the options that choose what is played: drawn mines, ghosts and the daily game."""
import json
import shutil

from harness import DOWN, RIGHT, TESTS, UP, Case, main

SHAFT = "=" + " " * 43 + "."
EASY = f"big-fuse 0\r\nsticks 0\r\n{SHAFT}\r\n{SHAFT}$   \r\n"


class PlayOptions(Case):
    def test_a_drawn_mine_is_played_and_held_by_its_recording(self):
        game = self.start("pete", "--mine", self.write("easy.txt", EASY), "--keys", "step")
        game.see("Press a")
        game.press(RIGHT)
        game.until(lambda: self.live()["score"] > 0)
        game.press(UP)
        game.until(lambda: game.press(" ") or "Mine cleared ─" in game.text())
        game.see("1 of 1")
        self.assertIn(f"{SHAFT}$\n", self.recordings()[0].read_text())

    def test_a_drawn_mine_shows_its_title_and_time_and_its_file_is_left_alone(self):
        text = "meta title Short work\nmeta par 6000\n" + EASY.replace("\r", "")
        path = self.write("easy.txt", text)
        game = self.start("pete", "--mine", path, "--keys", "step")
        game.see("Short work")
        game.see("Time to beat")
        game.press(RIGHT)
        game.until(lambda: self.live()["score"] > 0)
        game.press(UP)
        game.until(lambda: game.press(" ") or "Mine cleared ─" in game.text())
        game.see("New best!")
        self.assertEqual((self.home / "easy.txt").read_text(), text)

    def test_a_wrong_mine_or_ghost_is_refused_before_the_screen_is_taken(self):
        ghost = self.write("ghost", "seed 5; down 9")
        for words, cause in (
            (("--mine", self.write("a", EASY.replace("$", "?"))), "a:4: column 46: this is none"),
            (("--mine", self.write("b", "###.###\n")), "no mine is drawn"),
            (("--mine", self.home / "none"), "No such file"),
            (("--ghost", ghost, "--seed", 6), "not a replay of the mine"),
            (("--ghost", ghost, "--daily"), "not a replay of the mine"),
            (("--ghost", self.write("c", "game dan; down")), "cannot be raced"),
            (("--ghost", "best"), "not cleared level 1"),
            (("--lesson", 99), "from 1 to"),
        ):
            self.assertIn(cause, self.run_program("pete", *words, status=2).err)

    def test_any_replay_or_your_best_can_be_raced(self):
        shutil.copytree(TESTS / "formats/records-1", self.data / "records")
        bot = self.run_program("auto", "pete", "--seed", 7, "--level", 4, "--mines", 1).out
        for ghost, name, level in (
            (self.write("g", bot), "the ghost", 4),
            ("best", "your best", 1),
        ):
            game = self.start("pete", "--ghost", ghost)
            game.see(f"(?si)You race {name}.*Level {level}")
            game.press("x")
            game.see(f"behind {name}")

    def test_the_daily_game_counts_once_and_prints_a_line_to_share(self):
        game = self.start("pete", "--daily")
        day = game.see("Daily game of (.*): this try counts")[1]
        game.press(DOWN)
        game.until(lambda: self.live()["frame"] > 0)
        game.pause_and("Give up")
        game.see("Game over")
        game.press("\x03")
        game.exit_status()
        records = json.loads(self.run_program("scores", "--json").out)["records"][0]
        self.assertEqual(records["history"][0]["kind"], "daily")
        self.assertIn(f"Prospector Pete, {day}: 0 points", game.text())
        again = self.start("pete", "--daily").see(r"Daily game of (.*): this (\w+)")
        self.assertEqual(again[2], "is" if again[1] == day else "try")


main("libvterm")
