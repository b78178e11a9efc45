"""Tests a whole match between eight real clients and a real server."""
import contextlib
import re
import select
import signal
import socket
import threading

from harness import LinkDirection, main
from match_server import HOLD_DOWN_AND_FIRE, HOLD_UP_AND_FIRE, HOLDING_KEYS, MatchCase


class Delay(threading.Thread):
    """Passes connections on to a server, late."""

    def __init__(self, port, seconds):
        super().__init__(daemon=True)
        self.listener = socket.create_server(("127.0.0.1", 0))
        self.where = "127.0.0.1:%d" % self.listener.getsockname()[1]
        self.port, self.seconds, self.routes, self.running = port, seconds, {}, True
        self.start()

    def run(self):
        while self.running:
            for source in select.select([self.listener, *self.routes], [], [], 0.01)[0]:
                self.accept() if source is self.listener else self.take(source)
            for source, (target, wire) in list(self.routes.items()):
                try:
                    target.sendall(wire.arrived())
                except OSError:
                    del self.routes[source]

    def accept(self):
        near = self.listener.accept()[0]
        try:
            far = socket.create_connection(("127.0.0.1", self.port))
        except OSError:
            return near.close()
        self.routes.update(
            {near: (far, LinkDirection(self.seconds)), far: (near, LinkDirection(self.seconds))}
        )

    def take(self, source):
        target, wire = self.routes[source]
        data = b""
        with contextlib.suppress(OSError):
            data = source.recv(65536)
        wire.send(data)
        if not data:  # closed or reset: what is still on the wire arrives first
            del self.routes[source]
            with contextlib.suppress(OSError):
                target.sendall(b"".join(piece for _, piece in wire.queue))
                target.shutdown(socket.SHUT_WR)


class EightPlayers(MatchCase):
    def test_eight_clients_finish_with_one_hash(self):
        server = self.serve("--matches", "1", "--bots", "hard")
        delay = Delay(int(self.where.split(":")[1]), 0.075)
        self.addCleanup(setattr, delay, "running", False)

        def join(name, *words):
            return self.start(
                "join",
                delay.where,
                "--name",
                name,
                "--colours",
                "none",
                *words,
                size=(40, 23),
                **HOLDING_KEYS,
            )

        players = []
        for seat in range(1, 9):
            players.append(join(f"p{seat}"))
            players[-1].see(rf"{seat} p{seat} \(you\) +Not ready")
        for player in players:
            player.press(" ")
        for player in players:
            player.see("At home")
            player.press(HOLD_DOWN_AND_FIRE)
        frozen, killed = players[1:3]
        self.wait_for(lambda: self.frames() > 20)
        frozen.process.send_signal(signal.SIGSTOP)
        killed.process.kill()
        self.wait_for(lambda: re.search(r"meta bots 3:hard\n(.*\n){20}", self.replay.read_text()))
        players[2] = join("p3")
        self.logged("(?s)p3 left.*p3 has seat 3")
        players[2].see("[Hh]ome")
        players[2].press(HOLD_UP_AND_FIRE)
        players.append(join("late", "--watch"))
        players[-1].see("Next player")
        self.wait_for(lambda: self.frames() > 120)
        frozen.process.send_signal(signal.SIGCONT)
        frozen.press(HOLD_DOWN_AND_FIRE)

        summary = self.logged(r"tunneler: frame \d+, phase over.* hash (\w+)")
        for player in players:
            self.assertEqual(player.exit_status(), 0)
            self.assertIn(summary[0].encode(), player.output)
            self.assertTrue(player.is_restored())
        self.assertEqual(server.wait(), 0)
        self.assertEqual(self.state(self.replay.read_text())["hash"], summary[1])


main("libvterm")
