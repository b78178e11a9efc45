"""Tests the commands that need no terminal: their options, output, help and errors."""
import json
import os
import subprocess
from pathlib import Path

import manual
from harness import PROGRAM, TESTS, Case, environment, main

CLEAN = "game pete\nseed 7\nlevel 2\ndown 64\nright 40\nright+fire\nwait 100\nexpect sticks 4\n"


class Commands(Case):
    def test_summary_json_and_quiet(self):
        self.assertRegex(
            self.run_program(script="wait 613").out, r"^pete: frame 613, .*creature.*\n$"
        )
        self.assertRegex(self.state("")["hash"], "^[0-9a-f]{16}$")
        self.assertEqual(self.run_program("replay", "--quiet", script="wait").out, "")

    def test_show_screen_and_expect(self):
        out = self.run_program("replay", "--quiet", script="down 2; show pete frame; screen").out
        self.assertEqual(out.splitlines()[0], '{"pete":[44,5],"frame":2}')
        self.assertIn("Score 0", out)
        rows = json.dumps(self.state("")["map"])
        self.run_program(script=f'expect phase "play"; expect pete [44, 4]; expect map {rows}')
        failure = self.run_program(script="wait 5\nexpect score 10", status=1).err
        self.assertEqual(failure, "<stdin>:2: frame 5: expected score 10, but it is 0\n")

    def test_show_gives_what_a_program_needs(self):
        state = self.state("goodie oil 50 9\nfire\nright 3")
        self.assertEqual(state["buried"], [{"kind": "oil", "at": [50, 9], "face": False}])
        self.assertEqual(state["dynamite"][1], {"kind": "stick", "at": [44, 4], "timer": 117})
        self.assertEqual(
            state["figures"], [{"kind": "pete", "at": [45, 4], "heading": "right", "step": 1}]
        )

    def test_a_recording_replays_and_names_where_it_goes_wrong(self):
        path = self.home / "kept"
        expected = self.state(CLEAN + "left 400", "--record", path)
        text = path.read_text()
        self.assertEqual(self.state(text), expected)
        failure = self.run_program(script=text.replace("left 250", "up 250"), status=1).err
        self.assertRegex(failure, "frame 500: expected hash .* but it is .* after frame 250")
        self.assertEqual(self.state(text + "right 4"), expected, "a torn line is not taken")
        self.run_program("replay", path, "--record", path, status=2)
        self.assertEqual(path.read_text(), text)

    def test_options_supply_settings_but_may_not_contradict(self):
        self.assertEqual(self.state("wait", "--level", 3), self.state("level 3; wait"))
        done = self.run_program("replay", "--seed", 1, script="seed 2", status=2)
        self.assertIn("contradicts the option --seed 1", done.err)
        self.run_program("replay", "--max-frames", 9, script="wait 10", status=2)

    def test_many_games_and_many_files(self):
        self.assertEqual(
            len(self.run_program(script="level 2; wait; game pete").out.splitlines()), 2
        )
        good, bad = self.write("good", "wait 3"), self.write("bad", "jump")
        done = self.run_program("replay", bad, "missing", self.home, good, status=2)
        self.assertIn("good: pete: frame 3", done.out)
        self.assertEqual(len(done.err.splitlines()), 3)

    def test_bad_usage_is_refused_and_every_command_has_help(self):
        for words in (
            "ptee",
            "pete --levle 2",
            "pete --level",
            "pete --level 0",
            "pete x",
            "-x",
            "replay --json=1",
            "export",
            "auto pete --mines x",
            "scores nothing",
            "pete --daily --seed 1",
            "pete --keys sticky",
            "export x --size 1x1",
            "watch",
        ):
            with self.subTest(words):
                self.assertTrue(self.run_program(*words.split(), status=2).err)
        listed = self.run_program("--help").out.split("its own --help:\n")[1].split("\n\n")[0]
        for line in listed.splitlines():
            self.assertIn("Example:", self.run_program(line.split()[0], "--help").out)
        self.assertRegex(self.run_program("--version").out, r"^prospector \d")

    def test_released_abbreviations_of_options_keep_their_meaning(self):
        for words in (("--l", 99), ("--le", 99), ("--lev", 99)):
            self.assertIn("level", self.run_program("pete", *words, status=2).err)
        self.assertIn("keys", self.run_program("pete", "--keys", "x", status=2).err)
        self.assertIn("glyphs", self.run_program("pete", "--gl", "x", status=2).err)

    def test_bash_completes_commands_options_and_values(self):
        for words, expected in (
            ("tun", "tunneler"),
            ("pete --lev", "--level"),
            ("cave --map m", "maze"),
        ):
            script = (
                f"source '{TESTS.parent}/examples/completion/prospector'; COMP_WORDS=(p {words});"
                "COMP_CWORD=$((${#COMP_WORDS[@]} - 1));"
                '_prospector "$0" "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"; echo "${COMPREPLY[@]}"'
            )
            for program in (PROGRAM, f"~/{Path(PROGRAM).name}"):
                done = subprocess.check_output(
                    ["bash", "-c", script, program], env=environment(Path(PROGRAM).parent)
                )
                self.assertEqual(done.decode().strip(), expected)

    def test_the_manual_gives_the_sshd_block_that_is_tested(self):
        block = (TESTS.parent / "examples/sshd_config.in").read_text().splitlines(keepends=True)
        block = "".join(line for line in block if "#" not in line).replace(
            "@bindir@", "/usr/local/bin"
        )
        self.assertEqual(block.lstrip(), manual.example("Match User"))

    def test_ssh_without_a_terminal_gets_a_hint(self):
        env = environment(self.home, SSH_CONNECTION="a b c d")
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        with subprocess.Popen([PROGRAM], env=env, **pipes) as process:
            self.assertIn(b"ssh -t", process.stderr.readline())
            self.assertIn(b"frame 3", process.communicate(b"wait 3")[0])

    def test_the_example_plays_over_two_pipes(self):
        out = subprocess.check_output(["python3", TESTS.parent / "examples/digger.py", PROGRAM])
        self.assertRegex(out.decode(), "phase over, level 1, score [1-9]")

    def test_the_bot_is_deterministic_and_stops_as_told(self):
        words = ("auto", "pete", "--seed", 3, "--level", 15, "--mines", 2)
        replay = self.run_program(*words).out
        self.assertEqual(self.run_program(*words).out, replay)
        state = self.state(replay)
        self.assertEqual((state["level"], state["phase"], state["men"]), (16, "level-end", 2))
        self.assertEqual(self.state(self.run_program(*words, "--frames", 70).out)["frame"], 70)

    def test_verify_names_a_score_that_its_replay_does_not_give(self):
        self.write(self.data / "scores/a.replay", "goodie gem 45 4; right 4")
        self.write(self.data / "scores/b.replay", "wait 4")
        table = 'prospector-scores 1\n55 a "PRACT"\n50 b "LIAR"\n40 c "L\033ST"\nend\n'
        self.write(self.data / "scores/pete.scores", table)
        done = self.run_program("scores", "--verify", status=1)
        self.assertRegex(done.err, "(?s)PRACT.*not a ranked.*LIAR.*scores 0.*L\\?ST.*No such file")

    def test_damaged_scores_are_set_aside_and_newer_ones_left_alone(self):
        for number, damage in enumerate(('prospector-scores 1\n5 ../x "A"\nend\n', "\0junk"), 1):
            self.write(self.data / "scores/pete.scores", damage)
            self.assertIn("set aside", self.run_program("scores").err)
            self.assertEqual(
                (self.data / f"scores/pete.scores.damaged-{number}").read_text(), damage
            )
        path = self.write(self.data / "scores/pete.scores", "prospector-scores 2\n")
        self.assertIn("newer", self.run_program("scores").err)
        self.assertTrue(os.path.exists(path))

    def test_the_settings_file_names_the_line_of_a_mistake(self):
        self.write(".config/prospector/settings", "keys step\r\nsuond off\r\n".encode("utf-16"))
        self.assertIn(
            "settings:2: unknown setting 'suond'; did", self.run_program("pete", status=2).err
        )


main("bash")
