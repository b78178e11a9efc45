"""Dan the Digger at the keyboard."""
import json

from harness import Case, main


class Dan(Case):
    def test_dig_climb_out_take_the_exit_and_see_the_ladders_go_up(self):
        # Earth, with a diamond under it, and something solid under that.
        script = "".join(f"game dan; seed {seed}; down 3; show dan score\n" for seed in range(200))
        shown = self.run_program("replay", "--quiet", script=script).out.splitlines()
        seed = shown.index('{"dan":[0,2],"score":1}')
        for size in ((80, 23), (40, 23)):
            game = self.start("dan", "--seed", seed, size=size)
            game.see("(?s)(LADDERS|H) 10.*q")
            game.press("sss")
            game.see(r"(DIAMONDS|\$) 1 ")
            game.press(" we")
            game.see("(LADDERS|H) 9 ")
            game.press("d" * 18)
            game.see(r"(?s)(LADDERS|H) 10 .*LEVEL 2: \+1 LADDER")
            self.assertEqual(self.live()["frame"], 24, "one press is one turn")
            game.pause_and("g")
            game.see("Enter your name")
            game.press("dan\r")
            game.see("1  DAN ")
        self.assertEqual(self.run_program("scores", "dan", "--verify").out.count("verified"), 2)

    def test_the_daily_game_ends_after_1000_turns(self):
        game = self.start()
        game.see("DOUGGY")
        game.press("2")
        game.see("Dig blind")
        game.press("t")
        game.see("LADDERS")
        for _ in range(11):
            frame = self.live()["frame"]
            game.press("a" * min(100, 1000 - frame))
            game.until(lambda: self.live()["frame"] == min(frame + 100, 1000))
        game.see("Dig blind")
        self.assertRegex(self.recordings()[0].read_text(), "(?s)meta daily .*end\n$")
        self.assertEqual(
            json.loads(self.run_program("scores", "dan", "--daily", "--json").out)["tables"][0][
                "game"
            ],
            "dan",
        )


main("libvterm")
