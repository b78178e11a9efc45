"""Tests that the title screen plays a demo when it is left alone."""
from harness import Case, main


class Idle(Case):
    def test_the_bot_plays_until_a_key_is_pressed(self):
        game = self.start("--seed", 1, "--level", 12)
        game.see("(?s)DEMO.*SCORE [1-9]")
        game.press(" ")
        game.see("HIGH SCORES")
        self.assertEqual(self.recordings(), [])


main("libvterm")
