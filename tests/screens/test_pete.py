"""Tests a game of Pete from end to end on a terminal: from the command line to a kept score."""
from harness import DOWN, RIGHT, Case, main


class WholeGame(Case):
    def test_a_score_is_named_kept_and_verified(self):
        self.write(self.data / "scores/pete.scores", 'prospector-scores 1\n1 - "LOW"\nend\n')
        game = self.start("pete", "--seed", 2, "--level", 16)
        game.see("(?s)Get ready.*Dig out every goodie.*X Stop")
        game.press(DOWN + RIGHT)
        game.until(lambda: self.live()["score"] > 0)
        game.pause_and("Give up")
        game.read_card("High score!")
        game.press("Alexander\r")
        game.see("(?s)Game over.*New best")
        game.choose("Back")
        game.see("(?s)Alexander.*LOW")
        game.press("\x03")
        self.assertEqual(game.exit_status(), 0)
        self.assertTrue(game.is_restored())

        checked = self.run_program("scores", "--verify", status=1)
        self.assertRegex(checked.out, "Alexander.*verified")
        self.assertIn("LOW with 1: it has no replay", checked.err)


main("libvterm")
