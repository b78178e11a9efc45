"""Tests a whole game of Pete at the keyboard, from the title to the score table."""
from harness import DOWN, RIGHT, Case, main


class WholeGame(Case):
    def test_from_the_title_to_a_kept_score_at_80x24_and_80x23(self):
        table = 'prospector-scores 1\n1 - "LOW"\nend\n'
        folders = [{"XDG_DATA_HOME": str(self.home / name)} for name in ("tall", "short")]
        for name in ("tall", "short"):
            self.write(f"{name}/prospector/scores/pete.scores", table)

        def start():
            return [
                self.start("--seed", 2, "--level", 15, size=(80, rows), env=env)
                for rows, env in zip((24, 23), folders)
            ]

        def everyone(pattern, keys):
            for game in games:
                game.see(pattern)
                game.press(keys)

        games = start()
        everyone("LEVEL ◄ 15 ►", RIGHT)
        everyone("LEVEL ◄ 16 ►", " ")
        everyone("(?s)GET READY.*Dig out every goodie.*x stops", "")
        skies = [game.screen.cells([1, 2]) for game in games]
        everyone("MEN 2", DOWN + RIGHT)
        for game, sky in zip(games, skies):
            game.until(lambda: game.screen.cells([1, 2]) != sky, "scrolling")
            game.see("SCORE [1-9]")
        for men in (1, 0):
            everyone(f"(?s)MINE LOST.*MEN {men}", " x ")
        everyone("Enter your name", RIGHT * 2 + " " + "at!\r")
        everyone("(?s)GAME OVER.*NEW BEST.*A new game", "t")
        everyone("(?s)1  AAT! .*2  LOW.*THAT WAS PATHETIC", "q")
        for game in games:
            self.assertEqual(game.exit_status(), 0)
            self.assertTrue(game.is_restored())

        games = start()
        everyone("1  AAT! ", "v")
        everyone("WATCH A HIGH SCORE", "\r")
        everyone("(?s)frame.*LEVEL 16", "")
        checked = self.run_program("scores", "--verify", status=1, **folders[0])
        self.assertRegex(checked.out, "AAT!.*verified")
        self.assertIn("LOW with 1: it has no replay", checked.err)


main("libvterm")
