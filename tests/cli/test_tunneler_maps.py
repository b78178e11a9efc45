"""Tests Tunneler's map files, teams, aids and ladder of bots."""
import json
import shlex
import subprocess

from harness import PROGRAM, Case, main


class MapFiles(Case):
    def play(self, contents, *words, status=0):
        options = ("--map-file", self.write("map", contents), "--seed", 1, "--frames", 60)
        return self.run_program("auto", "tunneler", *options, *words, status=status)

    def cave(self, *words):
        return self.run_program("cave", "--seed", 3, *words).stdout

    def test_every_form_of_pbm_is_the_same_map_and_the_recording_holds_it(self):
        raw = self.cave("--size", "801x401", "--format", "pbm")
        plain = subprocess.check_output(["convert", "-", "-compress", "none", "pbm:-"], input=raw)
        replay = self.play(raw).out
        for form in (
            plain,
            plain.replace(b" ", b"").replace(b"801401", b"801 401").replace(b"\n", b"\r\n"),
            raw.replace(b"P4\n", b"P4\n# Created by a paint program\n", 1),
        ):
            self.assertEqual(self.play(form).out, replay)
        (self.home / "map").unlink()
        self.assertEqual(self.state(replay)["size"], [801, 401])

    def test_the_text_form_as_it_is_saved(self):
        text = self.cave().decode()
        replay = self.play(text).out
        for form in (
            text.replace("\n", "\r\n"),
            "\ufeff" + text + "\n\n",
            text.encode("utf-16"),
            text[:-1],
        ):
            self.assertEqual(self.play(form).out, replay)

    def test_a_tab_reaches_the_column_that_an_editor_shows(self):
        text = "#" * 81 + "\n" + "#\t\t\t##\t\t\t\t\t\t\t#\n" * 18 + "#" * 81
        self.assertEqual(self.play(text).out, self.play(text.expandtabs()).out)

    def test_a_map_may_come_through_a_pipe(self):
        raw = self.cave("--size", "1000x600", "--format", "pbm")
        replay = self.play(raw).out
        for name in ("-", "/dev/stdin"):
            words = ("auto", "tunneler", "--map-file", name, "--seed", 1, "--frames", 60)
            self.assertEqual(self.run_program(*words, script=raw).out, replay)
        both = self.run_program("replay", "--map-file", "-", script=raw, status=2)
        self.assertIn("cannot both come from standard input", both.err)

    def test_keys_still_work_after_a_map_is_piped_in(self):
        program = shlex.quote(str(PROGRAM))
        pipeline = f"{program} cave --seed 3 | {program} tunneler --map-file -"
        game = self.terminal(["sh", "-c", pipeline])
        game.see("Press a key to start")
        game.press("x")
        game.see("Leave by the top or bottom")

    def test_another_image_format_names_a_command_that_converts_it(self):
        raw = self.cave("--size", "600x400", "--format", "pbm")
        replay = self.play(raw).out
        for name in ("PNG", "GIF", "JPEG", "BMP", "PGM", "PPM", "TIFF"):
            image = subprocess.check_output(["convert", "-", f"{name}:-"], input=raw)
            message = self.play(image, status=2).err
            self.assertIn(f"in {name} format", message)
            command = message.rpartition(": ")[2].replace("IMAGE", "map").split()
            subprocess.run(command, cwd=self.home, check=True)
            self.assertEqual(self.play((self.home / "map.pbm").read_bytes()).out, replay)

    def test_bases_are_spread_evenly_and_dealt_by_the_seed(self):
        field, firsts = "P1 900 600 " + "0" * 540000, set()
        for seed in range(6):
            tanks = self.state(self.play(field, "--players", 4, "--seed", seed).out)["tanks"]
            bases = [complex(*tank["base"]) for tank in tanks]
            nearest = [min(abs(a - b) for b in bases if b != a) for a in bases]
            self.assertLess(max(nearest), 1.25 * min(nearest))
            firsts.add(bases[0])
        self.assertGreater(len(firsts), 1)

    def test_what_cannot_be_played_says_why(self):
        two_rooms = "\n".join(
            ["#" * 80] + ["###......" + "#" * 62 + "......###"] * 3 + ["#" * 80] * 15
        )
        for contents, cause in (
            (two_rooms, "room for 1 of the 2 bases"),
            ("P1 3 3 0 0 0", "cut short"),
            ("P1 2 1 0 7", "other than 0 and 1"),
            (b"P4 99999 5 \0", "8192x4096"),
            (b"\x89PNG\r\n", "neither a PBM"),
            ("", "empty"),
        ):
            self.assertIn(cause, self.play(contents, status=2).err)
        script = "game tunneler; size 400x300; ground 300x 10 380; wait"
        self.assertIn("390 wide", self.run_program("replay", script=script, status=2).err)


class Matches(Case):
    def test_a_team_wins_together_and_does_itself_no_harm(self):
        words = ("--map", "skirmish", "--teams", "on", "--players", 4, "--lives", 1, "--seed", 2)
        replay = self.run_program("auto", "tunneler", *words, "--bots", "easy,easy,hard,hard").out
        state = self.state(replay)
        self.assertEqual([tank["team"] for tank in state["tanks"]], [1, 1, 2, 2])
        self.assertEqual([tank["lives"] for tank in state["tanks"]][:2], [0, 0])
        self.assertIn(
            "The red team wins", self.run_program("replay", script=replay + "screen\n").out
        )
        for teams, hits in (("on", False), ("off", True)):
            script = f"game tunneler; map skirmish; players 4; teams {teams}; 1:down+fire 90"
            self.assertEqual(self.state(script)["tanks"][0]["hits"] > 0, hits)
        script = "game tunneler; teams on; wait"
        self.assertIn("4, 6 or 8", self.run_program("replay", script=script, status=2).err)

    def screen(self, script):
        return self.run_program(
            "replay", script=f"game tunneler; map skirmish; {script}; screen"
        ).out

    def test_the_aids_and_the_news(self):
        digging = "1:down 2:down 60"
        for wanted in (r"Home N \d+ away, needs \d% energy", "Enemy heard E"):
            self.assertRegex(self.screen(digging), wanted)
        blind = self.screen(f"meta without homing; meta without hearing; {digging}")
        self.assertNotRegex(blind, "Home|heard")
        starving = "lives 2; 1:down 40; 1:left+fire 20; 1:fire "
        self.assertIn("Turn back", self.screen(starving + "290"))
        self.assertIn("ran out of energy", self.screen(starving + "360"))

    def test_a_skirmish_from_the_menu_is_recorded(self):
        self.configure("seed 1; lives 1")
        game = self.start(size=(120, 30))
        game.choose("Tunneler")
        game.see("(?s)Mole.*Skirmish")
        game.press(" ")
        game.see("Press a key to start")
        game.press("x")
        game.until(lambda: self.live()["frame"] > 0)
        game.pause_and("Give up")
        game.see("(?is)given up.*mole")
        records = json.loads(self.run_program("scores", "tunneler", "--json", "--verify").out)
        self.assertEqual(records["records"][0]["totals"]["games"], 1)

    def test_a_win_climbs_the_ladder(self):
        words = ("--map", "skirmish", "--lives", 1, "--seed", 1, "--bots", "hard,vole")
        lines = self.run_program("auto", "tunneler", *words).out.replace("1:hard ", "").splitlines()
        self.write(self.data / "games/tunneler-1.replay", "\n".join(lines[:-1]) + "\n")
        game = self.start("resume")
        game.read_card("(?i)tank 1 wins")
        game.press("\r")
        game.see(r"(?s)Bot level beaten +2  New best.*Next opponent.*gopher")
        game.choose("Next opponent")
        game.see("(?s)Press a key to start.*gopher")
        self.assertIn("feat", self.run_program("scores", "--records", "--verify").out)


main("libvterm", "convert")
