"""Tests the bell, and held keys on a terminal that reports their release."""
from harness import RIGHT, Case, main


class BellAndReleases(Case):
    def pete_reaches(self, game, place):
        game.until(lambda: self.live()["pete"] == place, f"Pete at {place}")

    def pete_rests(self, game):
        frame = self.live()["frame"]
        game.until(lambda: self.live()["frame"] > frame + 30)
        state = self.live()
        self.assertIsNone(state["figures"][0]["heading"])
        return state["pete"]

    def test_hold_is_chosen_where_there_are_releases(self):
        game = self.start_quiet_mine(kitty=True)
        game.until(lambda: b"\033[>31u" in game.output)
        game.press("\033[100;65u\033[100;65:3u")
        self.pete_reaches(game, [45, 4])
        self.assertEqual(self.pete_rests(game), [45, 4])
        self.assertNotIn("X Stop", game.text())
        game.press(RIGHT)
        game.until(lambda: self.live()["pete"][0] > 48)
        game.press("\033[O")
        game.read_card("Paused")
        game.press("\033[27u")
        game.see_no("Paused")
        self.pete_rests(game)
        game.press("\033[99;5u")
        self.assertEqual(game.exit_status(), 0)
        self.assertTrue(game.is_restored())

    def test_the_settings_file_remaps_keys_and_holds_defaults(self):
        self.configure("KEYS = step; level: 3\r\nbind right f # mine")
        game = self.start_quiet_mine()
        game.press("ff")
        self.pete_reaches(game, [46, 4])
        self.assertEqual(self.live()["level"], 3)

    def test_the_bell(self):
        def bells(*words, keys="d"):
            # The effect is short, and a game that has been held up rightly skips it.
            for _ in range(5):
                game = self.start_quiet_mine("--keys", "step", "--goodie", "gem 45 4", *words)
                game.press(keys)
                if game.see("(?s)♪ goodie|♪ fuse.*(?i:score) 55")[0] == "♪ goodie":
                    game.see("♪ fuse")
                    return game
            self.fail("the goodie's caption never showed")

        self.assertEqual(bells().output.count(b"\a"), 1)
        self.assertEqual(bells("--sound", "off").output.count(b"\a"), 0)
        self.assertEqual(bells(keys="md").output.count(b"\a"), 0)
        game = bells("--sound", "all")
        game.until(lambda: game.output.count(b"\a") > 3, "the fuse to tick")


main("libvterm")
