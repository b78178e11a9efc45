"""Tests when bitmaps are sent, when text takes their place, and that they are freed."""
import re

from harness import DOWN, LEFT, PROGRAM, RIGHT, Case, main


class BitmapFallback(Case):
    def test_bitmaps_go_only_to_a_terminal_that_has_them_and_a_player_who_wants_them(self):
        for words, options in (
            ((), {}),
            (("--graphics", "off"), {"graphics": True}),
            (("--palette", "contrast"), {"graphics": True}),
            ((), {"graphics": True, "speed": 7000}),
        ):
            with self.subTest((words, options)):
                game = self.start_quiet_mine("--goodie", "gem 60 4", *words, **options)
                game.press(RIGHT)
                game.see("Score 55")
                self.assertNotIn(b"f=100", game.output)
        game = self.start_quiet_mine("--graphics", "on")
        game.until(lambda: b"f=100" in game.output)

    def test_a_link_that_slows_gets_text_and_the_game_goes_on(self):
        game = self.start_quiet_mine(graphics=True)
        game.until(lambda: game.press(LEFT + "x" + RIGHT + "x") or game.images, "bitmaps")
        game.see_no("Score")
        game.down.speed = 8000
        game.press(DOWN)
        game.see("Score 0")
        game.until(lambda: not game.images)
        self.assertNotIn("Paused", game.text())

    def test_suspending_and_leaving_free_every_image(self):
        script = f"set -m; '{PROGRAM}' dan --graphics on; "
        script += "echo stopped; read line; fg; echo finished; read line"
        shell = self.terminal(["sh", "-c", script], graphics=True)
        for key, word in (("\x1a", "stopped"), ("\x03", "finished")):
            shell.until(lambda: shell.images)
            shell.press(key)
            shell.see(word)
            self.assertTrue(shell.is_restored())
            self.assertIsNone(re.search("OK|Gi=", shell.text()))
            shell.press("\n")


main("libvterm")
