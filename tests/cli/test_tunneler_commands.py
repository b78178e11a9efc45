"""Tests Tunneler from scripts, and the command that makes its maps."""
import json

from harness import Case, main

SMALL = ("--size", "400x300", "--map", "classic", "--seed", 1, "--lives", 1)


class Tunneler(Case):
    def test_a_script_fights_bots_and_their_controls_are_recorded(self):
        kept = self.home / "kept"
        words = ("--game", "tunneler", *SMALL, "--bots", "hard", "--record", kept)
        state = self.state("wait 20000", *words)
        self.assertEqual((state["winner"], state["tanks"][1]["kills"]), (2, 1))
        self.assertEqual(self.state(kept.read_text()), state)
        self.assertIn("bot", self.run_program("replay", *words, script="2:up", status=2).err)
        viewer = self.start("watch", kept)
        viewer.see("(?i)blue.*wolverine")
        viewer.press("\t")
        viewer.see("(?i)wolverine.*blue")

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
