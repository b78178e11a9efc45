"""The arcade through a real sshd, with the very block of settings that is installed."""
import json
import os
from pathlib import Path

from harness import PROGRAM, TESTS, Case, environment, main, run
from sshd import WRAPPERS, Sshd, free_port, make_key


class Arcade(Case):
    def setUp(self):
        super().setUp()
        block = (TESTS.parent / "examples/sshd_config.in").read_text()
        self.server = Sshd(
            self.home, block.replace("@bindir@", str(Path(PROGRAM).parent)), pam=True
        )
        self.addCleanup(self.server.close)
        self.key = make_key(self.home / "key")

    def visit(self, key):
        return self.terminal(self.server.client(key))

    def named(self, key, name):
        visitor = self.visit(key)
        visitor.see("Choose its name")
        visitor.press(name + "\r")
        return visitor

    def ssh(self, *words, options=(), script=""):
        command = [*self.server.client(self.key, *options), *words]
        return run(command, input=script, text=True, env=environment(self.home))

    def log(self):
        return self.run_program("arcade", "log").out

    def test_two_visitors_watch_resume_and_fight(self):
        self.configure("seed 1; map classic; size 400x300; lives 1")
        ada = self.named(self.key, "A\x07d\x9ba")
        ada.see("You are ada")
        guest = self.visit(None)
        guest.see("You are guest-2")

        ada.press("2")
        ada.see("HIGH SCORES")
        ada.press(" ")
        ada.see("LADDERS 10")
        guest.press("o")
        guest.see("ada +dan")
        guest.press("\r")
        guest.see("LADDERS 10")
        ada.press("ssccss ")
        guest.see("LADDERS 9")
        guest.press("qr")
        guest.see("no unfinished game")
        guest.press(" ")

        ada.process.kill()
        guest.until(lambda: " ada 127.0.0.1" in self.log().partition(" left ")[2])
        ada = self.visit(self.key)
        ada.see("► Resume your game")
        ada.press("\r")
        ada.see("(?s)LADDERS 9.*PAUSED")
        ada.press("t")
        ada.see("HIGH SCORES")
        ada.press("qfn")
        ada.see("1  ada")
        guest.press("f")
        guest.see("Join ada's match")
        guest.press("\r")
        for visitor in (ada, guest):
            visitor.see("2  guest-2")
            visitor.press(" ")
        for visitor in (ada, guest):
            visitor.see("AT HOME")
        guest.press("s ")
        for visitor in (ada, guest):
            visitor.see("TANK 1 WINS: ada")
            visitor.press("qq")
            self.assertEqual(visitor.exit_status(), 0)
        ada.until(lambda: not list(self.data.glob("arcade/matches/*")), "the empty server to stop")

    def test_names_scores_and_bans(self):
        ada = self.named(self.key, "ada")
        ada.see("You are ada")
        other = self.named(make_key(self.home / "other"), "ada")
        other.see("is taken")
        other.press("\x7f" * 3 + "guest-1\r")
        other.see("kept for guests")

        self.write(
            self.data / "scores/dan.scores", 'prospector-scores 1\n9 - "rude"\n3 - "kind"\nend\n'
        )
        self.run_program("arcade", "remove-score", "dan", 1)
        table = json.loads(self.run_program("scores", "dan", "--json").out)["tables"][0]
        self.assertEqual([score["name"] for score in table["scores"]], ["kind"])
        for who in ("ada", Path(f"{self.key}.pub").read_text()):
            self.run_program("arcade", "ban", who)
            self.assertIn("banned", self.ssh("replay").stderr)
            self.run_program("arcade", "unban", who)
            self.assertEqual(self.ssh("replay").returncode, 0)
        self.assertRegex(self.log(), r"(?s)came \w{16} - 127.*named \w{16} ada.*banned.*refused")

    def test_a_visitors_settings_go_with_their_key(self):
        ada = self.named(self.key, "ada")
        ada.see("You are ada")
        ada.press("p")
        ada.see("► keys +◄ auto")
        ada.press("\033[D")
        ada.see("► keys +◄ step")
        ada.press("\x03")
        ada.exit_status()
        for key, mode in ((self.key, "step"), (None, "auto")):
            visitor = self.visit(key)
            visitor.see("You are")
            visitor.press("p")
            visitor.see(f"► keys +◄ {mode}")

    def test_scripts_run_under_limits(self):
        limits = "script-frames 5000000; script-output-kib 20\n"
        limits += "script-map-size 1024x512; script-cpu-seconds 1"
        self.write(".config/prospector/arcade", limits)
        self.assertIn("death creature", self.ssh("replay", script="wait 613").stdout)
        for script, message in (
            ("wait 5000001", "past the limit of 5000000"),
            ("show\n" * 9, "limit of 20 KiB"),
            ("game tunneler; size 1025x512; wait", "limit of 1024x512"),
            ("game tunneler\n" * 9000, "CPU time"),
        ):
            done = self.ssh("replay --quiet", script=script)
            self.assertEqual(done.returncode, 2)
            self.assertIn(message, done.stderr)

    def test_other_commands_and_forwarding_are_refused(self):
        for command in (
            "id",
            "replay /etc/passwd",
            "replay; id",
            "arcade ban ada",
            "replay --record x",
        ):
            done = self.ssh(command)
            self.assertEqual((done.returncode, done.stdout), (2, ""))
            self.assertIn("the only commands", done.stderr)
        self.assertIn("ssh -t", self.ssh(options=("-T",)).stderr)
        itself = f"127.0.0.1:{self.server.port}"
        self.assertIn("stdio forwarding failed", self.ssh(options=("-W", itself)).stderr)
        remote = ("-o", "ExitOnForwardFailure=yes", "-R", f"{free_port()}:{itself}")
        self.assertIn("forwarding failed", self.ssh("replay", options=remote).stderr)

    def test_limits_on_visitors_disk_and_idle_time(self):
        self.write(".config/prospector/arcade", "visitors 1\ndisk-mib 1\n")
        self.write(self.data / "ballast", os.urandom(1 << 20))
        guest = self.visit(None)
        guest.see("THE ARCADE")
        self.assertIn("arcade is full", self.ssh("replay").stderr)
        guest.press("1 ")
        guest.see("used its 1 MiB")
        guest.pause_and("q")
        guest.exit_status()

        self.write(".config/prospector/arcade", "idle-seconds 1")
        idler = self.visit(self.key)
        idler.exit_status()
        self.assertIn("no key was pressed", idler.text())


main("libvterm", "ssh", "sshd", *WRAPPERS)
