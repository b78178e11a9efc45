"""Tests that the folders of a player of release 2.0, and the formats added since, open whole."""
import json
import shutil

from harness import DOWN, TESTS, Case, main

SAMPLES = TESTS / "formats"


class StoredPlayer(Case):
    def install(self, sample, folder):
        shutil.copytree(SAMPLES / sample, folder, dirs_exist_ok=True, copy_function=shutil.copyfile)
        for made in self.home.rglob("**/"):
            made.chmod(0o700)

    def install_release_2(self):
        self.install("player-2/data", self.data)
        self.install("player-2/config", self.home / ".config/prospector")

    def scores(self, printed):
        """Leaves out the line for sharing a daily game, whose words may change."""
        return json.loads(
            printed.replace(str(self.data), "DATA"), object_hook=lambda row: {**row, "share": None}
        )

    def test_scores_and_records_are_as_release_2_printed_them(self):
        self.install_release_2()
        then = self.scores((SAMPLES / "player-2/scores.json").read_text())
        self.assertEqual(self.scores(self.run_program("scores", "--json", "--verify").out), then)

    def test_saved_games_keep_their_order_and_go_on_with_the_bound_key(self):
        self.install_release_2()
        (pete,) = self.data.glob("games/*-pete.replay")
        before = pete.read_text()
        game = self.start("resume")
        game.see("(?s)► Dan.*Pete.*Tunneler")
        game.press(DOWN + "\r")
        game.see("Paused")
        game.choose("Resume")
        game.see_no("Paused")
        game.press("v")
        game.until(lambda: self.state(pete.read_text())["pete"][0] > 44)
        self.assertTrue(pete.read_text().startswith(before))

    def test_every_saved_game_passes_its_checks(self):
        games = sorted(SAMPLES.glob("player-2/data/games/*.replay"))
        self.assertEqual(len(self.run_program("replay", *games).out.splitlines()), 5)

    def test_the_settings_of_release_3_take_effect(self):
        self.configure((SAMPLES / "settings-3").read_text())
        game = self.start("dan", "--seed", 10)
        game.see("Ladders 10")
        game.press("ss\u00a0")
        game.see("Ladders 9")
        game.pause_and("Settings")
        game.see("(?s)Your name +ada.*Mouse +. Off")

    def test_a_mine_from_the_editor_shows_its_time_to_beat(self):
        self.start("pete", "--mine", SAMPLES / "own-mine-1.mine").see("Time to beat 0:02.5")

    def test_the_best_try_at_a_drawn_mine_becomes_its_time_to_beat(self):
        self.install("own-mine-best-1", self.data / "records")
        self.start("pete", "--mine", SAMPLES / "own-mine-1.mine").see("Time to beat 0:01.3")


main("libvterm")
