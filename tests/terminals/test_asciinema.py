"""Tests that the real asciinema plays an exported game."""
import os

from harness import Case, main


class Asciinema(Case):
    def test_asciinema_plays_an_export(self):
        cast = self.write("a.cast", self.run_program("export", "-", script="down 30").out)
        player = self.terminal(
            ["asciinema", "play", "--speed", "20", cast],
            env={"HOME": os.environ["HOME"], "ASCIINEMA_CONFIG_HOME": str(self.home)},
        )
        self.assertEqual(player.exit_status(), 0)
        self.assertIn("Found", player.text())


main("libvterm", "asciinema")
