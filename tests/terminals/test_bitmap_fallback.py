"""Tests when bitmaps are sent, when text takes their place, and that they are freed."""
import re
import signal

from harness import DOWN, LEFT, PROGRAM, RIGHT, Case, main

SIXEL = b"\033P9;1q"


class BitmapFallback(Case):
    def test_bitmaps_go_only_to_a_terminal_that_has_them_and_a_player_who_wants_them(self):
        for words, options in (
            ((), {}),
            (("--graphics", "off"), {"graphics": True}),
            (("--palette", "contrast"), {"graphics": True}),
            ((), {"graphics": True, "speed": 7000}),
            ((), {"sixel": True, "speed": 200_000}),
            (("--colours", "16"), {"sixel": True}),
            ((), {"sixel": True, "cell": (0, 0)}),
            ((), {"sixel": True, "graphics": True, "env": {"TMUX": "here"}}),
        ):
            with self.subTest((words, options)):
                game = self.start_quiet_mine("--goodie", "gem 60 4", *words, **options)
                game.press(RIGHT)
                game.see("Score 55")
                self.assertNotIn(b"f=100", game.output)
                self.assertNotIn(SIXEL, game.output)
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

    def until_bitmaps(self, game, mark):
        """A busy machine passes for a slow link. Coming back from a stop times the link again."""

        def has_bitmaps():
            if mark not in game.output and "Score" in game.text():
                game.screen.feed(b"\033[2J")
                game.process.send_signal(signal.SIGCONT)
            return mark in game.output

        game.until(has_bitmaps, "bitmaps")

    def test_sixel_is_chosen_on_a_fast_link_and_gives_way_on_a_slow_one(self):
        game = self.start("pete", "--creatures", 0, "--level", 10, sixel=True)
        self.until_bitmaps(game, SIXEL)
        game.see_no("Score")
        game.down.speed = 100_000
        game.until(lambda: game.press("\r" + RIGHT) or "Score" in game.text(), "text")
        game.press("\x03")
        self.assertEqual(game.exit_status(), 0)
        game.until(game.is_restored)

    def test_kitty_graphics_come_before_sixel(self):
        game = self.start_quiet_mine("--graphics", "on", sixel=True, graphics=True)
        game.until(lambda: game.images)
        self.assertNotIn(SIXEL, game.output)

    def test_sixel_sends_only_what_has_changed(self):
        game = self.start_quiet_mine("--graphics", "on", "--calm", "on", sixel=True)
        game.press("x")
        game.until(lambda: self.live()["frame"] > 10)
        start = len(game.output)
        game.until(lambda: self.live()["frame"] > 110)
        sizes = re.findall(rb'q"1;1;(\d+);(\d+)', game.output[start:])
        self.assertTrue(sizes, "the clock should have changed")
        self.assertLess(max(int(width) * int(height) for width, height in sizes), 720 * 432 / 10)

    def test_an_image_is_replaced_without_being_freed(self):
        """kitty 0.26 would also free the other images that are not on the screen."""
        game = self.start("tunneler", "--seed", "1", "--graphics", "on", graphics=True)
        game.until(lambda: game.images)
        start = len(game.output)

        def has_dug_until_an_id_is_used_again():
            game.press("\033[B ")
            ids = re.findall(rb"_Gi=(\d+),f=100", game.output[start:])
            return len(set(ids)) < len(ids)

        game.until(has_dug_until_an_id_is_used_again)
        self.assertNotIn(b"d=I", game.output[start:])

    def test_no_two_placements_share_an_id(self):
        """iTerm2 would show only the later one."""
        game = self.start_quiet_mine("--graphics", "on", graphics=True)
        game.until(lambda: game.output.count(b"a=p") > 20)
        placements = set(re.findall(rb"a=p,[^;\033]*i=(\d+),p=(\d+)", game.output))
        self.assertEqual(len({number for _, number in placements}), len(placements))

    def test_the_terminal_is_asked_for_a_size_that_the_pty_lacks(self):
        for replies, width in (
            ({b"\033[16t": b"\033[6;24;12t"}, 960),
            ({b"\033[14t": b"\033[4;384;640t"}, 640),
            ({}, 800),
        ):
            with self.subTest(replies):
                options = {"sixel": True, "cell": (0, 0), "size_replies": replies}
                game = self.start_quiet_mine("--graphics", "on", **options)
                game.until(lambda: b'q"1;1;%d;' % width in game.output, "a picture of that width")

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
