"""Tests the packages, and the manual's set-up, in a fresh Debian with its own sshd and PAM.

`./bootstrap deb-test` runs this as root in new namespaces, so no mount or process outlasts it.
"""
import json
import os
import platform
import re
import shlex
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

import manual
from arcade_visits import go, start_dan, take_name
from harness import TESTS, Case, environment, main, run
from sshd import free_port, make_key, ssh_command

DEBS = TESTS.parent / "build/deb"
ENVIRONMENT = {
    "PATH": "/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin",  # root's has no /usr/games
    "HOME": "/root",
    "DEBIAN_FRONTEND": "noninteractive",
}
# Nothing here may start a service. This notes what tries to.
POLICY = '#!/bin/sh\necho "$@" >>/var/log/services\nexit 101\n'


def call(*command):
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)


def setUpModule():
    global BASE
    folder = tempfile.mkdtemp(dir=DEBS)
    unittest.addModuleCleanup(shutil.rmtree, folder)
    BASE = Path(folder) / "base"
    suite = platform.freedesktop_os_release()["VERSION_CODENAME"]
    call("debootstrap", "--variant=minbase", suite, BASE)
    (BASE / "usr/sbin/policy-rc.d").write_text(POLICY)
    (BASE / "usr/sbin/policy-rc.d").chmod(0o755)


class Packages(Case):
    def setUp(self):
        super().setUp()
        self.root = BASE.with_name("root")
        call("cp", "-a", BASE, self.root)
        self.addCleanup(shutil.rmtree, self.root)
        for kind, place in (("proc", "proc"), ("devpts", "dev/pts"), ("tmpfs", "dev/shm")):
            options = "newinstance,gid=5,ptmxmode=666" if kind == "devpts" else "defaults"
            call("mount", "-t", kind, "-o", options, kind, self.root / place)
            self.addCleanup(call, "umount", "-l", self.root / place)
        (self.root / "debs").mkdir()
        for deb in DEBS.glob("*.deb"):
            if "dbgsym" not in deb.name:
                shutil.copy(deb, self.root / "debs")

    def sh(self, script, status=0):
        done = subprocess.run(
            ["chroot", self.root, "sh", "-ec", script],
            env=ENVIRONMENT,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )
        self.assertEqual(done.returncode, status, done.stdout[-4000:])
        return done.stdout

    def install(self, what="/debs/*.deb", status=0):
        return self.sh(f"apt-get -qy install --no-install-recommends {what}", status)

    def start_sshd(self):
        """Debian's own, as configured, but on loopback alone."""
        self.sh("mkdir -p /run/sshd")
        self.port, log = free_port(), self.root / "var/log/sshd"
        log.write_text("")
        words = [
            "/usr/sbin/sshd",
            "-D",
            "-E",
            "/var/log/sshd",
            "-o",
            f"ListenAddress=127.0.0.1:{self.port}",
        ]
        server = self.terminal(["chroot", str(self.root), *words])
        server.until(lambda: "Server listening" in log.read_text(), "sshd")

    def ssh(self, key, command, user="play"):
        words = ssh_command(self.port, key, "-o", "NumberOfPasswordPrompts=1", user=user)
        env = environment(self.home, SSH_ASKPASS="/bin/true", SSH_ASKPASS_REQUIRE="force")
        return run([*words, command], input="", text=True, env=env)

    def visit(self, key):
        return self.terminal(ssh_command(self.port, key))

    def play_dan(self, game):
        """Whatever the seed, this much digging is a game."""
        game.see("Ladders")
        game.press("sds")
        game.pause_and("Give up")
        game.see("New game|High score!")

    def su_without_a_password(self):
        return run(
            ["chroot", self.root, "runuser", "-u", "nobody", "--", "su", "play", "-c", "id"],
            input="\n",
            text=True,
            env=ENVIRONMENT,
        )

    def raise_versions(self):
        self.sh(
            r"""cd /debs; for deb in *.deb; do
            dpkg-deb -R $deb tree
            sed -i -E '/^Version:/s/$/+1/; s/\(= ([0-9.]+)\)/(= \1+1)/' tree/DEBIAN/control
            dpkg-deb -b tree $deb; rm -r tree; done"""
        )

    def test_installing_playing_upgrading_removing_and_purging(self):
        self.install("openssh-server adduser")
        others = "cat /etc/pam.d/common-* /etc/passwd /etc/group; ls /etc/ssh/sshd_config.d; "
        roots = "mkdir -p /run/sshd; sshd -T -C user=root,host=a,addr=192.0.2.1"
        before, roots_before = self.sh(others + roots), self.sh(roots)
        self.install()
        self.assertEqual(self.sh(roots), roots_before)
        self.play_dan(self.terminal(["chroot", str(self.root), "/usr/games/prospector", "dan"]))
        self.assertIn("nothing is unsafe or missing", self.sh("prospector-arcade check"))

        usr = self.root / "usr"
        (library,) = usr.glob("lib/*/libprospector.so")
        call(
            "cc",
            TESTS / "library/released-calls.c",
            "-idirafter",
            usr / "include",
            library,
            "-pthread",
            "-o",
            self.root / "user",
        )
        self.assertRegex(self.sh("ldd /user"), "libprospector.so.1 => /(usr/)?lib/")

        self.start_sshd()
        key = make_key(self.home / "key")
        ada, guest = self.visit(key), self.visit(None)
        take_name(ada, "ada")
        start_dan(ada)
        self.play_dan(ada)
        guest.see("You are guest")
        self.assertIn("the only commands", self.ssh(None, "id").stderr)
        self.assertIn("Authentication failure", self.su_without_a_password().stderr)
        self.assertIn("Permission denied", self.ssh(None, "id", user="root").stderr)

        self.raise_versions()
        self.assertRegex(self.install(), r"prospector-arcade \(([0-9.]+)\+1\) over \(\1\)")
        self.assertRegex(self.sh("prospector-arcade who"), "(?m)^ada ")
        self.assertIn("ada", self.ssh(key, "games").stdout)
        go(guest, "Prospector Pete")
        guest.see("HIGH SCORES")

        self.sh("apt-get -qy remove prospector-arcade")
        for visitor in (ada, guest):
            visitor.exit_status()
        self.assertIn("Permission denied", self.ssh(None, "games").stderr)
        self.assertIn("not available", self.ssh(key, "games").stdout)
        self.install()
        self.assertIn("ada", self.ssh(None, "games").stdout)

        self.sh("apt-get -qy purge 'prospector*' 'libprospector*'")
        self.assertEqual(self.sh(others + roots), before)
        self.assertEqual(self.sh("find /etc /usr /var/lib -name '*prospector*'"), "")

    def test_a_failed_removal_lets_visitors_in_again(self):
        self.install()
        self.start_sshd()
        # The script does all its work and then fails, so dpkg calls `postinst abort-remove`.
        self.sh("echo 'getent passwd play; exit 1' >>/var/lib/dpkg/info/prospector-arcade.prerm")
        self.assertIn("nologin", self.sh("dpkg --remove prospector-arcade", status=1))
        self.assertIn("nothing is unsafe or missing", self.sh("prospector-arcade check"))
        self.visit(None).see("You are guest")
        self.visit(make_key(self.home / "key")).see("Choose a name")

    def test_purging_without_userdel_and_installing_again(self):
        self.install()
        self.sh("mv /usr/sbin/userdel /root")
        self.assertIn("the account 'play' is left", self.sh("dpkg --purge prospector-arcade"))
        self.assertRegex(self.sh("getent passwd play"), "/nologin$")
        self.assertFalse((self.root / "var/lib/prospector").exists())
        self.install()
        self.start_sshd()
        self.assertIn("nothing is unsafe or missing", self.sh("prospector-arcade check"))
        self.visit(None).see("You are guest")

    def install_under_usr_local(self):
        (game,) = DEBS.glob("prospector_*.deb")
        needs = self.sh(f"dpkg-deb -f /debs/{game.name} Depends").strip()
        self.sh(f"apt-get -qy satisfy --no-install-recommends 'openssh-server, {needs}'")
        call("make", "-C", DEBS.parent, "install", f"DESTDIR={self.root}")
        self.sh("mkdir -p /run/sshd")  # as its service would have

    def follow_manual(self, opening):
        return self.sh("systemctl() { :; }\n" + manual.example(opening))  # no sshd runs yet

    def run_cron_job(self):
        """As cron would: with its own short PATH, and then the variables that the file sets."""
        *variables, job = manual.example("PATH=/").splitlines()
        *_, user, command = job.split(maxsplit=6)
        self.assertNotIn("%", command)  # cron would end the command there
        words = shlex.join(["PATH=/usr/bin:/bin", *variables, "/bin/sh", "-c", command])
        self.sh(f"runuser -u {user} -- env -i HOME=$(echo ~{user}) {words}")

    def follow_manual_in_running_arcade(self):
        """The arcade must have a member called ada, who has a score and is not connected."""
        self.assertRegex(self.follow_manual("PATH=$PATH"), "ada .* verified")
        self.follow_manual("install -d -o play")
        self.run_cron_job()
        self.assertIn("ada", (self.root / "var/www/arcade/players.html").read_text())
        self.follow_manual("install -d -m 700")
        self.follow_manual("tar")
        self.sh("mv arcade.tgz /var/backups/arcade")
        for archive in ("backup.tgz", "arcade.tgz"):
            self.sh("prospector-arcade purge ada")
            self.sh(f"prospector-arcade restore /var/backups/arcade/{archive}")
            self.assertRegex(self.sh("prospector-arcade players"), "(?m)^ada ")

    def score_as_ada(self, key):
        self.sh("echo 'seed 10; levels 0' >~play/.config/prospector/settings")
        ada = self.visit(key)
        take_name(ada, "ada")
        start_dan(ada)
        ada.press("ss")
        ada.see("Diamonds 1")
        ada.pause_and("Give up")
        ada.see("New game")
        ada.press("\x03")
        ada.exit_status()

    def test_the_manuals_commands_work_with_the_packages(self):
        self.install()
        self.start_sshd()
        self.score_as_ada(make_key(self.home / "key"))
        self.follow_manual_in_running_arcade()

    def set_up_version_1(self):
        self.sh("useradd --create-home --shell /bin/sh play; passwd --delete play")
        home, sample = self.root / "home/play", TESTS / "formats/arcade-1"
        shutil.copytree(sample / "data", home / ".local/share/prospector")
        shutil.copytree(sample / "config", home / ".config/prospector")
        self.sh("chown -R play: /home/play; chmod -R u+w,go= /home/play")
        with (self.root / "etc/ssh/sshd_config").open("a") as config:
            config.write((sample / "sshd_config").read_text())
        self.assertIn("(play)", self.su_without_a_password().stdout)
        return home

    def test_setting_up_by_hand_and_backing_up(self):
        self.install_under_usr_local()
        self.follow_manual("useradd")
        self.follow_manual("cd ")
        self.start_sshd()
        self.assertIn("nothing is unsafe or missing", self.sh("prospector-arcade check"))
        self.assertIn("Authentication failure", self.su_without_a_password().stderr)
        self.assertIn("the only commands", self.ssh(None, "id").stderr)
        key = make_key(self.home / "key")
        self.score_as_ada(key)
        self.follow_manual_in_running_arcade()

        self.sh("rm -r ~play/.config ~play/.local")
        self.sh("tar -C ~play -xzf /var/backups/arcade/arcade.tgz")
        self.assertIn("nothing is unsafe or missing", self.sh("prospector-arcade check"))
        self.assertIn("ada", self.ssh(key, "games").stdout)
        self.visit(key).see("You are ada")

    def test_setting_up_without_pam_auth_update(self):
        self.install_under_usr_local()
        self.follow_manual("useradd")
        self.sh("cat /usr/local/share/doc/prospector/examples/sshd_config >>/etc/ssh/sshd_config")
        for name, line in (("pam.d/sshd", "auth sufficient"), ("ssh/sshd_config", "MaxStartups")):
            path = self.root / "etc" / name
            path.write_text(manual.example(line) + path.read_text())
        self.start_sshd()
        self.assertIn("nothing is unsafe or missing", self.sh("prospector-arcade check"))
        self.visit(None).see("You are guest")
        self.assertIn("Authentication failure", self.su_without_a_password().stderr)

    def test_upgrading_from_version_1_by_hand(self):
        self.install_under_usr_local()
        self.set_up_version_1()
        self.assertIn("empty password", self.sh("prospector-arcade check", status=1))
        self.sh("sed -i '/^Match User play/,$d' /etc/ssh/sshd_config")
        self.follow_manual("usermod")
        self.follow_manual("cd ")
        self.assertIn("Authentication failure", self.su_without_a_password().stderr)
        self.start_sshd()
        self.assertIn("nothing is unsafe or missing", self.sh("prospector-arcade check"))
        self.assertIn("takes no guests", self.ssh(None, "scores").stderr)

    def test_an_arcade_of_version_1_is_taken_over(self):
        self.install("openssh-server")
        home = self.set_up_version_1()
        self.install()
        self.assertIn("Authentication failure", self.su_without_a_password().stderr)
        self.start_sshd()
        self.assertIn("nothing is unsafe or missing", self.sh("prospector-arcade check"))
        key = make_key(self.home / "key")
        self.sh(f"prospector-arcade add-key ada '{Path(f'{key}.pub').read_text()}'")
        self.visit(key).see("(?s)► Continue.*You are ada")
        tables = json.loads(self.ssh(key, "scores --json").stdout)["tables"]
        self.assertIn(["ada", "bob"], [[row["name"] for row in t["scores"]] for t in tables])
        self.assertIn("takes no guests", self.ssh(None, "scores").stderr)
        self.sh("apt-get -qy purge prospector-arcade")
        self.assertTrue((home / ".local/share/prospector/scores/dan.scores").exists())
        self.assertIn("not available", self.ssh(key, "id").stdout)

    def test_somebodys_own_account_is_left_alone(self):
        self.sh("useradd --create-home play")
        self.assertIn("has no arcade", self.install(status=100))
        self.assertFalse(list(self.root.glob("etc/ssh/sshd_config.d/*")))

    def test_bootstrap_starts_no_service(self):
        shutil.rmtree(self.root / "debs")
        (tarball,) = DEBS.glob("prospector_*.tar.xz")
        call("tar", "-C", self.root / "root", "-xf", tarball, "--strip-components=1")
        enabled = "find /etc/systemd /etc/rc?.d -type l | sort"
        before = set(self.sh(enabled).split())
        tests = "tests/arcade/test_through_sshd.py tests/terminals/test_sound_server.py"
        self.assertIn(
            "# PASS:  2", self.sh(f"PROSPECTOR_NO_SKIPS=1 /root/bootstrap test-all TESTS='{tests}'")
        )
        log = self.root / "var/log/services"
        asked = log.read_text().splitlines() if log.exists() else []
        # These init scripts only tidy folders or load sysctl settings, and leave no process.
        tidying = re.compile("x11-common|screen-cleanup|procps")
        news = {*asked, *self.sh(enabled).split()} - before
        self.assertEqual([line for line in news if not tidying.search(line)], [])


if os.getuid() != 0:
    raise SystemExit("this needs root")
main("libvterm", "ssh", "debootstrap")
