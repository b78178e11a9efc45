"""Tests Dan the Digger, played at the keyboard."""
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
            game.see("(?s)LADDERS 10.*LEVEL 1.*" + ("Move at a" if size[0] == 80 else "qezc"))
            game.press("sss")
            game.see(r"(DIAMONDS|SCORE) 1 ")
            game.press(" we")
            game.see("(LADDERS|H) 9 ")
            game.press("d" * 18)
            game.see(r"(?s)(LADDERS|H) 10 .*LEVEL 2: \+1 LADDER")
            self.assertEqual(self.live()["frame"], 24, "one press is one turn")
            game.pause_and("g")
            game.see("Enter your name")
            game.press("dan\r")
            game.see("(?s)Given up.*diamonds scored +1 ")
            game.press("t")
            game.see("space starts")
        self.assertEqual(self.run_program("scores", "dan", "--verify").out.count("verified"), 2)

    def save_unfinished(self, replay):
        self.write(self.data / "games/dan-1.replay", replay)
        return self.start("resume")

    def test_a_released_daily_game_still_ends_after_1000_turns(self):
        game = self.save_unfinished(
            "game dan; seed 20260101; meta recorder p; meta daily 2026-01-01\nleft 998\n"
        )
        game.see("(?s)TURNS 2\\b.*PAUSED")
        game.press("\raa")
        game.until(lambda: game.press("x") or "turns are spent" in game.text())

    def test_the_title_and_the_daily_game_are_expeditions(self):
        for key in " t":
            game = self.start()
            game.see("DOUGGY")
            game.press("2")
            game.see("EXPEDITION")
            game.press(key)
            game.see("LEVEL 1/5")

    def test_only_what_is_carried_out_counts_and_in_a_table_of_its_own(self):
        dig = "game dan; seed 10; down 2"
        self.assertEqual(
            [self.state(dig, *words)["score"] for words in ((), ("--levels", 5))], [1, 0]
        )
        replay = self.run_program("auto", "dan", "--seed", 1).out
        state = self.state(replay + "game dan; levels 1; right 30\n")
        self.assertEqual((state["phase"], state["frame"]), ("over", 19))
        state = self.state(replay)
        self.assertEqual((state["phase"], state["level"]), ("over", 5))
        self.assertGreater(state["score"], 50)
        game = self.save_unfinished(replay.replace("meta bots 1:normal\n", "").replace("end\n", ""))
        game.see(f"HOME WITH {state['score']} ")
        game.until(lambda: game.press("\r") or "expedition is home" in game.text())
        scores = json.loads(self.run_program("scores", "dan", "--json", "--verify").out)
        tables = {
            table["variant"]: [row["score"] for row in table["scores"]]
            for table in scores["tables"]
        }
        self.assertEqual(tables, {None: [], "expedition": [state["score"]]})
        self.assertEqual({best["kind"] for best in scores["records"][0]["bests"]}, {"top", "feat"})


main("libvterm")
