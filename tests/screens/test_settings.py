"""Tests from end to end that a change on the Settings screen reaches the terminal at once."""
from harness import DOWN, RIGHT, Case, main


class Settings(Case):
    def go_to(self, game, row):
        while not (selected := game.see(r"(?m)^ *► (\w+(?: \w+)*)"))[1] == row:
            game.press(DOWN)
            game.see_no(rf"(?m)^ *► {selected[1]}(?! ?\w)")

    def test_the_characters_and_the_palette_change_at_once(self):
        self.configure("glyphs utf8\npalette contrast\n")
        game = self.start()
        self.go_to(game, "Settings")
        game.press("\r")
        game.see("Your name")
        self.go_to(game, "Palette")
        self.assertIsNotNone(game.screen.cell(0, 1)[2])
        game.press(RIGHT)
        game.until(lambda: game.screen.cell(0, 1)[2] is None)
        game.until(lambda: any(game.screen.cell(60, y)[2] is not None for y in range(3, 20)))
        self.go_to(game, "Symbols")
        game.press(RIGHT)
        game.until(lambda: game.text().isascii())


main("libvterm")
