"""Tests a game that is played through a real sshd, cut off and resumed."""
import shutil

from harness import PROGRAM, RIGHT, Case, main
from sshd import WRAPPERS, Sshd, make_key


class OverSsh(Case):
    def test_through_sshd_cut_off_and_resumed(self):
        key = make_key(self.home / "key")
        shutil.copy(f"{key}.pub", self.home / "authorized_keys")
        server = Sshd(self.home, "")
        self.addCleanup(server.close)
        first = self.terminal([*server.client(key, "-t"), f"'{PROGRAM}' pete --goodie 'gem 46 4'"])
        first.see("Get ready")
        first.press(RIGHT)
        first.see("Score 55")
        first.process.kill()
        first.until(lambda: self.recordings()[0].read_text().splitlines()[-1].startswith("check"))
        second = self.terminal([*server.client(key, "-t"), f"'{PROGRAM}' resume"])
        second.see("Paused")
        second.press("\r")
        second.see("Score 55")
        second.pause_and("Quit")
        self.assertEqual(second.exit_status(), 0)


main("libvterm", "ssh", "sshd", *WRAPPERS)
