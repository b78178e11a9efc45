"""Tests the mine editor and the puzzles, at the keyboard."""
import json
import re
import signal
from pathlib import Path

from harness import DOWN, LEFT, RIGHT, UP, Case, main

SHAFT = "=" + " " * 43 + "."


class Editor(Case):
    def saved(self, game, path, wanted):
        game.until(lambda: path.exists() and wanted in path.read_text(), f"{wanted} in the file")

    def test_a_goodie_after_tabs_stays_where_a_text_editor_shows_it(self):
        path = Path(self.write("tabs.mine", f"{SHAFT}\n{SHAFT}\n{SHAFT}\t\t$\n"))
        game = self.start("edit", path)
        game.see("u undo")
        game.press("%")
        self.saved(game, path, "%")
        self.assertEqual(self.state(path.read_bytes())["buried"][0]["at"], [56, 5])

    def test_a_mine_is_drawn_undone_tried_by_the_bot_and_played(self):
        path = self.home / "new.mine"
        game = self.start("edit", path, "--keys", "step")
        game.see("this mine has no goodie")
        game.press("\r" + RIGHT * 2 + "\r" + RIGHT + "$")
        self.saved(game, path, "#....$#")
        game.press(LEFT * 3 + UP + ".")
        game.see("Row 6, column 46: this makes a hole two cells square")
        game.press("p")
        game.see("cannot be played yet")
        game.press("uu")
        game.see("no goodie")
        game.press("rb")
        game.see("The bot wins in")
        game.press("p")
        game.see("GET READY")
        game.press("x")
        game.pause_and("t")
        game.see("u undo")
        game.press("q")
        self.assertEqual(game.exit_status(), 0)
        self.assertIn("goodies 1", self.run_program("replay", path).out)

    def test_other_lines_survive_and_a_kill_loses_nothing(self):
        rows = f"{SHAFT}\r\n# between\r\n{SHAFT}$\r\n"
        path = Path(self.write("old.mine", f"\ufeff# mine, café\r\nsticks 1\r\n{rows}wait 3"))
        game = self.start("edit", path)
        game.see("u undo")
        game.press(DOWN + "%")
        game.see("4►debris")
        game.process.send_signal(signal.SIGTERM)
        game.exit_status()
        lines = path.read_text().splitlines()
        self.assertEqual(
            lines[:2] + [lines[3]] + lines[22:],
            ["\ufeff# mine, café", "sticks 1", "# between", "wait 3"],
        )
        self.assertEqual((lines[4][44:47], lines[9][44:47]), (".$#", ".%#"))

    def test_a_file_that_is_no_mine_is_refused_and_left_alone(self):
        for text, cause in (("Dear Sir,\n", "letter:1"), ("game dan\n", "dan")):
            path = Path(self.write("letter", text))
            self.assertIn(cause, self.run_program("edit", path, status=2).err)
            self.assertEqual(path.read_text(), text)
        self.assertIn("cannot edit", self.run_program("edit", self.home / "no/such", status=2).err)


class Puzzles(Case):
    def test_a_solved_puzzle_is_listed_with_its_medal_and_its_replay_bears_it_out(self):
        game = self.start("--keys", "step")
        game.see("z puzzles")
        game.press("z")
        game.see("(?s)►  1 Deep end first.*12 Nightfall")
        game.press(DOWN * 3 + " ")
        game.see("Puzzle 4: Dry well")
        game.press("x")
        game.see(r"0:01")
        game.pause_and("q")
        self.assertEqual(game.exit_status(), 0)
        (saved,) = self.recordings()
        route = "down until pete.1 == 5; right until pete.0 == 62; down until pete.1 == 19; "
        route += "up until pete.1 == 5; left until pete.0 == 44"
        kept = re.sub(r"(?ms)^(wait|check).*", "", saved.read_text())
        saved.write_text(f"{kept}{route}; up until pete.1 == 4; wait 8\n")
        game = self.start("resume")
        game.see("PAUSED")
        game.press("\r")
        game.see_no("PAUSED")
        game.press(UP)
        game.see("(?s)PUZZLE 4 SOLVED.*GOLD: par is.*Next puzzle")
        game.press("t")
        game.see("z puzzles")
        game.press("z")
        game.see("4 Dry well +gold")
        report = json.loads(self.run_program("scores", "--records", "--json", "--verify").out)
        self.assertRegex(json.dumps(report), '"kind": "puzzle"[^}]*"level": 4[^}]*"verified": true')


main("libvterm")
