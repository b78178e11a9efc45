"""Tests Tunneler at the keyboard and from scripts, and the command that makes its maps."""
import json

from harness import DOWN, Case, main

SMALL = ("--size", "400x300", "--map", "classic", "--seed", 1, "--lives", 1)


class Tunneler(Case):
    def test_drive_out_shoot_and_reach_the_closing_map(self):
        game = self.start("tunneler", *SMALL, "--bots", "hard", size=(80, 23))
        game.see("(?s)GET READY.*ENERGY.*AT HOME")
        game.press("w")
        game.see("HOME ↓")
        game.press(" ")
        game.see(r"(?s)TANK \d WINS.*SHOTS +HITS +KILLS +DUG +DRIVEN.*1 blue +[1-9]")
        self.assertGreater(self.live()["tanks"][0]["dug"], 0)
        self.assertEqual(self.live()["phase"], "over")

    def test_two_at_one_keyboard_and_resumed(self):
        game = self.start("tunneler", *SMALL, "--humans", 2, "--players", 3, "--glyphs", "ascii")
        game.see("Right: .* yubn  Enter fire")
        game.press("w" + DOWN + "\r")
        game.see("HOME S .*HOME N ")
        game.pause_and("q")
        game.exit_status()
        first, second, bot = self.live()["tanks"]
        self.assertEqual((first["shots"], second["shots"] > 0, bot["driven"] > 0), (0, True, True))
        game = self.start("resume")
        game.see("(?s)PAUSED.*HOME ↓.*HOME ↑")
        game.press("\r")
        game.until(lambda: self.live()["tanks"][2]["driven"] > bot["driven"])

    def test_a_script_fights_bots_and_their_controls_are_recorded(self):
        kept = self.home / "kept"
        words = ("--game", "tunneler", *SMALL, "--bots", "hard", "--record", kept)
        state = self.state("wait 20000", *words)
        self.assertEqual((state["winner"], state["tanks"][1]["kills"]), (2, 1))
        self.assertEqual(self.state(kept.read_text()), state)
        self.assertIn("bot", self.run_program("replay", *words, script="2:up", status=2).err)
        viewer = self.start("watch", kept)
        viewer.see("AT HOME +1 blue")
        viewer.press("\t")
        viewer.see("HOME.* wolverine .* blue")

    def test_show_view_adds_what_each_seat_sees(self):
        state = json.loads(
            self.run_program("replay", "--quiet", script="game tunneler; show view").out
        )
        self.assertEqual([(len(view), len(view[0])) for view in state["view"]], [(71, 76)] * 2)
        self.assertIn("B" + " " * 14 + "22222", state["view"][1][35])
        self.assertEqual(len(state["tanks"]), 2)

    def test_maps_and_their_limits(self):
        def rock(*words):
            out = self.run_program(
                "cave", "--seed", 1, "--size", "800x400", "--format", "pbm", *words
            ).stdout
            self.assertEqual((out[:11], len(out)), (b"P4\n800 400\n", 11 + 100 * 400))
            return sum(bin(byte).count("1") for byte in out[11:]) / 320000

        self.assertGreater(rock("--phase", "tree"), 0.97)
        self.assertAlmostEqual(rock("--phase", "growth"), 0.38, delta=0.002)
        self.assertEqual(len({rock(), rock("--map", "maze"), rock("--map", "classic")}), 3)
        self.assertEqual({len(line) for line in self.run_program("cave").out.splitlines()}, {80})
        for size in ("399x300", "8193x400", "400x4097", "99999999999999999999x1", "big"):
            self.assertIn(
                "400x300 to 8192x4096", self.run_program("cave", "--size", size, status=2).err
            )
        crowded = "game tunneler; size 400x300; players 8"
        self.assertIn("8 tanks do not fit", self.run_program(script=crowded, status=2).err)
        self.run_program(script="game tunneler; size 8192x4096; players 8; wait 3")


main("libvterm")
