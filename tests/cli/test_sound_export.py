"""Tests the length, loudness and pitch of the sound effects in exported WAV files."""

from harness import Case, main
from sound_analysis import TICK, envelope, read_wav, strength, strongest

LEVELS = [0, 6, 16, 26, 36, 46, 56, 66, 75]
QUIET = "big-fuse 0; creatures 0;"
CLEARING = QUIET + "sticks 1; goodie gem 45 6; down 16; right 2; wait 20; up 40; wait 300"


def falling_volumes(*peaks):
    return [volume for peak in peaks for volume in reversed(range(peak))]


class SoundEffects(Case):
    def heard(self, script):
        """The samples, and the effect of each frame."""
        self.run_program("export", "-", "--output", self.home / "a.wav", script=script)
        frames = self.state(script)["frame"]
        parts = [part.split() for part in script.split(";")]
        stepwise = "\n".join(
            f"{words[0]}; show sound\n" * int(words[1])
            if words[0] in ("up", "down", "left", "right", "wait", "fire")
            else " ".join(words)
            for words in parts
        )
        lines = self.run_program("replay", "--quiet", script=stepwise).out.splitlines()[:frames]
        return read_wav((self.home / "a.wav").read_bytes()), ["", *lines]

    def effect(self, script, name):
        samples, effects = self.heard(script)
        frames = [frame for frame, line in enumerate(effects) if name in line]
        self.assertEqual(frames, list(range(frames[0], frames[-1] + 1)))
        return samples[TICK * frames[0] : TICK * (frames[-1] + 1)]

    def assert_volumes(self, samples, volumes):
        """A tick in which slow noise happens not to change is let pass."""
        steps = envelope(samples)
        self.assertEqual(len(steps), len(volumes))
        wrong = [
            (tick, step, volume)
            for tick, (step, volume) in enumerate(zip(steps, volumes))
            if abs(step / 190 - LEVELS[min(volume, 8)]) > 2.5
        ]
        self.assertLessEqual(len(wrong), len(volumes) // 5, wrong)
        self.assertFalse([case for case in wrong if case[1] > 400], wrong)

    def test_each_effect_has_its_length_and_envelope(self):
        pulses = [
            v for peak in range(7, 0, -1) for v in 2 * [*range(1, peak + 1), *falling_volumes(peak)]
        ]
        second_fade = [11, 10, 9, 9, 8, 7, 6, 6, 5, 4, 3, 3, 2, 1, 0]
        blast = "big-fuse 5; creatures 0; wait 60"
        for script, name, volumes in (
            (CLEARING, "bonus", falling_volumes(8, 7, 6, 5, 4, 3, 2, 1)),
            (CLEARING, "goodie", [1, 2, 3, 4, *falling_volumes(4, 3, 2, 1)]),
            (blast, "explosion", falling_volumes(5) + second_fade),
            (blast, "fuse", [1] * 4),
            (QUIET + "down 16; wait 9", "dig", [0, 1, 2, 3] * 4),
            ("creatures 0; water 1; wait 560", "death", pulses),
        ):
            with self.subTest(name):
                self.assert_volumes(self.effect(script, name), volumes)

    def test_the_level_ends_with_the_slip_or_as_it_was_meant(self):
        slipped = self.effect(CLEARING, "level-end")
        self.assertEqual(len(slipped), 24 * TICK)
        self.assertAlmostEqual(strongest(slipped[: 2 * TICK], 540, 600), 568, delta=2)
        self.assertAlmostEqual(strongest(slipped[: 12 * TICK], 140, 180), 157, delta=1)
        meant = self.effect("rules fixed;" + CLEARING, "level-end")
        self.assertLess(10 * strength(meant[: 12 * TICK], 157), strength(slipped[: 12 * TICK], 157))
        # Two square waves are out of step for a share of the time that grows at their difference.
        steps = [abs(b - a) > 2000 for a, b in zip(meant[: 2 * TICK], meant[1:])]
        self.assertAlmostEqual(strongest(steps, 1120, 1141) / 2, 568, delta=3)
        self.assertAlmostEqual(strongest(steps, 1150, 1170) / 2, 577, delta=3)

    def test_dan_and_tunneler_have_their_own_effects(self):
        for script in ("game dan; down 3", "game tunneler; map classic; down 60"):
            self.run_program("export", "-", "--output", self.home / "a.wav", script=script)
            self.assertGreater(max(read_wav((self.home / "a.wav").read_bytes())), 1000)
        script = "game tunneler; map classic; down 40; wait 4600; screen"
        self.assertIn(
            "low energy", self.run_program("export", "-", "--from", 4600, script=script).out
        )


main()
