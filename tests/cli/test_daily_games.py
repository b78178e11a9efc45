"""Tests --daily and --date in a terminal, and the copying of a result."""
import base64
import json
import re

from harness import Case, main


class DailyGames(Case):
    def start_and_dig(self, *words, says):
        game = self.start("dan", *words)
        game.see(says)
        game.press("s")
        game.until(lambda: "down" in self.recordings()[-1].read_text(), "the first turn")
        return game

    def test_a_try_is_resumed_and_its_result_is_copied_and_printed(self):
        self.configure("name Ada")
        game = self.start_and_dig("--daily", says="counts")
        game.press("\x03")
        game.exit_status()
        (recording,) = self.recordings()
        date = re.search(r"meta daily (\S+)", recording.read_text())[1]

        game = self.start("dan", "--date", date)
        game.see("Paused")
        game.choose("Give up")
        game.see("Keep playing")
        game.choose("Give up")
        game.see("Copy the result")
        game.choose("Copy the result")
        copied = game.until(lambda: re.search(rb"\033]52;c;([^\033]*)\033\\", game.output))
        line = base64.b64decode(copied[1]).decode()
        self.assertRegex(line, r"^Dan the Digger, \d+ \w+: 0 diamonds, 0 levels done$")
        game.press("\x03")
        game.exit_status()
        self.assertIn(line, game.text())
        records = json.loads(self.run_program("scores", "dan", "--json").out)["records"][0]
        self.assertEqual([row["share"] for row in records["history"]], [line])

    def test_an_earlier_date_is_that_days_game_as_practice(self):
        self.start_and_dig("--date", "2024-02-29", says="29 Feb")
        replay = self.recordings()[0].read_text()
        for line in ("seed 20240229", "meta daily 2024-02-29", "meta practice yes"):
            self.assertIn(f"\n{line}\n", replay)

    def test_a_bad_date_is_refused_with_the_reason(self):
        for words, reason in (
            (("2023-02-29",), "is not a date"),
            (("yesterday",), "is not a date"),
            (("9999-01-01",), "still to come"),
            (("2024-02-29", "--seed", 1), "cannot take --seed"),
            (("2024-02-29", "--mine", "x"), "cannot take --mine"),
        ):
            self.assertIn(reason, self.run_program("pete", "--date", *words, status=2).err)
        self.assertIn("not a terminal", self.run_program("pete", "--da", status=2).err)


main("libvterm")
