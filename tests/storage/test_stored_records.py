"""Tests that records and scores are kept apart, verified, and set aside when damaged."""
import json
import shutil

from harness import TESTS, Case, main


class StoredRecords(Case):
    def test_stored_records_open_whole_and_are_verified(self):
        shutil.copytree(TESTS / "formats/records-1", self.data / "records")
        records = json.loads(self.run_program("scores", "--json", "--verify").out)["records"][0]
        self.assertEqual((records["totals"]["cleared"], len(records["bests"])), (2, 7))
        self.assertTrue(all(row["verified"] for row in records["bests"] + records["history"]))
        self.assertIn("gold", self.run_program("scores", "--records").out.lower())

        path = self.data / "records/pete.records"
        path.write_text(path.read_text().replace(" 100 2 ", " 100 3 "))
        refusal = self.run_program("scores", "--json", "--verify", status=1).err
        self.assertIn("another result", refusal)

    def test_damaged_records_are_set_aside_and_newer_ones_left_alone(self):
        for contents, word in (("prospector-records 3\nend\n", "newer"), ("junk\n", "set aside")):
            self.write(self.data / "records/pete.records", contents)
            self.assertIn(word, self.run_program("scores", "--records").err)
            self.assertEqual([f.read_text() for f in self.data.glob("records/pete*")], [contents])

    def test_only_what_is_carried_out_counts_and_in_a_table_of_its_own(self):
        dig = "game dan; seed 10; down 2"
        self.assertEqual(
            [self.state(dig, *words)["score"] for words in ((), ("--levels", 5))], [1, 0]
        )
        replay = self.run_program("auto", "dan", "--seed", 1).out
        state = self.state(replay + "game dan; levels 1; right 30\n")
        self.assertEqual((state["phase"], state["frame"]), ("over", 19))
        state = self.state(replay)
        self.assertEqual((state["phase"], state["level"]), ("over", 5))
        self.assertGreater(state["score"], 50)
        unfinished = replay.replace("meta bots 1:normal\n", "").replace("end\n", "")
        self.write(self.data / "games/dan-1.replay", unfinished)
        self.start("resume").see("Enter Results")
        scores = json.loads(self.run_program("scores", "dan", "--json", "--verify").out)
        tables = {
            table["variant"]: [row["score"] for row in table["scores"]]
            for table in scores["tables"]
        }
        self.assertEqual(tables, {None: [], "expedition": [state["score"]]})
        self.assertEqual({best["kind"] for best in scores["records"][0]["bests"]}, {"top", "feat"})


main("libvterm")
