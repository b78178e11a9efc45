"""--help, shell completion and the manual, which must all agree with the tables of options."""
import re
import subprocess

from harness import PROGRAM, TESTS, Case, environment, main


class HelpAndCompletion(Case):
    def complete(self, *words):
        return self.run_program("--complete", *words).out.split()

    def test_the_overview_has_every_command_and_fits_one_screen(self):
        overview = self.run_program("--help").out
        self.assertLess(len(overview.splitlines()), 24)
        self.assertLess(max(map(len, overview.splitlines())), 80)
        self.assertEqual(re.findall(r"(?m)^  ([a-z]+) ", overview), self.complete(""))
        self.assertIn("Examples:", overview)
        self.assertIn("--help-all", overview)

    def test_help_all_lists_the_commands_and_then_the_options_in_groups(self):
        self.assertRegex(
            self.run_program("--help-all").out,
            r"(?s)\n  referee .*\nSettings of pete:\n  --level N .*\nSound:\n  --sound ",
        )

    def test_each_commands_help_fits_80_columns_and_has_all_its_options(self):
        for command in self.complete(""):
            with self.subTest(command):
                text = self.run_program(command, "--help").out
                self.assertLess(max(map(len, text.splitlines())), 80, text)
                self.assertCountEqual(
                    re.findall(r"(?m)^  (--[a-z-]+)", text),
                    set(self.complete(command, "--")) - {"--colors"},
                )

    def test_the_manual_describes_every_option_and_setting(self):
        pages = [TESTS.parent / "man" / page for page in ("prospector.6", "prospector-arcade.8")]
        manual = "".join(page.read_text() for page in pages)
        rows = (TESTS.parent / "src/prefs/preference_rows.h").read_text()
        preferences = re.findall(r'\.name = "(.*?)"', rows)
        self.assertIn("pause-after", preferences)
        for name in preferences:
            self.assertTrue(re.search(rf"(?m)^\.It (Fl -|Cm ){name} ", manual), name)
        for command in self.complete(""):
            for option in self.complete(command, "--"):
                name = option.removeprefix("--")
                described = re.search(rf"(?m)(\bFl -|^\.It Cm ){name}( |$)", manual)
                self.assertTrue(described, f"{command} {option} is not in the manual")

    def test_values_and_operands_are_completed_from_the_tables(self):
        for words, expected in (
            ("pete --keys ", "auto hold latch step"),
            ("--colors 2", "24-bit 256"),
            ("resume --mouse ", "off on"),
            ("tunneler --bots m", "mole marmot"),
            ("tunneler --map c", "cave classic"),
            ("cave --phase ", "tree growth smooth"),
            ("pete --lesson ", "1 2 3 4 5 6 7 8"),
            ("serve --game t", "tunneler"),
            ("scores ", "pete dan tunneler"),
            ("arcade rem", "remove-key remove-score"),
            ("pete --record ", ""),
            ("nonsense --", ""),
        ):
            with self.subTest(words):
                self.assertEqual(self.complete(*words.split(" ")), expected.split())

    def test_bash_completes_a_value_after_an_equals_sign(self):
        script = (
            f"source '{TESTS.parent}/examples/completion/prospector';"
            "COMP_WORDS=(p pete --keys = l); COMP_CWORD=4;"
            '_prospector "$0" l =; echo "${COMPREPLY[@]}"'
        )
        out = subprocess.check_output(["bash", "-c", script, PROGRAM], env=environment(self.home))
        self.assertEqual(out, b"latch\n")

    def test_options_that_do_nothing_are_accepted_but_not_listed(self):
        self.assertNotIn("--chart", self.run_program("replay", "--help").out)
        self.assertNotIn("--key-set", self.run_program("dan", "--help").out)
        self.assertIn("--key-set", self.run_program("pete", "--help").out)
        self.run_program("replay", "--chart", "off", "--bots", "hard", script="game tunneler")

    def test_new_options_leave_released_abbreviations_alone(self):
        self.assertIn("no-such-mine", self.run_program("pete", "--m", "no-such-mine", status=2).err)
        self.assertEqual(self.run_program("--hel").out, self.run_program("--help").out)


main()
