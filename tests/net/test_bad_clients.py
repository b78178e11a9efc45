"""Tests that a match server drops clients that break the protocol, and goes on."""
from pathlib import Path

from harness import main
from match_server import MatchCase


class BadClients(MatchCase):
    def test_bad_clients_are_dropped_and_the_match_goes_on(self):
        server = self.serve("--players", "4", "--lives", "9")
        player = self.start("join", self.where)
        player.see("Not ready")
        player.press(" ")
        self.wait_for(lambda: self.frames() > 2)
        silent, mute = self.connect(), self.connect(b"prospector 1\nwatch\n")

        def memory():
            return int(Path(f"/proc/{server.pid}/statm").read_text().split()[1])

        for _ in range(2):
            before = memory()
            for sent, reason in (
                (b"GET / HTTP/1.0\r\n\r\n", "not Prospector's protocol"),
                (b"\xff\xfe\0\x01junk", "not text"),
                (b"prospector 2\n", "version 1 of the protocol, and you 2"),
                (b"prospector 1\nname \033[2J\n", "a name is"),
                (b"prospector 1\nplay\n1:fire\n", "not yours"),
                (b"prospector 1\nwatch\nready\n", "not yours"),
                (b"x" * 900, "at most 300 bytes"),
                (b"prospector 1\nwatch\n" + b"ping\n" * 380, "too many lines"),
            ):
                self.assertIn(reason, self.read_until_closed(self.connect(sent)))
        for peer in [self.connect(b"y" * 60000) for _ in range(20)]:
            self.read_until_closed(peer)
        self.assertLess(memory() - before, 1024, "pages")
        self.assertIn("no greeting", self.read_until_closed(silent))
        self.read_until_closed(mute)
        self.assertNotIn("1:fire", self.replay.read_text())
        player.press("s")
        player.see("Home ↑")

        server.kill()
        self.assertEqual(player.exit_status(), 1)
        self.assertIn("lost the connection", player.text())
        self.assertTrue(player.is_restored())


main("libvterm")
