"""Tests `prospector referee`, which runs contests between programs."""
import json
import os
import select
import signal
import subprocess
import sys
from pathlib import Path

from harness import PROGRAM, TESTS, Case, environment, main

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
        self.assertEqual([reasons[number] for number in range(3, 6)], list(bad.values()))

    def test_a_forfeit_quotes_the_answer_and_finishes_the_replay(self):
        chatty = "sh -c 'read x; echo down; read x; printf \"hmm; #1\\033\\n\"; read x'"
        (match, _) = self.contest(chatty, "mole")["matches"]
        self.assertEqual(match["bad_answers"], ["hmm; #1\033", None])
        replay = Path(match["replay"]).read_text()
        self.assertTrue(
            replay.endswith("meta forfeit 1 answered with no controls: 'hmm? ?1?'\nend\n"), replay
        )
        self.assertEqual(replay.count("entrant-1"), 1)
        self.assertEqual(self.state(replay)["frame"], 1)
        table = self.run_program("referee", "--seeds", 1, "--time", 5000, chatty, "mole").out
        self.assertIn("(answered with no controls: 'hmm; #1?')", table)

    def test_a_program_that_cannot_be_run_is_refused_before_any_match(self):
        not_executable = self.write("plain.py", "print()")
        no_interpreter = self.write("script", "#!/no/such/interpreter\n")
        os.chmod(no_interpreter, 0o755)
        kept = Path(no_interpreter).with_name("kept")
        for command in ("marmto", not_executable, no_interpreter):
            refusal = self.run_program("referee", "--replays", kept, "mole", command, status=2)
            self.assertIn(f"cannot run '{command}'", refusal.err)
        self.assertFalse(kept.exists())

    def test_no_entrant_outlives_the_referee(self):
        # The entrant and its child hold the referee's standard error open until they die.
        stuck = "sh -c 'trap \"\" INT TERM HUP; read x; sleep 100 & echo playing >&2; wait'"
        command = [PROGRAM, "referee", "--map", "skirmish", "--jobs", "1", stuck, "mole"]
        for kill in (os.kill, os.killpg):
            for number in (signal.SIGTERM, signal.SIGKILL):
                with subprocess.Popen(
                    command,
                    env=environment(self.home),
                    stderr=subprocess.PIPE,
                    start_new_session=True,
                ) as referee:
                    self.assertEqual(referee.stderr.readline(), b"playing\n")
                    kill(referee.pid, number)
                    self.assertTrue(select.select([referee.stderr], [], [], 60)[0])
                    self.assertEqual(referee.stderr.read(), b"")
        self.assertEqual(list(self.home.rglob("*.replay")), [])

    def test_programs_are_sent_the_result_only_on_request(self):
        log = self.write("log", "")
        listener = self.write(
            "listener.py",
            "import sys\n"
            "for line in sys.stdin:\n"
            "    print(line.strip(), file=open(sys.argv[1], 'a')) if 'result' in line else None\n"
            "    print('wait', flush=True)\n",
        )
        entrant = f"{sys.executable} {listener} {log}"
        self.contest("--frames", 3, entrant, "mole")
        self.assertEqual(Path(log).read_text(), "")
        self.contest("--frames", 3, "--jobs", 1, "--send-result", entrant, "mole")
        self.assertEqual(
            [json.loads(line) for line in Path(log).read_text().splitlines()],
            [
                {"frame": 3, "seat": seat, "result": "drawn", "kills": 0, "forfeit": None}
                for seat in (1, 2)
            ],
        )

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
