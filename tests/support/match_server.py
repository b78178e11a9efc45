"""Starts a match server on loopback, and connects to it as a bare client."""
import re
import select
import socket
import subprocess
import time

from harness import TIMEOUT, PROGRAM, Case, Terminal, environment

SMALL = ("--map", "classic", "--size", "600x400", "--lives", "1", "--seed", "1")


# A terminal that reports releases, and keys that it never releases. A tank that drives out of its
# base firing soon has no energy left, which ends a match quickly.
HOLDING_KEYS = {"kitty": True}
HOLD_UP_AND_FIRE, HOLD_DOWN_AND_FIRE = "\033[119u\033[32u", "\033[115u\033[32u"


def leave_match(terminal):
    terminal.pause_and("Leave the match")
    terminal.see("Keep playing")
    terminal.choose("Leave the match")


class MatchCase(Case):
    def serve(self, *words, where="127.0.0.1:0", **env):
        self.log, self.replay = self.home / "log", self.home / "replay"
        with self.log.open("w") as log:
            command = [PROGRAM, "serve", "--listen", where, "--record", self.replay, *SMALL, *words]
            server = subprocess.Popen(
                command, env=environment(self.home, **env), stdout=log, stderr=log
            )
        self.addCleanup(server.wait)
        self.addCleanup(server.kill)
        self.where = self.logged(r"listening at (\S+)")[1]
        return server

    def wait_for(self, condition):
        deadline = time.monotonic() + 3 * TIMEOUT
        while not (result := condition()):
            self.assertLess(time.monotonic(), deadline, self.log.read_text())
            Terminal.exchange_all()
        return result

    def logged(self, pattern):
        return self.wait_for(lambda: re.search(pattern, self.log.read_text()))

    def frames(self):
        return len(re.findall(r"(?m)^(\d:|wait)", self.replay.read_text()))

    def connect(self, greeting=b""):
        host, port = self.where.rsplit(":", 1)
        peer = socket.create_connection((host, int(port)), TIMEOUT)
        self.addCleanup(peer.close)
        peer.sendall(greeting)
        return peer

    def read_until_closed(self, peer):
        """All that the server says before it hangs up."""
        heard = []

        def hung_up():
            try:
                while select.select([peer], [], [], 0)[0]:
                    heard.append(peer.recv(65536))
                    if not heard[-1]:
                        return True
            except ConnectionResetError:
                return True

        self.wait_for(hung_up)
        return b"".join(heard).decode()
