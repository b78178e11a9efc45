"""Tests the arcade through a real sshd, with the sshd settings that we install."""
import json
import os
import re
from pathlib import Path

from harness import ESC, HOME, PROGRAM, Case, environment, main, run
from arcade_visits import go, start_dan, take_name
from sshd import WRAPPERS, Sshd, as_installed, free_port, make_key


class Arcade(Case):
    def setUp(self):
        super().setUp()
        self.server = Sshd(self.home, as_installed("examples/sshd_config.in"), pam=True)
        self.addCleanup(self.server.close)
        self.key = make_key(self.home / "key")

    def visit(self, key):
        return self.terminal(self.server.client(key))

    def named(self, key, name):
        visitor = self.visit(key)
        take_name(visitor, name)
        return visitor

    def ssh(self, *words, options=(), script=""):
        command = [*self.server.client(self.key, *options), *words]
        return run(command, input=script, text=True, env=environment(self.home))

    def log(self):
        return self.run_program("arcade", "log").out

    def test_two_visitors_watch_resume_and_meet_in_a_match(self):
        self.configure("seed 1; map classic; size 400x300; lives 1")
        ada = self.named(self.key, "A\x07d\x9ba")
        ada.see("You are ada")
        guest = self.visit(None)
        guest.see("You are guest-2")

        start_dan(ada)
        go(guest, "Who is here", "ada")
        guest.see("Waiting for the")
        ada.press("ssccss ")
        guest.see("Ladders 9")
        guest.press(ESC)
        guest.see("WATCH, JOIN OR CHALLENGE")
        guest.press(HOME + ESC)

        ada.process.kill()
        guest.until(lambda: " ada 127.0.0.1" in self.log().partition(" left ")[2])
        ada = self.visit(self.key)
        go(ada, "Continue", "Resume")
        ada.see_no("Resume")
        ada.see("Ladders 9")
        ada.pause_and("Quit")
        self.assertEqual(ada.exit_status(), 0)

        ada = self.visit(self.key)
        go(ada, "Matches", "Start a casual match")
        go(guest, "Matches", "Join ada's casual match")
        for visitor in (ada, guest):
            visitor.see("(?s)Waiting room: casual.*ada.*guest-2")
        for visitor in (ada, guest):
            visitor.press("\x03")
            self.assertEqual(visitor.exit_status(), 0)
        ada.until(
            lambda: not list(self.data.glob("arcade/matches/*.socket")), "the empty server to stop"
        )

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
        go(ada, "Settings")
        ada.see("Movement")
        usual = ada.see(r"Movement +◄ (.*?) ►")[1]
        go(ada, "Movement")
        ada.see_no(f"Movement +◄ {usual}")
        changed = ada.see(r"Movement +◄ (.*?) ►")[1]
        ada.press("\x03")
        ada.exit_status()
        for key, value in ((self.key, changed), (None, usual)):
            visitor = self.visit(key)
            go(visitor, "Settings")
            visitor.see(f"Movement +◄ {value}")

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
            "get",
            "get ../arcade/log",
            "get /etc/passwd",
            "scores --verify",
        ):
            done = self.ssh(command)
            self.assertEqual((done.returncode, done.stdout), (2, ""))
            self.assertIn("the only commands", done.stderr)
        self.assertIn("mosh cannot be used", self.ssh("mosh-server new -s").stderr)
        self.assertIn("ssh -t", self.ssh(options=("-T",)).stderr)
        itself = f"127.0.0.1:{self.server.port}"
        self.assertIn("stdio forwarding failed", self.ssh(options=("-W", itself)).stderr)
        remote = ("-o", "ExitOnForwardFailure=yes", "-R", f"{free_port()}:{itself}")
        self.assertIn("forwarding failed", self.ssh("replay", options=remote).stderr)

    def test_scores_games_and_a_replay_can_be_fetched(self):
        self.configure("seed 10; levels 0")
        ada = self.named(self.key, "ada")
        ada.see("You are ada")
        start_dan(ada)
        ada.press("ss")
        ada.see("Diamonds 1")
        ada.pause_and("Give up")
        ada.see("High score number 1")
        name = self.ssh("games").stdout.split()[0]
        self.assertRegex(self.ssh("scores").stdout, rf"Dan, all time\n.*\n  1  ada +1  {name}")
        self.assertIn(name, str(json.loads(self.ssh("scores", "--json").stdout)["tables"]))
        self.assertEqual(self.state(self.ssh("get", name).stdout)["diamonds"], 1)
        accepted = re.search(r"Accepted publickey .* (\S+)", (self.home / "sshd.log").read_text())
        self.assertIn(accepted[1], self.run_program("arcade", "who").out)

    def test_the_first_key_offered_is_the_account(self):
        self.named(self.key, "ada").see("You are ada")
        other = make_key(self.home / "other")
        for first, second, sign in ((self.key, other, "You are ada"), (other, self.key, "Choose")):
            self.terminal(self.server.client(first, "-i", str(second))).see(sign)

    def findings(self, settings, *lines):
        """What `check` says of these settings, in place of the installed ones."""
        head = (self.home / "sshd_config").read_text().partition("Match User")[0]
        config = self.write("changed", head + "".join(f"{line}\n" for line in lines) + settings)
        asan = "detect_leaks=0:verify_asan_link_order=0"
        env = environment(self.home, **self.server.accounts, ASAN_OPTIONS=asan)
        done = run([PROGRAM, "arcade", "check", "--sshd-config", config], env=env, text=True)
        found = set(re.findall("(?m)^(?:unsafe|missing|advice): .*", done.stdout))
        self.assertEqual(done.returncode, any(line[0] != "a" for line in found), done.stderr)
        return found

    def test_check_names_what_is_unsafe_or_missing(self):
        block = as_installed("examples/sshd_config.in")
        self.write(".config/prospector/arcade", "guests no")
        usual = self.findings(block)
        # Our account is only pretended, and owns the program.
        excused = "is root|writable by root alone|MaxStartups"
        self.assertEqual([line for line in usual if not re.search(excused, line)], [])

        def new_findings(*change):
            return "\n".join(sorted(self.findings(*change) - usual))

        self.assertRegex(
            new_findings(""), "(?s)missing: ExposeAuthInfo.*unsafe: ForceCommand is not"
        )
        for old, new in (("Forwarding yes", "Forwarding no"), ("Passwords no", "Passwords yes")):
            self.assertRegex(
                new_findings(block.replace(old, new)), rf"\Aunsafe: \w+{old.split()[0]} .*\Z"
            )
        self.assertRegex(
            new_findings(block, "AcceptEnv LC_* XDG_*"), r"\Aunsafe: AcceptEnv.* XDG_\*\Z"
        )
        for line in (
            "AllowUsers admin",
            "AllowGroups wheel",
            "DenyUsers pl?y",
            "DenyGroups *",
            "AuthenticationMethods publickey,password",
        ):
            self.assertRegex(new_findings(block, line), rf"\Amissing: {line.split()[0]} .*\Z")
        harmless = ("AllowUsers admin p*", "DenyUsers play@192.0.2.7", "AllowGroups *")
        self.assertEqual(new_findings(block, *harmless, "AuthenticationMethods publickey"), "")
        self.assertIn("'sshd -T' failed", new_findings("Nonsense"))
        self.assertNotIn("MaxStartups", str(self.findings(block, "MaxStartups 60:30:200")))

        (self.data / "arcade/days").mkdir(0o755, parents=True)
        (self.home / ".config/prospector/arcade").chmod(0o666)
        passwd = self.home / "passwd"
        passwd.write_text(passwd.read_text().replace("play:*", "play:"))
        self.assertRegex(
            new_findings(block), "(?s)days has today's seeds.*write to .*/arcade .*empty password"
        )

    def test_limits_on_visitors_disk_and_idle_time(self):
        self.write(".config/prospector/arcade", "visitors 1\ndisk-mib 1\n")
        self.write(self.data / "ballast", os.urandom(1 << 20))
        guest = self.visit(None)
        guest.see("You are")
        self.assertIn("arcade is full", self.ssh("replay").stderr)
        start_dan(guest)
        guest.see("used its 1 MiB")
        guest.pause_and("Quit")
        guest.exit_status()

        self.write(".config/prospector/arcade", "idle-seconds 1")
        idler = self.visit(self.key)
        idler.exit_status()
        self.assertIn("no key was pressed", idler.text())


main("libvterm", "ssh", "sshd", *WRAPPERS)
