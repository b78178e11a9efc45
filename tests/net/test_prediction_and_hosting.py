"""Tests a match's prediction behind a delay, the server's own rules, and hosting from the menu."""
import re
import subprocess
from pathlib import Path

from harness import PROGRAM, main
from match_server import HOLD_DOWN_AND_FIRE, HOLDING_KEYS, MatchCase, leave_match
from relay import Relay


class PredictionAndHosting(MatchCase):
    def test_prediction_is_seldom_corrected_and_answers_as_a_local_game_does(self):
        def simulate(*times):
            player = Path(PROGRAM).parent / "tests/support/match-player"
            return map(int, subprocess.check_output([player, *map(str, times)]).split())

        _, _, local_wait, _ = simulate(0, 0, 0)
        for times in ((150, 30, 0), (0, 0, 150), (300, 60, 100)):
            frames, corrections, wait, driven = simulate(*times)
            self.assertLess(corrections, frames * 0.02, times)
            self.assertLess(wait, local_wait + 20, times)
            self.assertGreater(driven, 500)

    def test_behind_a_delay_the_match_ends_on_the_servers_hash(self):
        self.serve("--map", "skirmish", "--bots", "hard", "--matches", "1")
        relay = Relay(self.where, 0.15, 0.03)
        self.addCleanup(relay.close)
        player = self.start("join", relay.where, **HOLDING_KEYS)
        player.see(r"Not ready +[1-9]\d\d+ ms")
        player.press(" ")
        player.see("At home")
        player.press(HOLD_DOWN_AND_FIRE)
        self.assertEqual(player.exit_status(), 0)
        self.assertIn(self.logged(r"hash (\w+)")[1], player.text().replace("\n", ""))
        self.assertIn("1:down+fire", self.replay.read_text())
        self.assertRegex(
            (self.data / "matches/results").read_text(),
            r"^\S+ \S+ 1:player 2:wolverine tunneler: frame",
        )

    def test_controls_wait_for_their_frame_and_later_ones_replace_them(self):
        self.serve()
        peer = self.connect(b"prospector 1\nplay\nready\n")
        self.logged("begun")
        peer.sendall(b"at 60 1:left\nat 70 1:up\nat 65 1:right\nat 68 1:wait\n")
        self.wait_for(lambda: peer.sendall(b"") or self.frames() > 72)
        lines = re.findall(r"(?m)^(?:\d:|wait).*", self.replay.read_text())
        held = [(re.search(r"1:(\w+)", line) or [0, "wait"])[1] for line in lines[58:71]]
        self.assertEqual(held, ["wait"] + 5 * ["left"] + 3 * ["right"] + 4 * ["wait"])

    def test_a_dropped_seat_waits_three_seconds_for_its_player(self):
        self.serve()
        peer = self.connect(b"prospector 1\ntoken a\nplay\nready\n")
        self.logged("begun")
        peer.close()
        self.wait_for(lambda: "meta bots 1:" in self.replay.read_text())
        before = self.replay.read_text().partition("meta bots 1:")[0]
        self.assertGreaterEqual(len(re.findall(r"(?m)^(\d:|wait)", before)), 54)
        self.connect(b"prospector 1\ntoken a\nplay\n")
        self.wait_for(lambda: self.replay.read_text().count("meta bots 2:") == 2)

    def test_guessing_a_password_is_slowed(self):
        self.serve(PROSPECTOR_PASSWORD="a")
        guess = b"prospector 1\npassword 62\nplay\n"
        answers = [self.read_until_closed(self.connect(guess)) for _ in range(12)]
        self.assertIn("not it", answers[0])
        self.assertGreater(sum("too many wrong passwords" in answer for answer in answers), 5)

    def test_the_host_turns_the_aids_off_for_all(self):
        self.serve("--homing", "off")
        player = self.start("join", self.where)
        player.see("Not ready")
        player.press(" ")
        player.see("Energy")
        self.assertNotIn("home", player.text().lower())

    def test_host_and_join_from_the_menu(self):
        host, friend = self.start(env={"USER": "ada"}), self.start(env={"USER": "bo"})
        for player in (host, friend):
            player.choose("Tunneler")
            player.choose("Play with friends")
        host.choose("Password")
        host.press("sesame\r")
        host.see("Password +Set")
        host.choose("Host for users of this one")
        address = host.see(r"localhost\S*")[0]
        friend.choose("Join a match")
        friend.see("Type or paste")
        friend.press(f"\033[200~{address} \033[201~\r")
        friend.see("needs a password")
        friend.press("sesame\r")
        for player in (host, friend):
            player.see("Map: Skirmish +Lives: 3")
            player.see("2 bo")
            player.press(" ")
        for player in (host, friend):
            player.see("1 ada ♥3")
            player.see("2 bo ♥3")
        (replay,) = self.data.glob("matches/*.replay")
        self.assertIn("map skirmish", replay.read_text())
        # The server stops by itself, once its bots have finished with nobody there.
        for player in (host, friend):
            leave_match(player)
            player.see("Join a match")


main("libvterm")
