"""Tests that the replays in tests/cases give their states, and that tests/formats still opens."""
import json
import shutil

from harness import TESTS, Case, main


class SampleFiles(Case):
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


class MissingReplays(Case):
    """The sample records have a whole game, and a replay of each of its two levels."""

    def restore_records(self):
        records = self.data / "records"
        shutil.rmtree(records, ignore_errors=True)
        records.mkdir(parents=True)
        for file in TESTS.glob("formats/records-1/*"):
            shutil.copyfile(file, records / file.name)
        return records

    def spoilers(self):
        return (
            lambda path: path.unlink(),
            lambda path: path.write_text("rubbish\n"),
            lambda path: path.write_text("".join(path.read_text().splitlines(True)[:20])),
        )

    def test_verify_names_a_missing_or_damaged_replay(self):
        self.restore_records()
        self.run_program("scores", "--verify")
        for name in ("sample.replay", "sample-1.replay"):
            for spoil in self.spoilers():
                spoil(self.restore_records() / name)
                self.assertIn(name, self.run_program("scores", "--verify", status=1).err)

    def test_the_ghost_is_the_best_try_that_still_has_a_replay(self):
        for spoil in self.spoilers():
            records = self.restore_records()
            spoil(records / "sample-1.replay")
            self.start("pete", "--ghost", "best").see("(?i)you race your best")
        records.joinpath("sample.replay").unlink()
        game = self.start("pete", "--ghost", "best")
        self.assertEqual(game.exit_status(), 2)
        self.assertIn(b"sample-1", game.output)


main("libvterm")
