"""Tests `prospector watch`, and that the terminal shows exactly what the canvas holds."""
import json
import os
import re
import subprocess

from emulator import Emulator
from harness import UP, Case, main

BOTH_WAYS = "seed 5; level 10; creatures 0; down 20; right 150; up 12; left 300; down 8; right 50\n"


class Watching(Case):
    def exported(self, replay, size, *words):
        lines = self.run_program(
            "export", replay, "--size", "%dx%d" % size, *words
        ).out.splitlines()
        screen = Emulator(*size)
        for line in lines[1:]:
            screen.feed(json.loads(line)[2].encode())
        return screen

    def test_after_long_scrolling_the_screen_equals_the_canvas(self):
        replay = self.write("scroll", BOTH_WAYS)
        looks = [
            ((80, 24), "xterm-256color"),
            ((80, 23), "tmux-256color"),
            ((41, 23), "xterm-256color"),
        ]
        looks += [((156, 45), "xterm-256color"), ((100, 30), "screen-256color")]
        # Late answers, on a busy machine, would bring on the plainer picture of slow links.
        games = [
            self.start("watch", replay, size=size, env={"TERM": name}, answering=False)
            for size, name in looks
        ]
        for game, (size, _) in zip(games, looks):
            game.see("The end")
            self.assertRegex(game.output, rb"\033\[\d*P", "rows were never shifted")
            rows = range(1, min(size[1] - 2, 20 if size[1] < 45 else 42))  # not the bar or the hint
            canvas = self.exported(replay, size).cells(rows)
            game.until(lambda: game.screen.cells(rows) == canvas, f"the canvas at {size}")

    def test_shifted_rows_leave_nothing_behind(self):
        slow = self.start("watch", self.write("scroll", BOTH_WAYS), speed=4000, delay=0.15)
        menu = self.start(answering=False)
        menu.see("Mine editor")
        menu.press("?")
        menu.see("Help: Main menu")
        tanks = "game tunneler; up 90; up+right+fire 30; down+left 40; left+fire 20\n"
        match = self.start("watch", self.write("tanks", tanks), delay=0.05)
        match.see("1x")
        match.press(UP)
        for game in (match, slow):
            game.until(lambda: "The end" in game.text() and game.output.endswith(b"\033[c"))
        self.assertRegex(slow.output, rb"\033\[\d*P", "rows were never shifted")
        for game, rows in ((menu, range(24)), (match, range(24)), (slow, range(24))):
            before = game.screen.cells(rows)
            game.screen.feed(b"\033[2J")
            game.press("\x0c")
            game.until(lambda: game.screen.cells(rows) == before, "the same picture, drawn afresh")

    def test_memory_does_not_grow_with_the_number_of_games(self):
        def peak_kib(games):
            replay = (
                "game tunneler; map classic; size 4096x2048; wait\n" * games + "game dan\nwait\n"
            )
            env = {"ASAN_OPTIONS": "detect_leaks=0:quarantine_size_mb=0"}
            game = self.start("watch", self.write("many", replay), env=env)
            game.see("(?i)ladders")
            with open(f"/proc/{game.process.pid}/status") as status:
                return next(int(line.split()[1]) for line in status if "VmHWM" in line)

        self.assertLess(peak_kib(22) - peak_kib(2), 20_000, "each game's state is 2,048 KiB")

    def test_an_export_keeps_to_its_colours(self):
        def codes(*words, **env):
            cast = self.run_program("export", "-", *words, script="down 9", **env).out
            return {int(code) for code in re.findall(r"u001b\[(\d+)[;\d]*m", cast)}

        self.assertLessEqual({38, 48}, codes())
        self.assertLess(max(codes("--colours", 8) - {1, 22}), 48)
        self.assertNotIn(38, codes("--colours", 8))
        self.assertEqual(codes(NO_COLOR="1"), set())

    def test_it_reads_a_pipe_and_takes_keys_from_the_terminal(self):
        reader, writer = os.pipe()
        game = self.start("watch", "-", stdin=reader)
        game.see("Waiting for the replay")
        os.write(writer, b"down 12\nexpect score 5\nwait 2")
        os.close(writer)
        os.close(reader)
        game.see("(?s)frame 14 .*expected score 5")
        game.press("q")
        self.assertEqual(game.exit_status(), 1)

    def test_a_ghost_is_shown_in_the_viewer_and_in_an_export(self):
        slow = self.write("slow", "seed 3; wait 60; right 40\n")
        quick = self.write("quick", "seed 3; right 100\n")
        self.start("watch", slow, "--ghost", quick).see("(?i)ghost")
        alone = self.run_program("export", slow).out
        self.assertNotEqual(self.run_program("export", slow, "--ghost", quick).out, alone)

    def test_a_ghost_that_cannot_be_shown_is_refused(self):
        mine = self.write("mine", "seed 3; right 40\n")
        for ghost, reason in (
            (self.write("other", "seed 4; right 40\n"), "none of the same"),
            (self.write("dan", "game dan; right 2\n"), "cannot be raced"),
            ("bot", "name a replay file"),
        ):
            clip = self.home / "clip.cast"
            run = self.run_program("export", mine, "--ghost", ghost, "--output", clip, status=2)
            self.assertIn(reason, run.err)
            self.assertFalse(clip.exists())

    def test_a_long_run_shows_progress_on_a_terminal(self):
        run = self.start("replay", stdin=subprocess.PIPE)
        self.addCleanup(run.process.stdin.close)

        def feed():
            os.write(run.process.stdin.fileno(), b"wait\n")
            return "replay 1 of 1: line" in run.text()

        run.until(feed)


main("libvterm")
