"""Tests `prospector referee`, which runs contests between programs."""
import json
import sys
from pathlib import Path

from harness import TESTS, Case, main

ENTRANT = f"{sys.executable} '{TESTS.parent}/examples/entrant.py'"


class Referee(Case):
    def contest(self, *words):
        options = ("--json", "--map", "skirmish", "--lives", 1, "--seeds", 1, "--time", 5000)
        return json.loads(self.run_program("referee", *options, *words).out)

    def test_a_round_robin_with_seats_swapped_and_its_replays(self):
        contest = self.contest("--frames", 1500, "--seeds", 2, ENTRANT, "mole", "hard")
        matches = contest["matches"]
        self.assertEqual(len({(match["seed"], *match["entrants"]) for match in matches}), 12)
        self.assertEqual(contest["standings"][0]["command"], "hard")
        self.assertEqual(sum(row["points"] for row in contest["standings"]), 24)
        for match in matches:
            state = self.state(Path(match["replay"]).read_text())
            self.assertEqual(
                state["winner"] and match["entrants"][state["winner"] - 1], match["winner"]
            )
            self.assertTrue(all(tank["driven"] for tank in state["tanks"]))

    def test_those_that_crash_flood_or_talk_nonsense_forfeit_and_the_rest_play_on(self):
        bad = {
            "true": "crashed",
            "no-such-program": "crashed",
            "yes wait": "flooded",
            "sh -c 'while read x; do echo hop; done'": "answered with no controls",
        }
        contest = self.contest("--frames", 50, "mole", "vole", *bad)
        self.assertEqual([row["forfeits"] for row in contest["standings"]][:2], [0, 0])
        reasons = {
            match["entrants"][0]: match["forfeits"][0]
            for match in contest["matches"]
            if match["entrants"][1] == 1
        }
        self.assertEqual([reasons[number] for number in range(3, 7)], list(bad.values()))

    def test_a_name_that_is_not_utf8_gives_valid_json(self):
        latin_1 = "true caf\udce9 caf\u00e9"
        words = ("--json", "--map", "skirmish", "--seeds", 1, "--frames", 5, "mole", latin_1)
        contest = json.loads(self.run_program("referee", *words).stdout.decode())
        self.assertEqual(contest["standings"][1]["command"], "true caf\ufffd caf\u00e9")

    def test_a_late_answer_holds_nothing(self):
        # Each answer but the first comes only after its frame has gone by.
        late = "sh -c 'read x; echo wait; while read x; do sleep 0.3; echo left; done'"
        contest = self.contest("--frames", 100, "--time", 5, late, "mole")
        (row,) = (row for row in contest["standings"] if row["entrant"] == 1)
        self.assertEqual((row["forfeits"], row["late"]), (0, 198))
        self.assertNotIn("1:left", Path(contest["matches"][0]["replay"]).read_text())

    def test_no_shell_runs_a_command(self):
        for command in ("a | b", "$(touch x)", ""):
            self.assertIn("command", self.run_program("referee", command, "mole", status=2).err)


main()
