"""Tests what GIF, PNG and asciicast exports contain, and how writing them can fail."""
import json
import os
import signal
import subprocess

from desktop import Picture, wait_for
from harness import PROGRAM, TESTS, Case, environment, main

WALK = "seed 3; goodie gem 50 4; right 200; down 50"
REST_AT_END = 150


class Exports(Case):
    def export(self, ending, *words, script=WALK):
        path = self.home / f"clip.{ending}"
        self.run_program("export", "-", "--output", path, *words, script=script)
        return path.read_bytes()

    def length(self, *words, script=WALK):
        """Of a GIF without its rest at the end, in hundredths of a second."""
        gif = self.export("gif", "--scale", 1, *words, script=script)
        delays = subprocess.check_output(["identify", "-format", "%T ", "-"], input=gif).split()
        # The last picture may come up to one picture's time after the clip's end.
        self.assertGreaterEqual(int(delays[-1]), REST_AT_END - 4)
        return sum(map(int, delays)) - REST_AT_END

    def test_a_gif_ends_on_the_png_of_its_last_frame(self):
        for script, last in (
            (WALK, 101),
            ("game dan; down 3; right 2", 5),
            ("game tunneler; down 40", 33),
        ):
            with self.subTest(script):
                gif = Picture(
                    self.export("gif", "--from", max(last - 20, 0), "--to", last, script=script)
                )
                png = Picture(self.export("png", "--to", last, script=script))
                self.assertTrue(gif.rows == png.rows)
                self.assertTrue(
                    png.rows != Picture(self.export("png", "--from", 0, script=script)).rows
                )

    def test_the_same_replay_gives_the_same_bytes(self):
        for ending in ("gif", "PNG", "wav", "cast"):
            self.assertEqual(self.export(ending), self.export(ending))
        self.assertEqual(self.export("cast"), self.run_program("export", "-", script=WALK).stdout)

    def test_places_are_frames_times_or_mines(self):
        frame = self.export("png", "--from", 100)
        for place in ("2s", "0:02", "0:00:02.0", "frame 100", "0m2s"):
            self.assertEqual(self.export("png", "--from", place), frame, place)
        self.assertNotEqual(self.export("png", "--from", 101), frame)
        two_lives = "creatures 0; water 1; wait 1200"
        first, second = (
            self.length("--from", m, "--to", m, script=two_lives) for m in ("mine1", "mine 2")
        )
        self.assertAlmostEqual(first, second, delta=4)
        self.assertAlmostEqual(
            self.length("--to", "mine:2", script=two_lives), first + second, delta=4
        )

    def test_speed_scale_and_the_whole_mine(self):
        for speed, length in (("1", 502), ("2x", 251), ("50", 1004), ("400%", 125), ("0.5", 1004)):
            self.assertAlmostEqual(self.length("--speed", speed), length, delta=5)
        for words, size in (
            ((), (640, 384)),
            (("--scale", 3), (960, 576)),
            (("--whole-mine", "--scale", 1), (728, 192)),
        ):
            picture = Picture(self.export("png", *words))
            self.assertEqual((picture.width, picture.height), size)

    def test_a_clip_that_is_sped_up_does_not_flicker(self):
        for ending in ("gif", "cast"):
            for speed, flickers in (("1x", True), ("8x", False)):
                usual, calm = (
                    self.export(ending, "--speed", speed, "--calm", calm, script="wait 150")
                    for calm in ("off", "on")
                )
                self.assertEqual(usual != calm, flickers, (ending, speed))

    def test_gifs_and_pngs_keep_to_the_chosen_colours_and_glyphs(self):
        def colours(ending, *words):
            rows = Picture(self.export(ending, "--scale", 1, *words, script="down 9")).rows
            return {row[at : at + 3] for row in rows for at in range(0, len(row), 3)}

        for ending in ("gif", "png"):
            usual = colours(ending)
            self.assertGreater(len(usual), 16)
            self.assertIn(len(colours(ending, "--colours", 16)), range(5, 17))
            self.assertEqual(len(colours(ending, "--colours", "none")), 2)
            self.assertNotEqual(colours(ending, "--palette", "contrast"), usual)
            self.assertNotEqual(colours(ending, "--glyphs", "ascii"), usual)

    def test_a_cast_keeps_its_bells(self):
        events = [json.loads(line) for line in self.export("cast").splitlines()[1:]]
        self.assertAlmostEqual(
            [time for time, _, text in events if "\a" in text][0], 0.9, delta=0.1
        )

    def test_mistakes_are_named_and_leave_an_older_file_alone(self):
        old = self.write("clips/old.gif", "old")
        for words, cause in (
            (("--output", "clip.mp4"), ".gif, .png"),
            (("--output", self.home / "none/a.gif"), "No such file"),
            (("--from", "soon"), "a frame"),
            (("--from", "9s", "--to", "2s"), "before"),
            (("--from", "mine9"), "nothing lies"),
            (("--speed", "0"), "0.1x"),
            (("--speed", "nan"), "0.1x"),
            (("--scale", 9), "8"),
            (("--seat", 2), "only 1"),
        ):
            self.assertIn(
                cause,
                self.run_program("export", "-", "--output", old, *words, script=WALK, status=2).err,
            )
        self.run_program("export", "-", "--output", old, script="down 9; dwon", status=2)
        self.assertEqual([file.read_text() for file in (self.home / "clips").iterdir()], ["old"])

    def test_a_full_device_fails_and_a_signal_leaves_nothing(self):
        for ending in ("gif", "png", "wav", "cast"):
            os.symlink("/dev/full", self.home / f"full.{ending}")
            done = self.run_program(
                "export", "-", "--output", self.home / f"full.{ending}", script=WALK, status=1
            )
            self.assertIn("No space", done.err)
        (self.home / "clips").mkdir()
        with subprocess.Popen(
            [PROGRAM, "export", "-", "--output", self.home / "clips/a.gif"],
            stdin=subprocess.PIPE,
            env=environment(self.home),
        ) as process:
            wait_for(lambda: os.listdir(self.home / "clips"), lambda: "a draft")
            process.send_signal(signal.SIGTERM)
            self.assertEqual(process.wait(), -signal.SIGTERM)
        self.assertEqual(os.listdir(self.home / "clips"), [])

    def test_every_released_game_can_be_pictured(self):
        for replay in (TESTS / "formats").glob("*-1.replay"):
            for words in ((), ("--whole-mine",)):
                picture = Picture(
                    self.export("png", "--from", 20, *words, script=replay.read_text())
                )
                self.assertGreater(len(set(picture.rows)), 40)


main("convert")
