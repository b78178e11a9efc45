"""Tests that one stalled peer stops nobody else, and that a seat or game stays with its player."""

import fcntl
import os
import re
import select
import socket
import subprocess
import termios

from arcade_visits import start_dan
from harness import TIMEOUT, PROGRAM, environment, main
from match_server import MatchCase


class StallsAndReconnection(MatchCase):
    def read_until(self, peer, pattern):
        heard = bytearray()

        def listen():
            if select.select([peer], [], [], 0.01)[0]:
                heard.extend(peer.recv(65536))
            return re.search(pattern, heard.decode())

        return self.wait_for(listen)

    def take_seat(self, name, token=None):
        peer = self.connect(f"prospector 1\nname {name}\ntoken {token or name}\nplay\n".encode())
        return peer, int(self.read_until(peer, r"! seat (\d)\n! game tunneler\n")[1])

    def test_a_log_and_a_recording_that_nobody_reads_hold_nothing_up(self):
        unread, log = os.pipe()
        fcntl.fcntl(log, fcntl.F_SETPIPE_SZ, 4096)
        path = str(self.home / "socket")
        command = [PROGRAM, "serve", "--listen", path, "--record", f"/dev/fd/{log}"]
        server = subprocess.Popen(
            command, env=environment(self.home), stdout=log, stderr=log, pass_fds=[log]
        )
        self.addCleanup(server.wait)
        self.addCleanup(server.kill)
        self.assertIn(b"listening", os.read(unread, 200))
        for wish in ["watch\nbye"] * 300 + ["play\nready"]:
            with socket.socket(socket.AF_UNIX) as peer:
                peer.settimeout(TIMEOUT)
                peer.connect(path)
                peer.sendall(f"prospector 1\n{wish}\n".encode())
                self.assertIn(b"! seat 0\n" if "bye" in wish else b"! start\n", peer.makefile("rb"))
        server.terminate()
        self.assertEqual(server.wait(TIMEOUT), 1, "the recording is incomplete")

    def test_a_player_who_is_back_before_the_drop_is_noticed_has_the_seat(self):
        self.serve("--players", "2")
        (old, seat), (bob, _) = self.take_seat("ada"), self.take_seat("bob")
        for peer in (old, bob):
            peer.sendall(b"ready\n")
        self.read_until(old, "! start")
        self.assertEqual(self.take_seat("ada", "another")[1], 0)
        new, again = self.take_seat("ada")
        self.assertEqual(again, seat)
        self.assertIn("joined again", self.read_until_closed(old))
        new.sendall(b"1:up\n")
        self.read_until(new, "1:up")

    def test_join_with_no_terminal_never_connects(self):
        with socket.create_server(("127.0.0.1", 0)) as mock:
            self.run_program("join", "127.0.0.1:%d" % mock.getsockname()[1], status=2)
            self.assertFalse(select.select([mock], [], [], 0)[0])

    def test_join_backs_off_from_a_server_that_drops_it_and_gives_up(self):
        connections = []
        with socket.create_server(("127.0.0.1", 0)) as mock:
            client = self.start("join", "127.0.0.1:%d" % mock.getsockname()[1])

            def drop():
                if select.select([mock], [], [], 0)[0]:
                    with mock.accept()[0] as peer:
                        connections.append(peer.recv(4096))
                        peer.sendall(b"prospector 1\n! seat 1\n")
                return client.process.poll() is not None

            client.until(drop)
        self.assertEqual((client.exit_status(), len(connections)), (1, 7))
        self.assertIn(b"trying again", client.output)

    def test_a_port_that_is_taken_on_one_address_is_an_error(self):
        with socket.create_server(("127.0.0.1", 0)) as rival:
            done = self.run_program("serve", "--listen", f":{rival.getsockname()[1]}", status=1)
        self.assertIn("in use", done.err)

    def test_a_game_for_one_is_no_match_and_a_password_may_come_from_a_pipe(self):
        self.assertIn("for one", self.run_program("serve", "--game", "dan", status=2).err)
        self.serve(PROSPECTOR_PASSWORD="sesame")
        reader, writer = os.pipe()
        os.write(writer, b"sesame\n")
        words = ("join", self.where, "--password-file", f"/dev/fd/{reader}")
        self.start(*words, pass_fds=[reader]).see("Not ready")

    def test_a_guest_leaves_nothing_for_the_next_even_if_killed(self):
        first = self.start("arcade")
        start_dan(first)
        first.press("ss")
        first.until(lambda: any("down" in f.read_text() for f in self.data.rglob("*.replay")))
        first.process.kill()
        first.exit_status()
        second = self.start("arcade")
        second.see("You are guest-1")
        self.assertNotIn("Continue", second.text())
        self.assertEqual(list(self.data.rglob("*.replay")), [])

    def test_a_visitor_who_reads_nothing_is_idle_too(self):
        self.write(".config/prospector/arcade", "idle-seconds 2")
        guest = self.start("arcade")
        guest.see("You are guest")
        termios.tcflow(guest.slave, termios.TCOOFF)
        guest.press("\x0c")
        self.assertEqual(guest.exit_status(), 0)


main("libvterm")
