"""Tests the results screen, lessons, drawn mines, ghosts, the daily game and records."""
import json
import shutil

from harness import DOWN, RIGHT, TESTS, UP, Case, main

SHAFT = "=" + " " * 43 + "."
EASY = f"big-fuse 0\r\nsticks 0\r\n{SHAFT}\r\n{SHAFT}$   \r\n"


class Results(Case):
    def records(self, *words):
        return json.loads(self.run_program("scores", "--json", *words).out)["records"][0]

    def keep_sample(self):
        shutil.copytree(TESTS / "formats/records-1", self.data / "records")

    def clear_easy_mine(self, game):
        game.see("GET READY")
        game.press(RIGHT)
        game.see("UP THE SHAFT")
        game.press(UP)

    def test_a_lost_mine_is_given_up_watched_tried_again_and_left_behind(self):
        game = self.start("pete", "--seed", 3, "--level", 16)
        game.see("GET READY")
        game.press(RIGHT)
        game.see("This mine is lost. r gives it up")
        game.press("r")
        game.see("(?s)MINE LOST.*Cut off.*goodies +\\d+ of 45.*New here")
        game.press("v")
        game.see("frame")
        game.press("q")
        game.see("MINE LOST")
        game.press("b")
        game.see("(ahead of|behind) the bot")
        game.see_no("GET READY")
        game.press("r")
        game.see("space +Back to your game")
        game.press("\r")
        game.see("(?s)GET READY.*MEN 1")
        game.pause_and("g")
        game.see("GAME OVER")
        game.press("q")
        self.assertEqual(game.exit_status(), 0)
        kinds = [row["kind"] for row in self.records("--verify")["history"]]
        self.assertEqual(kinds, ["game", "trial"])

    def test_a_drawn_mine_is_played_hurried_and_held_by_its_recording(self):
        game = self.start("pete", "--mine", self.write("easy.txt", EASY), "--keys", "step")
        self.clear_easy_mine(game)
        game.see("space goes on")
        game.press(" ")
        game.see("(?s)MINE CLEARED.*practice.*1 of 1")
        self.assertIn(f"{SHAFT}$\n", self.recordings()[0].read_text())
        self.assertEqual((self.live()["level"], self.live()["goodies"]), (2, 1))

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
            (("--lesson", 6), "from 1 to 5"),
        ):
            self.assertIn(cause, self.run_program("pete", *words, status=2).err)

    def test_any_replay_or_your_best_can_be_raced(self):
        self.keep_sample()
        bot = self.run_program("auto", "pete", "--seed", 7, "--level", 4, "--mines", 1).out
        for ghost, name, level in (
            (self.write("g", bot), "the ghost", 4),
            ("best", "your best", 1),
        ):
            game = self.start("pete", "--ghost", ghost)
            game.see(f"(?s)You race {name}.*LEVEL {level}")
            game.press("x")
            game.see(f"behind {name}")

    def test_lessons_are_offered_at_first_and_one_that_is_passed_is_kept(self):
        game = self.start("--keys", "step")
        game.see("New here\\? n")
        game.press("n")
        game.see("► Dig and collect")
        game.press(" ")
        game.see("Lesson 1: Dig and collect")
        route = "s" * 4 + "d" * 12 + "s" * 8 + "a" * 22 + "w" * 8 + "d" * 11 + "w" * 7
        game.press(route)
        game.see("LESSON 1 PASSED")
        game.press("\r")
        game.see("Lesson 2")
        game.pause_and("t")
        game.see("n lessons  z puzzles  b records")
        game.press("n")
        game.see("(?s)Dig and collect +done.*► No square holes")

    def test_the_daily_game_counts_once_and_gives_a_line_to_share(self):
        game = self.start("pete", "--daily")
        day = game.see("Daily game (\\S+): first try")[1]
        game.press(DOWN)
        game.until(lambda: self.live()["frame"] > 0)
        game.pause_and("g")
        line = game.see(f"PROSPECTOR PETE {day}: 0 x")[0]
        game.press("q")
        game.exit_status()
        self.assertIn(line, game.text())
        self.assertEqual(self.records()["history"][0]["share"], line)
        again = self.start("pete", "--daily").see("Daily game (\\S+): (\\w+)")
        self.assertEqual(again[2], "practice" if again[1] == day else "first")

    def test_stored_records_open_whole_and_are_shown_and_verified(self):
        self.keep_sample()
        records = self.records("--verify")
        self.assertEqual((records["totals"]["cleared"], len(records["bests"])), (2, 7))
        self.assertTrue(all(row["verified"] for row in records["bests"] + records["history"]))
        self.assertIn("gold", self.run_program("scores", "--records").out)
        game = self.start()
        game.see("b records")
        game.press("b")
        game.see("cleared +2")
        game.press("b")
        game.see("► +1 .* gold")
        game.press("\rr")
        game.see("You race your best")

        path = self.data / "records/pete.records"
        path.write_text(path.read_text().replace(" 100 2 ", " 100 3 "))
        self.assertIn(
            "another result", self.run_program("scores", "--json", "--verify", status=1).err
        )

    def test_damaged_records_are_set_aside_and_newer_ones_left_alone(self):
        for contents, word in (("prospector-records 3\nend\n", "newer"), ("junk\n", "set aside")):
            self.write(self.data / "records/pete.records", contents)
            self.assertIn(word, self.run_program("scores", "--records").err)
            self.assertEqual([f.read_text() for f in self.data.glob("records/pete*")], [contents])

    def test_behind_a_delay_pete_turns_where_he_was_seen(self):
        def misses(delay, *words):
            """Whether he turned elsewhere. A busy machine may make any one try miss."""
            game = self.start_quiet_mine("--speed", 80, *words, delay=delay)
            game.press(DOWN)
            game.until(lambda: "☻" in game.screen.line(11)[2:-2])
            game.press(RIGHT)
            game.until(lambda: self.live()["pete"][0] > 45)
            row = self.live()["pete"][1]
            game.press("\x03")
            game.exit_status()
            return row != 11

        for delay in (0, 0.25):
            self.assertFalse(all(misses(delay) for _ in range(5)), delay)
        self.assertRegex(self.recordings()[-1].read_text(), "meta lag [23]\\d0")
        self.assertTrue(misses(0.25, "--lag", "off"))


main("libvterm")
