"""Tests the replay commands with which a program searches a game, such as saves and `until`."""
import json
import random

from harness import Case, main


class Searching(Case):
    def shown(self, script, *words, status=0):
        out = self.run_program("replay", "--quiet", *words, script=script, status=status).out
        return [json.loads(line) for line in out.splitlines()]

    def test_the_record_is_the_line_of_play_that_survived(self):
        rng, record = random.Random(1), self.home / "kept"
        for game in ("pete", "dan", "tunneler"):
            lines, played, saved = [f"game {game}", "save 0"], [], {"0": []}
            for _ in range(300):
                name, choice = str(rng.randrange(6)), rng.random()
                if choice < 0.2:
                    lines.append(f"save {name}")
                    saved[name] = played
                elif choice < 0.3 and name in saved:
                    lines.append(f"restore {name}")
                    played = saved[name]
                else:
                    lines.append(
                        f"{rng.choice(['up', 'down', 'left', 'right+fire'])} {rng.randrange(60)}"
                    )
                    played = [*played, lines[-1]]
            state = self.state("\n".join(lines), "--record", record)
            self.assertEqual(state, self.state("\n".join([lines[0], *played])))
            self.assertEqual(state, self.state(record.read_text()))
            self.assertNotIn("restore", record.read_text())

    def test_the_limits_of_saves(self):
        for script, cause in (
            ("restore a", "nothing is saved as 'a'"),
            ("save a; game dan; restore a", "nothing is saved"),
            ("save", "needs a name"),
            ("".join(f"save {n}\n" for n in range(10001)), ":10001: too many saves"),
            (
                "game tunneler; size 8192x4096\n" + "".join(f"save {n}\n" for n in range(40)),
                "256 MiB",
            ),
        ):
            self.assertIn(cause, self.run_program("replay", script=script, status=2).err)
        self.assertIn(
            "--record", self.run_program("export", "-", script="save a; restore a", status=2).err
        )

    def test_comparisons_and_paths(self):
        start = "game tunneler; wait 5; "
        for condition, status in (
            ("frame > 4", 0), ("frame>5", 1), ("frame >= 5", 0), ("frame <= 4", 1),
            ("frame < 6", 0),
            ("frame != 5", 1), ("frame == 5", 0), ("frame = 5", 0), ("phase != over", 0),
            ("tanks.1.energy > 0", 0), ("tanks.0.heading up", 0), ("Tanks.1.Lives 3", 0),
            ("tanks.2.energy > 0", 2), ("tanks.0.fuel 1", 2), ("phase > 1", 2), ("frame >", 2),
        ):  # fmt: skip
            with self.subTest(condition):
                self.run_program("replay", script=f"{start}expect {condition}", status=status)
        whole, parts = self.shown(start + "show; show tanks.1.base size.0 frame")
        self.assertEqual(
            parts, {"tanks.1.base": whole["tanks"][1]["base"], "size.0": 1024, "frame": 5}
        )

    def test_until_stops_at_the_first_frame_and_fails_at_its_limit(self):
        (state,) = self.shown("right until pete.0 == 46; right until pete.0 46; show frame")
        self.assertEqual(self.shown(f"right {state['frame'] - 1}; show pete.0"), [{"pete.0": 45}])
        done = self.run_program("replay", script="right 20 until pete.0 >= 60", status=1)
        self.assertIn("frame 20: expected pete.0 >= 60", done.err)

    def test_a_seat_has_its_view_and_its_screen(self):
        start = "game tunneler; players 3; 2:left 9; "
        everyone, second = self.shown(start + "show view; show view 2")
        self.assertEqual(second["view"], everyone["view"][1])
        self.assertRegex(
            self.run_program("replay", script=start + "screen 3").out, "At home +3 red"
        )
        for wrong in ("show view 4", "screen 4", "show frame 1"):
            self.assertIn("seat", self.run_program("replay", script=start + wrong, status=2).err)

    def test_keep_going_answers_each_bad_line_once(self):
        lines = (
            "level 99",
            "level 2",
            "rihgt 5; right 7",
            "right 3",
            "expect frame 9",
            "game pet",
            "show frame level",
        )
        *faults, state = self.shown("\n".join(lines), "--keep-going", status=2)
        self.assertEqual([fault["line"] for fault in faults], [1, 3, 5, 6])
        self.assertIn("'right'", faults[1]["error"])
        self.assertEqual(state, {"frame": 3, "level": 2})

    def test_only_the_first_five_scores_may_have_no_replay(self):
        douggy = '10000 - "DOUGGY"\n'
        for rows, status in (
            (douggy, 0),
            ('10000 - "ME"\n', 1),
            ('9000 - "DOUGGY"\n', 1),
            (2 * douggy, 1),
        ):
            self.write(self.data / "scores/pete.scores", f"prospector-scores 1\n{rows}end\n")
            self.run_program("scores", "--verify", status=status)


main()
