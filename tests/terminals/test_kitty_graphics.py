"""Tests the bitmaps that a real kitty shows, against exported pictures."""

from desktop import Desktop, Picture, wait_for
from harness import PROGRAM, Case, main


class Kitty(Case):
    def setUp(self):
        super().setUp()
        self.desktop = Desktop(self.home)
        self.addCleanup(self.desktop.close)

    def shows_export(self, replay):
        """The scale at which it does, but for the rows that the viewer's bar may cover."""
        screen = self.desktop.screenshot()
        for scale in (1, 2, 3):
            path = self.home / f"{scale}.png"
            if not path.exists():
                self.run_program("export", replay, "--scale", scale, "--output", path)
            if screen.holds(Picture(path.read_bytes()).rows[10 * scale : -10 * scale]):
                return scale
        return None

    def test_the_screen_equals_the_exported_png_after_scrolling(self):
        for script in (
            "seed 3; level 10; down 20; right 70; fire; down 8; left 30",
            "game dan; seed 1; down 2; right 2; fire; down",
            "game tunneler; map classic; down 30; right+fire 20",
        ):
            with self.subTest(script):
                replay = self.write("replay", script + "\n")
                self.desktop.kitty(PROGRAM, "watch", "--graphics", "on", replay)
                wait_for(lambda: self.shows_export(replay), self.desktop.text)
                for file in self.home.glob("*.png"):
                    file.unlink()

    def test_it_is_chosen_by_asking(self):
        desktop, replay = self.desktop, self.write("replay", "seed 3; right 1\n")
        script = f"set -m; '{PROGRAM}' watch {replay}; while [ $? -gt 128 ]; do fg; done"
        desktop.kitty("sh", "-c", script)

        def shows_bitmaps():
            # A busy machine passes for a slow link. Coming back from a suspension asks again.
            if "Score" in desktop.text():
                desktop.keys("ctrl+z")
                return False
            return self.shows_export(replay)

        wait_for(shows_bitmaps, desktop.text)

    def test_resizing_suspending_and_leaving_are_clean(self):
        desktop, replay = self.desktop, self.write("replay", "seed 3; right 150\n")
        script = f"set -m; '{PROGRAM}' watch --graphics on {replay}; "
        script += "echo stopped; read line; fg; echo finished; read line"
        desktop.kitty("sh", "-c", script)
        first_scale = wait_for(lambda: self.shows_export(replay), desktop.text)
        desktop.run("xdotool", "windowsize", desktop.window, 1100, 700)
        wait_for(lambda: self.shows_export(replay) == 3 > first_scale, desktop.text)
        for key, word in (("ctrl+z", "stopped"), ("ctrl+c", "finished")):
            desktop.keys(key)
            desktop.see(word)
            wait_for(lambda: not any(b"".join(desktop.screenshot().rows[300:])), desktop.text)
            desktop.keys("enter")
            if word == "stopped":
                wait_for(lambda: desktop.keys("space") or self.shows_export(replay), desktop.text)


main("libvterm", "Xvfb", "kitty", "xdotool", "import")
