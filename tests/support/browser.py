"""Serves a folder with BusyBox's web server on loopback, and opens its pages in Chromium."""
import base64
import contextlib
import itertools
import json
import os
import select
import shutil
import signal
import socket
import subprocess
import time

from harness import TIMEOUT, environment
from sshd import free_port

FLAGS = """--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking
    --disable-component-update --disable-sync --disable-extensions --hide-scrollbars
    --remote-debugging-pipe"""
# Chromium can then reach nothing but the test's own server.
NO_OTHER_HOSTS = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"


def as_account(number):
    """Popen's options for an unprivileged account: this one if we are root, or else our own."""
    return {"user": number, "group": number, "extra_groups": []} if os.geteuid() == 0 else {}


@contextlib.contextmanager
def web_server(folder, account):
    """Gives the site's address."""
    port = free_port()
    busybox = shutil.which("busybox-extras") or "busybox"  # Alpine keeps httpd apart
    command = [busybox, "httpd", "-f", "-p", f"127.0.0.1:{port}", "-h", folder]
    with subprocess.Popen(command, **as_account(account)) as server:
        try:
            deadline = time.monotonic() + TIMEOUT
            while not is_listening(port):
                assert server.poll() is None and time.monotonic() < deadline, "no web server"
                time.sleep(0.02)
            yield f"http://127.0.0.1:{port}/"
        finally:
            server.terminate()


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


class Browser:
    """One tab, driven by the DevTools protocol, which Chromium speaks on descriptors 3 and 4."""

    def __init__(self, home):
        os.mkdir(home)
        flags = [*FLAGS.split(), NO_OTHER_HOSTS, f"--user-data-dir={home}/chromium"]
        if os.geteuid() == 0:
            flags.append("--no-sandbox")  # Chromium's sandbox does not start for root
        self.process = subprocess.Popen(
            ["sh", "-c", 'exec chromium "$@" 3<&0 4>&1 </dev/null >/dev/null', "sh", *flags],
            env=environment(home),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            bufsize=0,
            start_new_session=True,
        )
        self.numbers, self.unread, self.events, self.session = itertools.count(1), b"", [], {}

    def __enter__(self):
        tab = self.call("Target.createTarget", url="about:blank")
        self.session = self.call("Target.attachToTarget", flatten=True, **tab)
        self.call("Page.enable")
        self.call("Log.enable")
        return self

    def __exit__(self, *_):
        with self.process:
            self.process.stdin.close()  # Chromium then ends by itself
            try:
                self.process.wait(TIMEOUT)
            except subprocess.TimeoutExpired:
                os.killpg(self.process.pid, signal.SIGKILL)

    def receive(self):
        while b"\0" not in self.unread:
            assert select.select([self.process.stdout], [], [], TIMEOUT)[0], "Chromium is silent"
            more = self.process.stdout.read(1 << 20)
            assert more, "Chromium has ended"
            self.unread += more
        message, self.unread = self.unread.split(b"\0", 1)
        return json.loads(message)

    def call(self, method, **params):
        request = {"id": next(self.numbers), "method": method, "params": params, **self.session}
        self.process.stdin.write(json.dumps(request).encode() + b"\0")
        while (message := self.receive()).get("id") != request["id"]:
            self.events.append(message)
        assert "error" not in message, message
        return message["result"]

    def wait_for_page(self):
        """Returns the errors that were logged while it loaded, such as a file that is missing."""
        while not any(event.get("method") == "Page.loadEventFired" for event in self.events):
            self.events.append(self.receive())
        events, self.events = self.events, []
        return [e["params"]["entry"] for e in events if e.get("method") == "Log.entryAdded"]

    def open(self, address):
        self.events.clear()
        self.call("Page.navigate", url=address)
        return self.wait_for_page()

    def emulate(self, width, scheme, motion="no-preference"):
        size = {"width": width, "height": 700, "deviceScaleFactor": 1, "mobile": False}
        self.call("Emulation.setDeviceMetricsOverride", **size)
        wishes = {"prefers-color-scheme": scheme, "prefers-reduced-motion": motion}
        features = [{"name": name, "value": value} for name, value in wishes.items()]
        self.call("Emulation.setEmulatedMedia", features=features)

    def evaluate(self, script):
        answer = self.call("Runtime.evaluate", expression=script, returnByValue=True)
        assert "exceptionDetails" not in answer, answer
        return answer["result"].get("value")

    def press(self, key):
        code = {"Tab": 9, "Enter": 13}[key]
        for kind in ("keyDown", "keyUp"):
            self.call("Input.dispatchKeyEvent", type=kind, key=key, windowsVirtualKeyCode=code)

    def screenshot(self):
        """Returns a PNG of the whole page."""
        return base64.b64decode(
            self.call("Page.captureScreenshot", captureBeyondViewport=True)["data"]
        )
