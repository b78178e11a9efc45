"""Starts a real OpenSSH server on loopback, with its own keys, accounts and settings."""
import os
import re
import shutil
import socket
import subprocess
import time
from pathlib import Path

from harness import TIMEOUT, PROGRAM, TESTS

WRAPPERS = ("nss_wrapper", "pam_wrapper")


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def as_installed(name):
    return (TESTS.parent / name).read_text().replace("@bindir@", str(Path(PROGRAM).parent))


def make_key(path):
    subprocess.run(["ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", path], check=True)
    return Path(path)


def ssh_command(port, key, *options, user="play"):
    """With no key, it offers none."""
    settings = ["StrictHostKeyChecking=no", "UserKnownHostsFile=/dev/null", "LogLevel=ERROR"]
    settings += ["SendEnv=LANG", "IdentitiesOnly=yes", "IdentityAgent=none"]
    settings += [f"IdentityFile={key}" if key else "PubkeyAuthentication=no"]
    settings += ["KexAlgorithms=curve25519-sha256"]  # the default takes ten times the CPU
    words = [word for setting in settings for word in ("-o", setting)]
    return ["ssh", "-F", "none", "-p", str(port), *words, *options, f"{user}@127.0.0.1"]


class Sshd:
    """Its one account, `play`, exists only for this server: the wrappers map it to our own."""

    def __init__(self, folder, settings, pam=False):
        """With `pam`, guests come in by the rule that is installed."""
        self.folder, self.port = Path(folder), free_port()
        shell = self.folder / "arcade-shell" if pam else "/bin/sh"
        if pam:
            shell.write_text(as_installed("src/arcade/arcade-shell.in"))
            shell.chmod(0o755)
        account = f"{os.getuid()}:{os.getgid()}::{folder}:{shell}"
        passwd = f"play:*:{account}\nnobody:*:{account}\nsshd:*:65534:65534::/:/bin/false\n"
        (self.folder / "passwd").write_text(passwd)
        (self.folder / "group").write_text(f"play:x:{os.getgid()}:\n")
        (self.folder / "sshd_config").write_text(
            f"ListenAddress 127.0.0.1:{self.port}\nHostKey {make_key(self.folder / 'host')}\n"
            f"PidFile none\nUsePAM {'yes' if pam else 'no'}\nStrictModes no\nPermitRootLogin yes\n"
            f"AuthorizedKeysFile {folder}/authorized_keys\nAcceptEnv LANG\n"
            f"SetEnv ASAN_OPTIONS=detect_leaks=0\n{settings}"
        )
        if os.getuid() == 0:
            Path("/run/sshd").mkdir(exist_ok=True)
        (self.folder / "pam").mkdir()
        rule = re.search("pam_succeed_if.*", as_installed("examples/pam-config"))[0]
        (self.folder / "pam/other").touch()
        (self.folder / "pam/sshd").write_text(
            f"auth [success=2 default=ignore] {rule}\n"
            "auth [success=1 default=ignore] pam_unix.so nullok\n"
            "auth requisite pam_deny.so\nauth required pam_permit.so\n"
            "account required pam_permit.so\nsession required pam_permit.so\n"
        )
        wrappers = subprocess.check_output(["pkg-config", "--libs", *WRAPPERS], text=True)
        self.accounts = {
            "LD_PRELOAD": wrappers.strip(),
            "NSS_WRAPPER_PASSWD": f"{folder}/passwd",
            "NSS_WRAPPER_GROUP": f"{folder}/group",
        }
        self.process = subprocess.Popen(
            [shutil.which("sshd"), "-D", "-f", f"{folder}/sshd_config", "-E", f"{folder}/sshd.log"],
            env={
                **self.accounts,
                "PAM_WRAPPER": "1" if pam else "0",
                "PAM_WRAPPER_SERVICE_DIR": f"{folder}/pam",
                "PAM_WRAPPER_DISABLE_DEEPBIND": "1",
            },
        )
        deadline = time.monotonic() + TIMEOUT
        while not self.is_listening():
            if self.process.poll() is not None or time.monotonic() > deadline:
                raise AssertionError((self.folder / "sshd.log").read_text())
            time.sleep(0.02)

    def is_listening(self):
        log = self.folder / "sshd.log"
        return log.exists() and "Server listening" in log.read_text()

    def client(self, key, *options):
        return ssh_command(self.port, key, *options)

    def close(self):
        self.process.terminate()
        self.process.wait()
