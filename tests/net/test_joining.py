"""Tests joining a match: addresses, passwords, rematches and a server that misbehaves."""
import socket

from harness import main
from match_server import HOLD_DOWN_AND_FIRE, HOLDING_KEYS, MatchCase, leave_match


class Joining(MatchCase):
    def test_a_password_a_unix_socket_and_a_rematch(self):
        secret = self.write("secret", "\ufeffopen #sesame\r\n")
        self.serve("--password-file", secret, where=str(self.home / "socket"))
        stranger = self.start("join", self.where, env={"PROSPECTOR_PASSWORD": "open"})
        self.assertEqual(stranger.exit_status(), 1)
        self.assertIn("needs a password", stranger.text())

        player = self.start(
            "join", self.where, env={"PROSPECTOR_PASSWORD": "open #sesame"}, **HOLDING_KEYS
        )
        player.see("Not ready")
        player.press(" ")
        player.see("At home")
        player.press(HOLD_DOWN_AND_FIRE)
        player.see("Tank 2 wins")
        player.read_card("Enter Results")
        player.press("\r")
        player.choose("Rematch")
        player.see("At home")
        leave_match(player)
        self.assertEqual(player.exit_status(), 0)
        self.logged("(?s)begun.*phase over.*begun.*goodbye")

    def test_ipv6_and_a_port_in_use(self):
        try:
            socket.create_server(("::1", 0), family=socket.AF_INET6).close()
        except OSError:
            self.assertIn(
                "cannot listen", self.run_program("serve", "--listen", "[::1]:0", status=1).err
            )
            return
        self.serve(where="[::1]:0")
        self.start("join", self.where, "--watch").see("You are watching")
        self.assertIn("in use", self.run_program("serve", "--listen", self.where, status=1).err)

    def test_it_listens_on_loopback_unless_told_otherwise(self):
        self.serve(where=":0")
        self.assertRegex(self.where, r"^(127\.0\.0\.1|\[::1\]):")

    def test_a_client_says_what_is_wrong_with_a_server(self):
        for said, message in (
            (b"prospector 2\n", "speaks version 2"),
            (b"SSH-2.0-x\r\n", "not a Prospector server"),
            (b"prospector 1\n! refused \033[2Jno\n", "refused: ?[2Jno"),
            (
                b"prospector 1\n! seat 1\n! start\ngame tunneler\nwait\ncheck " + b"0" * 16 + b"\n",
                "drifted",
            ),
        ):
            with socket.create_server(("127.0.0.1", 0)) as mock:
                client = self.start("join", "127.0.0.1:%d" % mock.getsockname()[1])
                with mock.accept()[0] as peer:
                    peer.sendall(said)
                    self.assertEqual(client.exit_status(), 1)
            self.assertIn(message.encode(), client.output)

    def test_a_refusal_for_the_password_has_a_code_and_the_words_that_old_clients_look_for(self):
        self.serve("--password-file", self.write("secret", "sesame"))
        self.assertEqual(
            self.read_until_closed(self.connect(b"prospector 1\nplay\n")),
            "prospector 1\n! code password\n"
            "! refused this server needs a password, and that was not it\n",
        )


main("libvterm")
