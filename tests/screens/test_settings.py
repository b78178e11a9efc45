"""Tests the settings screen, the palettes, and that hints name the keys that are bound."""
from harness import DOWN, ESC, RIGHT, Case, main


class Settings(Case):
    def stored(self):
        return (self.home / ".config/prospector/settings").read_text()

    def go_to(self, game, row):
        while not game.see(r"► (\S+(?: \S+)?) ")[1] == row:
            before = game.see(r"► (\S+(?: \S+)?) ")[0]
            game.press(DOWN)
            game.see_no(before)

    def test_changes_show_at_once_and_are_saved_among_the_users_lines(self):
        self.configure("# my own note\nglyphs = utf8  # for now\n")
        game = self.start()
        game.see("HIGH SCORES")
        game.press("o")
        game.see("SETTINGS")
        self.go_to(game, "key fire")
        game.press("\r")
        game.see("press it now")
        game.press("f")
        game.see(r"key fire +f ")
        self.go_to(game, "glyphs")
        game.press(RIGHT)
        game.until(lambda: game.text().isascii())
        game.until(lambda: "ascii" in self.stored())
        for kept in ("pause-after 60", "# my own note", "# for now", "bind fire f"):
            self.assertIn(kept, self.stored())
        self.assertRegex(self.start("pete").see("(?s)GET READY.*GOODIES")[0], r"\bf +dynamite")

    def test_the_pause_menu_has_it_and_the_game_goes_on_with_the_new_key(self):
        game = self.start_quiet_mine()
        game.pause_and("o")
        game.see("SETTINGS")
        self.go_to(game, "key right")
        game.press("\rv")
        game.see(r"key right +v ")
        game.press(ESC)
        game.see("PAUSED")
        game.press(ESC)
        game.see_no("PAUSED")
        game.press("v")
        game.until(lambda: self.live()["pete"][0] > 45)

    def test_the_terminal_palette_leaves_black_to_the_terminal(self):
        game = self.start("dan", "--palette", "terminal")
        game.see("LADDERS")
        self.assertIsNone(game.screen.cell(0, 0)[2])
        game.until(lambda: game.screen.cell(40, 12)[2] is not None)

    def test_dans_notice_names_the_key_in_force(self):
        self.configure("bind pause p\n")
        game = self.start("dan", "--seed", 1, size=(50, 30))
        game.see(r"LADDERS 10 SCORE 0 LEVEL 1")
        game.press("ds c d s c a zd a ss scc qzaddqq")
        game.see("STUCK! p, then g gives up")
        game.press("pg")
        game.see("Stuck, with no way up")


main("libvterm")
