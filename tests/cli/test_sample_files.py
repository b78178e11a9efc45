"""Replays with the states that they must give, and a sample of every stored format."""
import json
import shutil

from harness import TESTS, Case, main


class Cases(Case):
    def test_each_case_gives_its_states(self):
        replays = sorted(TESTS.glob("cases/*/*.replay"))
        self.assertGreater(len(replays), 20)
        for replay in replays:
            with self.subTest(replay.name):
                shown = self.run_program("replay", "--quiet", replay).out.splitlines()
                expected = replay.with_suffix(".expected").read_text().splitlines()
                self.assertEqual(len(shown), len(expected))
                for got, want in zip(map(json.loads, shown), map(json.loads, expected)):
                    self.assertEqual({key: got[key] for key in want}, want)

    def test_recordings_of_every_format_still_pass_their_checks(self):
        samples = sorted(TESTS.glob("formats/*.replay"))
        self.assertTrue(samples)
        for sample in samples:
            self.assertIn("\ncheck ", sample.read_text())
            self.run_program("replay", sample)

    def test_the_kept_bot_game_goes_through_level_16(self):
        state = self.state((TESTS / "formats/pete-1.replay").read_text())
        self.assertEqual((state["level"], state["phase"]), (16, "level-end"))

    def test_stored_scores_and_settings_still_open(self):
        self.data.joinpath("scores").mkdir(parents=True)
        shutil.copy(TESTS / "formats/scores-1", self.data / "scores/pete.scores")
        shutil.copy(TESTS / "formats/pete-1.replay", self.data / "scores/sample.replay")
        best = json.loads(self.run_program("scores", "pete", "--json", "--verify").out)
        best = best["tables"][0]["scores"][0]
        self.assertEqual((best["name"], best["verified"]), ("A. BOT", True))
        self.write(".config/prospector/settings", (TESTS / "formats/settings-1").read_text())
        self.assertIn("not a terminal", self.run_program("pete", status=2).err)


main()
