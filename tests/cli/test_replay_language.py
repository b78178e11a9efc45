"""Tests that replays are read as people type them, and that mistakes are named."""

import subprocess

from harness import PROGRAM, Case, main

CLEAN = "game pete\nseed 7\nlevel 2\ndown 64\nright 40\nright+fire\nwait 100\nexpect sticks 4\n"


class ReplayLanguage(Case):
    def test_typed_forms_give_the_same_result(self):
        forms = {
            "case": CLEAN.upper(),
            "tabs": CLEAN.replace(" ", "\t"),
            "spaces": "  " + CLEAN.replace(" ", "   ").replace("+", " + ").replace("\n", " \n\n"),
            "comments": "#!/usr/bin/env prospector\n" + CLEAN.replace("\n", ' # 5" nail; end\n'),
            "crlf": CLEAN.replace("\n", "\r\n"),
            "cr": CLEAN.replace("\n", "\r"),
            "mark": "\ufeff" + CLEAN,
            "utf-16": CLEAN.replace("\n", "\r\n").encode("utf-16"),
            "utf-16, unended": ("\ufeff" + CLEAN.strip()).encode("utf-16-be"),
            "no-break": CLEAN.replace(" ", "\xa0"),
            "no-break in latin-1": CLEAN.replace(" ", "\xa0").encode("latin-1"),
            "unended": CLEAN.strip(),
            "signs": CLEAN.replace("seed ", "seed=").replace("level ", "level: "),
            "semicolons": CLEAN.replace("\n", "; "),
            "order": CLEAN.replace("game pete\nseed 7\n", "seed 7\ngame pete\n"),
            "seats": CLEAN.replace("down", "1:down"),
            "split": CLEAN.replace("down 64", "down 60\nwait 0\nmeta any thing\ndown 4"),
        }
        expected = self.state(CLEAN)
        for name, script in forms.items():
            with self.subTest(name):
                self.assertEqual(self.state(script), expected)

    def test_until_waits_for_something_that_does_not_exist_yet(self):
        state = self.state("seed 7; down 64; right 200; wait until creatures.0.1 > 0")
        self.assertEqual(len(state["creatures"]), 1)
        never = self.run_program("replay", script="wait 3 until creatures.0.1 < 15", status=1)
        self.assertIn("frame 3: waited for creatures.0.1", never.err)
        typo = self.run_program("replay", script="wait until figures.0.knd 1", status=2)
        self.assertIn("there is no figures.0.knd", typo.err)

    def test_json_names_the_file_and_the_seed(self):
        path = self.write("a.replay", "seed 18446744073709551615; wait")
        state = self.state("", path)
        self.assertEqual((state["file"], state["seed"]), (path, 2**64 - 1))

    def test_a_recording_can_go_to_standard_output(self):
        done = self.run_program("replay", "--record", "-", script=CLEAN + "show sticks")
        self.assertIn('{"sticks":4}', done.err)
        self.assertEqual(self.state(done.out), self.state(CLEAN))
        with open(self.write("log", "# older\n"), "a") as log:
            command = [PROGRAM, "replay", "--quiet", "--record", "-"]
            subprocess.run(command, input=CLEAN.encode(), stdout=log, check=True)
        self.assertEqual((self.home / "log").read_text(), "# older\n" + done.out)

    def test_mistakes_are_named_with_their_line(self):
        mistakes = {
            "wait\nrihgt 4": "<stdin>:2: unknown command 'rihgt'; did you mean 'right'?",
            "left+fier": "did you mean 'fire'",
            "left+": "a control is missing",
            "left fire": "join controls with '+'",
            "left -3": "whole number",
            "wait+fire": "cannot be joined",
            "wait 1000000001": "past the limit",
            "wait 99999999999999999999999": "past the limit",
            "wait 1000000000\nwait": ":2: this takes the replay to",
            "2:left": "no such seat",
            "1:left 1:up": "named twice",
            "level 17\n\nwait": ":1: level must be a whole number from 1 to 16",
            "seed 18446744073709551616": "seed must be",
            "seed 1\nseed 2": "contradicts the earlier seed 1",
            "level 3; map maze": "pete has no setting 'map'",
            "map mazy\ngame tunneler": ":1: unknown map 'mazy'; did you mean 'maze'?",
            "format 2": "needs a newer Prospector",
            "wait\nlevel 2": "after play has begun",
            "game pate": "did you mean 'pete'",
            "goodie vein 43 4": "leaves the diggable earth",
            "goodie vein 4 4\ngoodie gem 5 5": "overlaps",
            "show scor": "did you mean 'score'",
            "check 12": "16 hexadecimal digits",
            "end\nwait": "after 'end'",
            "\033[2J%s%n": "'?[2J%s%n'",
            "wait\0": "not text",
            "#" * 65537: "64 KiB",
        }
        for script, message in mistakes.items():
            with self.subTest(script[:30]):
                self.assertIn(message, self.run_program(script=script, status=2).err)
        self.run_program(script="#" * 65536 + "\nseed 18446744073709551615")

    def test_an_endless_line_is_refused_at_once(self):
        self.assertIn("/dev/zero:1:", self.run_program("replay", "/dev/zero", status=2).err)


main()
