"""Tests play over links that are slow or fall silent."""
import termios

from harness import RIGHT, Case, main


class Outages(Case):
    def configure(self):
        """These games pause after a second, as users' do. Enter only leaves the menu."""
        self.write(".config/prospector/settings", "bind nothing enter")

    def dig_until(self, game, condition):
        """Goes on through any pause, which a busy machine may cause at any time."""

        def dig():
            game.press("\r" + RIGHT if "Paused" in game.text() else RIGHT)
            return condition() and "Paused" not in game.text()

        game.until(dig)

    def test_a_terminal_whose_answers_are_lost_pauses_and_can_play_on(self):
        game = self.start_quiet_mine("--goodie", "gem 70 4")
        self.dig_until(game, lambda: self.live()["frame"] > 10)
        game.answering = False
        game.see("Paused")
        self.dig_until(game, lambda: "Score 55" in game.text())

    def test_a_link_that_stalls_pauses_the_game(self):
        game = self.start_quiet_mine()
        self.dig_until(game, lambda: self.live()["frame"] > 10)
        held = bytearray()
        game.down.send = held.extend
        game.until(lambda: b"Paused" in held)
        self.assertEqual(self.live()["phase"], "play")
        del game.down.send
        game.down.send(bytes(held))
        game.see("Paused")

    def test_a_terminal_that_never_answers_plays_and_pauses_if_it_stops_reading(self):
        game = self.start_quiet_mine("--goodie", "gem 46 4", answering=False)
        self.dig_until(game, lambda: "Score 55" in game.text())
        termios.tcflow(game.slave, termios.TCOOFF)
        clock = self.start_quiet_mine()
        self.dig_until(clock, lambda: self.live()["frame"] > 100)
        termios.tcflow(game.slave, termios.TCOON)
        game.see("Paused")


class Links(Case):
    def test_pause_after_lets_a_game_run_through_a_silence(self):
        game = self.start_quiet_mine()
        game.press(RIGHT)
        game.until(lambda: self.live()["frame"] > 10)
        game.answering = False
        silent_from = self.live()["frame"]
        game.until(lambda: self.live()["frame"] > silent_from + 100)
        self.assertNotIn(b"Paused", game.output)

    def test_a_slow_link_drops_pictures_and_keeps_the_pace(self):
        def pictures(**link):
            game = self.start_quiet_mine("--level", 16, "--goodie", "gem 80 4", **link)
            game.see("Found")
            game.press(RIGHT)
            game.see("Score 55")
            return game.output.count(b"\033[c")

        self.assertLess(pictures(speed=4000, delay=0.15), pictures(delay=0.15) * 0.8)

    def test_a_life_with_no_key_waits_for_one(self):
        game = self.start("pete", "--level", 16)
        game.see("Press a key to start")
        game.press(" ")
        game.read_card("Mine lost")
        self.assertEqual(self.live()["clock"], 0)
        game.press("\r" + RIGHT)
        game.until(lambda: self.live()["clock"] > 0)


main("libvterm")
