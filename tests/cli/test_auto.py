"""Tests `auto`: where it starts, and the faster routes of --improve."""
import subprocess

from harness import PROGRAM, Case, environment, main

SHAFT = "=" + " " * 43 + "."
MINE = f"{SHAFT}\n{SHAFT}    $\n"


class Auto(Case):
    def auto(self, *words, **options):
        return self.run_program("auto", *words, **options).out

    def refusal(self, *words, **options):
        return self.run_program("auto", *words, status=2, **options).err


class Starts(Auto):
    def test_the_routes_that_set_the_medal_times_are_those_of_release_2(self):
        hashes = {2: "d6a84c22908eae4a", 10: "58e27096873444d4", 16: "6afffe9d104f70a8"}
        for level, digits in hashes.items():
            replay = self.auto("pete", "--seed", 5, "--level", level, "--mines", 1)
            self.assertEqual(replay.splitlines()[-2], f"check {digits}")

    def test_a_drawn_mine_is_played_once(self):
        replay = self.auto("pete", "--mine", self.write("my.mine", MINE), "--seed", 1)
        state = self.state(replay)
        self.assertEqual((state["phase"], state["frame"]), ("level-end", state["clock"]))
        self.assertLess(state["frame"], 100)
        saved = "\ufeff" + MINE.replace("\n", "\r\n").rstrip()
        self.assertEqual(self.auto("pete", "--mine", "-", "--seed", 1, script=saved), replay)

    def test_the_bot_gives_up_a_mine_that_it_can_neither_clear_nor_die_in(self):
        """Digging next to this goodie would make a hole two cells square."""
        rows = (row.ljust(44) + "." for row in ("=", "=$ .", "= ..", "=.."))
        sealed = "\n".join(("big-fuse 0", "creatures 0", *rows))
        state = self.state(self.auto("pete", "--mine", "-", "--improve", 1, script=sealed))
        self.assertEqual(state["phase"], "play")
        self.assertLess(state["frame"], 31000)

    def test_mine_with_a_number_is_still_short_for_mines(self):
        self.assertEqual(
            self.auto("pete", "--seed", 7, "--mine", 2),
            self.auto("pete", "--seed", 7, "--mines", 2),
        )

    def test_each_game_carries_on_from_a_replay(self):
        for game in ("pete", "dan", "tunneler"):
            with self.subTest(game=game):
                opening = f"game {game}\nseed 4\nright 3\ndown 2"
                kept = self.auto(game, "--from", "-", "--frames", 0, script=opening)
                self.assertEqual(self.state(kept), self.state(opening))
                longer = self.auto(game, "--from", "-", "--frames", 9, script=kept)
                self.assertEqual(self.state(longer)["frame"], self.state(kept)["frame"] + 9)
                self.assertRegex(longer, r"\n(1:)?right 3\n")

    def test_pete_finishes_the_mine_from_any_frame_of_a_move_or_a_wait(self):
        for opening in ("wait 1", "wait 2", "down 5", "down 6", "down 8; wait 7"):
            with self.subTest(opening=opening):
                replay = self.auto("pete", "--from", "-", "--mines", 1, script=opening)
                state = self.state(replay)
                self.assertEqual((state["phase"], state["frame"]), ("level-end", state["clock"]))

    def test_a_replay_keeps_its_bots_unless_others_are_asked_for(self):
        match = self.auto("tunneler", "--bots", "easy,hard", "--frames", 5)
        words = ("tunneler", "--from", "-", "--frames", 5)
        self.assertIn("meta bots 1:easy 2:hard", self.auto(*words, script=match))
        self.assertIn("bots 1:hard 2:hard", self.auto(*words, "--bots", "hard", script=match))

    def test_refusals(self):
        for command, script, cause in (
            ("pete --from -", "game dan\n", "dan"),
            ("pete --from -", "down\ngame pete\ndown\n", "more than one game"),
            ("pete --from -", "wait 99999\n", "the game is over"),
            ("pete --from -", "dwon\n", "<stdin>:1:"),
            ("pete --from - --seed 1", "", "takes no settings"),
            ("pete --from - --daily", "", "takes no settings"),
            ("pete --from - --lesson 1", "", "written whole"),
            ("pete --mine -", "down\n", "no mine is drawn"),
            ("dan --mine -", MINE, "no drawn mines"),
            ("dan --improve 1", "", "no routes to improve"),
            ("pete --improve 1000001", "", "--improve"),
        ):
            with self.subTest(command=command, script=script):
                self.assertIn(cause, self.refusal(*command.split(), script=script))

    def test_the_output_may_not_be_the_input(self):
        path = self.home / "input"
        for option in ("--mine", "--from"):
            path.write_text(MINE)
            with path.open("a") as sink:
                done = subprocess.run(
                    [PROGRAM, "auto", "pete", option, path],
                    env=environment(self.home),
                    stdout=sink,
                    stderr=subprocess.PIPE,
                    text=True,
                )
            self.assertEqual(done.returncode, 2)
            self.assertIn(f"the file that {option} reads", done.stderr)
            self.assertEqual(path.read_text(), MINE)


class Improving(Auto):
    MINES = ("pete", "--seed", 905, "--level", 10, "--mines")

    def test_each_mine_is_faster_and_the_same_every_time(self):
        for mines in (1, 2):
            replay = self.auto(*self.MINES, mines, "--improve", 3)
            plain, faster = self.state(self.auto(*self.MINES, mines)), self.state(replay)
            self.assertEqual((faster["phase"], faster["level"]), ("level-end", plain["level"]))
            self.assertLess(faster["clock"], plain["clock"])
        self.assertEqual(self.auto(*self.MINES, 2, "--improve", 3), replay)

    def test_no_effort_gives_the_plain_route(self):
        self.assertEqual(self.auto(*self.MINES, 1, "--improve", 0), self.auto(*self.MINES, 1))

    def test_only_what_follows_a_replay_is_improved(self):
        opening = "seed 905\nlevel 10\nwait 7\n"
        words = ("pete", "--from", "-", "--mines", 1)
        plain = self.auto(*words, script=opening)
        faster = self.auto(*words, "--improve", 3, script=opening)
        self.assertIn("\nwait 7\n", faster)
        self.assertLess(self.state(faster)["frame"], self.state(plain)["frame"])

    def test_a_terminal_shows_a_progress_bar(self):
        self.start("auto", *self.MINES, 1, "--improve", 100000).see(r"improving mine 1: \[-+\] 0%")


main()
