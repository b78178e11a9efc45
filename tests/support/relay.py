"""Relays TCP connections on loopback, and delays what passes through."""
import queue
import random
import socket
import threading
import time


class Relay:
    def __init__(self, where, round_trip, jitter=0.0):
        host, port = where.rsplit(":", 1)
        self.target, self.round_trip, self.jitter = (host, int(port)), round_trip, jitter
        self.listener = socket.create_server(("127.0.0.1", 0))
        self.where = f"127.0.0.1:{self.listener.getsockname()[1]}"
        self.rng, self.sockets = random.Random(1), [self.listener]
        self.start(self.accept)

    @staticmethod
    def start(work, *arguments):
        def quietly():
            try:
                work(*arguments)
            except OSError:
                pass  # one end has gone

        threading.Thread(target=quietly, daemon=True).start()

    def accept(self):
        while True:
            ends = self.listener.accept()[0], socket.create_connection(self.target)
            self.sockets += ends
            for source, sink in (ends, ends[::-1]):
                sink.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                waiting = queue.Queue()
                self.start(self.read, source, waiting)
                self.start(self.write, sink, waiting)

    def read(self, source, waiting):
        for data in iter(lambda: source.recv(65536), b""):
            delay = (self.round_trip + self.rng.uniform(-self.jitter, self.jitter)) / 2
            waiting.put((time.monotonic() + delay, data))
        waiting.put((0, b""))

    @staticmethod
    def write(sink, waiting):
        while (item := waiting.get())[1]:
            time.sleep(max(0, item[0] - time.monotonic()))
            sink.sendall(item[1])
        sink.shutdown(socket.SHUT_WR)

    def close(self):
        for end in self.sockets:
            end.close()
