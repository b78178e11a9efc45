"""Tests the campaign's solutions and records from the command line."""
import json
import shutil

from harness import TESTS, Case, main


class Campaign(Case):
    def test_auto_writes_a_solution_that_replays(self):
        for kind, number in ("lesson", 1), ("lesson", 8), ("puzzle", 4), ("puzzle", 32):
            replay = self.run_program("auto", "pete", f"--{kind}", number).out
            self.assertIn(f"\nmeta {kind} {number}\n", replay)
            self.assertEqual(self.state(replay)["phase"], "level-end")

    def test_auto_refuses_what_is_no_lesson_or_puzzle(self):
        for words, message in (
            ("pete --lesson 9", "from 1 to 8"),
            ("pete --puzzle 0", "from 1 to 32"),
            ("dan --lesson 1", "dan has none"),
            ("pete --lesson 1 --puzzle 1", "is fixed"),
            ("pete --puzzle 1 --seed 2", "is fixed"),
            ("pete --puzzle 1 --frames 9", "is written whole"),
        ):
            self.assertIn(message, self.run_program("auto", *words.split(), status=2).err)

    def test_a_puzzle_record_of_release_2_is_still_verified(self):
        shutil.copytree(TESTS / "formats/records-1-puzzle", self.data / "records")
        report = self.run_program("scores", "pete", "--records", "--verify", "--json").out
        best = json.loads(report)["records"][0]["bests"][0]
        self.assertEqual((best["level"], best["medal"], best["verified"]), (4, "gold", True))


main()
