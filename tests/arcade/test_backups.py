"""Tests what an arcade does about damaged files, and its backups."""
import itertools
import os
import shutil
import sqlite3
import threading
from pathlib import Path

import manual
from harness import PROGRAM, environment, main, run
from arcade_visits import day
from arcade_storage import StorageCase


class Damage(StorageCase):
    def test_older_files_give_what_they_can_and_are_named(self):
        self.install("arcade-2/data")
        account = (self.arcade / "names/ada").read_text()
        tries = f"over {account} one 9 60 0\n"
        cut = self.write(
            self.arcade / f"days/{day()}-dan.day", f"prospector-day 1\nseed 5\n{tries}"
        )
        junk = self.write(self.arcade / f"days/{day()}-tunneler.day", "\0\0\0")
        aside = self.write(self.arcade / f"visitors/{account}/records/dan.records.damaged-1", "")
        self.assertIn(cut, self.admin("players").err)
        self.assertEqual(self.rows(self.table("dan", day(), "expedition")), [(1, "ada", 9)])
        seeds = self.sql("SELECT game, seed FROM days WHERE date = ? AND game <> 'pete'", day())
        self.assertEqual(seeds, [("dan", 5), ("tunneler", None)])
        for path in (cut, junk):
            self.assertIn(f"damaged: {path}", self.admin("log").out)
        for path in (cut, junk, aside):
            self.assertIn(path, self.damage())

    def test_a_damaged_database_is_named_and_its_snapshot_restores_it(self):
        self.record_dan("ada", 2)
        self.admin("unban", "ada")
        database, before = self.arcade / "arcade.db", self.scores()
        whole = database.read_bytes()
        for contents in (b"", b"junk" * 2000, whole[:4096] + b"\xff" * (len(whole) - 4096)):
            database.write_bytes(contents)
            self.write(self.arcade / "log", "")
            self.assertIn("arcade.db", self.ask("ada", "scores", status=1).err)
            self.assertIn("arcade.db", self.admin("log").out)
            self.admin("backup", self.home / "backup.tgz", status=1)
            self.assertRegex(self.damage(), "arcade.db.*restore.*snapshot.db")
            self.admin("restore", self.arcade / "snapshot.db")
            self.assertEqual((self.scores(), self.damage()), (before, ""))

    def test_each_write_of_a_command_can_fail(self):
        self.record_dan("ada", 2)
        self.hold_day(day(), "pete", {"ada": 9, "bob": 5})
        self.write(self.arcade / "visitors/id-of-ada/settings", "")
        kept = shutil.copytree(self.data, self.home / "kept")
        for words in (["purge", "ada"], ["rename", "ada", "eve"], ["ban", "ada", "--scores"]):
            results = set()
            for nth in itertools.count(1):
                shutil.rmtree(self.data)
                shutil.copytree(kept, self.data)
                done = run([PROGRAM, "arcade", *words], env=self.failing(nth), text=True)
                if done.returncode != 0:
                    self.assertRegex(done.stderr, "disk is full|No space", nth)
                    self.admin(*words)
                results.add(self.ask(None, "scores").out)
                if not self.note.exists():
                    break
            self.assertEqual(len(results), 1)
            self.assertNotIn("ada", results.pop())


class Backups(StorageCase):
    def setUp(self):
        super().setUp()
        self.game = self.record_dan("ada", 2)
        self.hold_day(day(), "pete", {"ada": 70})
        self.write(".config/prospector/motd", "Welcome")
        self.archive = self.home / "arcade.tgz"

    def stored(self):
        config = {path.name for path in self.home.glob(".config/prospector/*")}
        return self.scores("ada"), self.ask("ada", f"get {self.game}").out, config

    def shell(self, script):
        done = run(["sh", "-ec", script], cwd=self.home, env=environment(self.home), text=True)
        self.assertEqual((done.returncode, done.stderr), (0, ""))

    def test_a_restore_replaces_and_does_not_merge(self):
        before = self.stored()
        self.admin("backup", self.archive)
        self.assertEqual(self.archive.stat().st_mode & 0o077, 0)
        later = self.record_dan("bob", 1)
        self.write(".config/prospector/later", "")
        said = self.admin("restore", self.archive).out
        self.assertEqual(self.stored(), before)
        self.assertFalse(list(self.data.rglob(f"{later}.replay")))
        self.assertTrue(list(Path(said.split()[-1]).rglob(f"{later}.replay")))

        self.shell("mv .local/share/prospector interrupted; mkdir .config/prospector.restoring")
        self.admin("restore", self.archive)
        self.assertEqual(self.stored(), before)

    def test_a_backup_is_whole_while_games_are_being_stored(self):
        stop = threading.Event()

        def store_pairs():
            database = sqlite3.connect(self.arcade / "arcade.db", timeout=30)
            for number in itertools.takewhile(lambda _: not stop.wait(0.001), itertools.count()):
                with database:
                    for half in "ab":
                        database.execute("INSERT INTO counters VALUES (?, -1)", [f"{half}{number}"])
            database.close()

        writer = threading.Thread(target=store_pairs)
        writer.start()
        try:
            while not self.sql("SELECT 1 FROM counters WHERE value = -1"):
                pass
            self.admin("backup", self.archive)
        finally:
            stop.set()
            writer.join()
        self.admin("restore", self.archive)
        ((count,),) = self.sql("SELECT count(*) FROM counters WHERE value = -1")
        self.assertEqual((count > 0, count % 2, self.damage()), (True, 0, ""))

    def test_the_manuals_tar_command_still_makes_a_backup(self):
        before = self.stored()
        self.shell(manual.example("tar").replace("~play", "~"))
        self.shell("rm -r .config .local; tar -xzf arcade.tgz")
        self.assertEqual(self.stored(), before)

        self.admin("unban", "ada")
        os.truncate(self.arcade / "arcade.db", 20000)  # as if it grew while tar read it
        self.shell(manual.example("tar").replace("~play", "~"))
        self.assertIn("its snapshot is used", self.admin("restore", self.archive).out)
        self.assertEqual(self.stored(), before)

    def test_what_is_not_a_backup_changes_nothing(self):
        self.admin("backup", self.archive)
        before, whole = self.files(), self.archive.read_bytes()
        self.shell("tar -czf other.tgz .config")
        wrong = (b"", whole[: len(whole) // 2], b"SQLite format 3\0" + whole)
        for path in (*(self.write(f"{len(c)}", c) for c in wrong), self.home / "other.tgz", "none"):
            self.assertIn(str(path), self.admin("restore", path, status=1).err)
        self.assertIn("inside", self.admin("backup", self.arcade / "arcade.db", status=1).err)
        self.assertEqual(self.files(), before)
        self.assertFalse(list(self.home.rglob("*.restoring")))


main("ssh-keygen", "tar")
