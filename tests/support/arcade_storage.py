"""Installs samples of an arcade's files, and looks at what becomes of them."""
import os
import pwd
import shutil
from pathlib import Path

from harness import PROGRAM, TESTS, environment
from arcade_visits import ArcadeCase

SAMPLES = TESTS / "formats"
SHIM = Path(PROGRAM).parent / "tests/support/faulty_disk.so"


class StorageCase(ArcadeCase):
    def install(self, sample, folder=None):
        shutil.copytree(
            SAMPLES / sample, folder or self.data, dirs_exist_ok=True, copy_function=shutil.copyfile
        )
        for made in self.home.rglob("**/"):
            made.chmod(0o700)
        for name in self.arcade.glob("names/*"):
            key = self.arcade / "visitors" / name.read_text() / "key"
            self.keys[name.name] = key.read_text()

    def files(self):
        return {path: path.read_bytes() for path in self.data.rglob("*") if path.is_file()}

    def rows(self, table):
        return [(row["rank"], row["name"], row["score"]) for row in table]

    def ratings(self):
        return {row["name"]: row["rating"] for row in self.scores()["ratings"][0]["players"]}

    def damage(self):
        """The lines in which `check` reports damage."""
        found = self.admin("check", "--account", pwd.getpwuid(os.getuid()).pw_name, status=1)
        return "\n".join(line for line in found.out.splitlines() if line.startswith("damaged"))

    def failing(self, nth, **more):
        """The environment in which the disk is full from the nth write on."""
        self.note = self.home / "a-write-failed"
        self.note.unlink(missing_ok=True)
        faults = {"FAIL_FROM": str(nth), "FAIL_UNTIL": "/nonexistent", "FAIL_NOTE": str(self.note)}
        asan = "detect_leaks=0:verify_asan_link_order=0"
        return environment(self.home, LD_PRELOAD=str(SHIM), ASAN_OPTIONS=asan, **faults, **more)
