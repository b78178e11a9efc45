"""Tests live sound through a real PulseAudio server that has no speakers."""
import array
import os
import signal
import subprocess
from pathlib import Path

from harness import RIGHT, Case, environment, main


class SoundServer(Case):
    def setUp(self):
        super().setUp()
        self.configure("speaker auto")
        # As on WSL, libao is told to use ALSA, and only PulseAudio works.
        self.write(".libao", "default_driver=alsa\n")
        self.env = {"PULSE_SERVER": f"unix:{self.home}/server", "ALSA_CONFIG_PATH": os.devnull}

    def start_server(self):
        modules = (
            "module-null-sink sink_name=nothing",
            f"module-native-protocol-unix auth-anonymous=1 socket={self.home}/server",
        )
        server = self.background(
            "pulseaudio",
            "-n",
            "--exit-idle-time=-1",
            "--disable-shm",
            "--use-pid-file=no",
            *(f"--load={module}" for module in modules),
        )
        waiter = self.terminal(["cat"])
        waiter.until((self.home / "server").exists, "the sound server")
        recorder = self.background(
            "parec", "-d", "nothing.monitor", "--format=s16ne", "--latency-msec=10"
        )
        os.set_blocking(recorder.stdout.fileno(), False)
        waiter.until(recorder.stdout.read, "the first silence")
        return server, recorder

    def background(self, *command):
        env = environment(self.home, XDG_RUNTIME_DIR=str(self.home), **self.env)
        process = subprocess.Popen(
            command, env=env, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
        )
        self.addCleanup(process.communicate)
        self.addCleanup(process.kill)
        return process

    def sound_processes(self, game):
        pid = game.process.pid
        return Path(f"/proc/{pid}/task/{pid}/children").read_text().split()

    def test_sound_reaches_the_server_and_a_stuck_one_gives_way_to_the_bell(self):
        server, recorder = self.start_server()
        game = self.start(
            "pete", "--sound", "all", "--goodie", "gem 88 21", "--creatures", 0, env=self.env
        )
        game.see("Get ready")
        game.press(RIGHT)

        def is_heard():
            data = recorder.stdout.read() or b""
            return max(array.array("h", data[: len(data) // 2 * 2]), default=0) > 200

        game.until(is_heard, "sound")
        server.send_signal(signal.SIGSTOP)
        rung, frame = game.output.count(b"\a"), self.live()["frame"]
        game.until(lambda: game.press(" ") or game.output.count(b"\a") > rung, "the bell")
        game.until(lambda: self.live()["frame"] > frame)
        (player,) = self.sound_processes(game)
        game.press("\x03")
        self.assertEqual(game.exit_status(), 0)
        self.assertFalse(Path(f"/proc/{player}").exists())

    def test_with_no_device_the_bell_rings_and_over_ssh_none_is_opened(self):
        for remote in ({}, {"SSH_CONNECTION": "192.0.2.1 1 192.0.2.2 22"}):
            game = self.start_quiet_mine("--goodie", "gem 50 4", env={**self.env, **remote})
            self.assertEqual(len(self.sound_processes(game)), 0 if remote else 1)
            game.press(RIGHT)
            game.until(lambda: b"\a" in game.output, "the bell")


main("libvterm", "pulseaudio", "parec")
