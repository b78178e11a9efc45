"""Tests the arcade's database: its records, upgrades, and a disk that fills."""
import itertools
import json
import os
import pwd
import shutil
import signal

from harness import PROGRAM, main, run
from arcade_visits import day
from arcade_storage import SAMPLES, StorageCase


class Records(StorageCase):
    def test_removing_a_score_brings_back_the_one_before(self):
        first, best = self.record_dan("ada", 1), self.record_dan("ada", 2)
        self.record_dan("bob", 1)
        self.assertEqual(self.rows(self.table("dan")), [(1, "ada", 2), (2, "bob", 1)])
        self.admin("remove-score", best)
        self.assertEqual(self.rows(self.table("dan")), [(1, "bob", 1), (1, "ada", 1)])
        self.assertEqual(self.table("dan")[1]["replay"], first)
        self.assertNotIn(best, self.ask("bob", "games").out)
        self.ask("bob", f"get {best}", status=2)
        self.assertRegex(self.ask("ada", "games").out, f"{best} +practice")
        self.assertRegex(self.run_program("scores", "dan", "--verify").out, r"1  bob.*\n  1  ada")

    def test_tables_have_any_length(self):
        for score, name in enumerate("aa bb cc dd ee ff gg".split()):
            self.record("pete", "ranked", account=self.member(name), score=9000 + score)
        self.assertEqual([row["name"] for row in self.table("pete")][::3], ["DOUGGY", "ee", "bb"])
        self.assertEqual(len(self.table("pete")), 8)
        self.admin("remove-score", "pete", 8)
        self.assertIn("no score number 8", self.admin("remove-score", "pete", 8, status=2).err)

    def test_ratings_add_up_and_are_restored_when_a_player_is_removed(self):
        self.record_match({"ada": "won", "bob": "lost"})
        self.record_match({"ada": "won", "bob": "lost"}, rated=False)
        honest = self.ratings()
        self.assertEqual(honest, {"ada": 1516, "bob": 1484})
        self.record_match({"eve": "won", "ada": "lost"})
        last = self.record_match({"eve": "won", "ada": "left", "bob": "lost", "cy": "lost"})
        self.assertEqual(sum(self.ratings().values()), 4 * 1500)
        self.admin("remove-score", last)
        self.admin("ban", "eve", "--scores")
        self.assertEqual(self.ratings(), honest)

    def test_a_season_that_ended_yesterday_is_still_printed(self):
        self.hold_day(day(-1), "pete", {"ada": 9})
        self.insert("seasons", first=day(-30), last="")
        self.limit(f"season {day()}")
        last = self.scores()["standings"][-1]
        self.assertEqual(
            (last["span"], last["from"], last["to"]), ("last-season", day(-30), day(-1))
        )
        self.assertEqual([row["name"] for row in last["players"]], ["ada"])

    def test_reading_changes_nothing(self):
        def read_everything():
            before = self.files()
            for words in (["who"], ["players"], ["log"], ["publish", self.home / "site"]):
                self.admin(*words)
            self.damage()
            self.run_program("scores", "--verify")
            self.assertEqual(self.files(), before)

        read_everything()
        self.assertFalse(self.arcade.exists())
        self.install("arcade-2/data")
        self.write(self.data / "scores/pete.scores", "damaged")
        read_everything()
        self.scores()
        self.install("arcade-2/later")
        read_everything()
        self.assertIn("bob", self.admin("players").out)

    def test_a_typing_error_in_the_settings_shuts_nobody_out(self):
        self.limit("guests no")
        self.ask("ada", "games")
        self.limit("guests no\nvisitros 5")
        self.ask("ada", "games")
        self.assertIn("takes no guests", self.ask(None, "games", status=1).err)
        self.assertIn("last good settings", (self.arcade / "log").read_text())
        found = self.admin("check", "--account", pwd.getpwuid(os.getuid()).pw_name, status=1)
        self.assertRegex(found.out, "missing: .*arcade:2: .*visitros")

    def test_with_no_good_settings_the_lines_that_can_be_read_are_used(self):
        self.member("ada")
        for settings, takes_guests, takes_new_keys in (
            ("visitros 5\nseason soon\ntime-zone ../../etc/passwd", True, True),
            ("visitros 5\nguests no", False, True),
            ("gusets no", False, True),
            ("guests nope\nguests yes", False, True),
            ("members-only yse", False, False),
            ("membersonly", False, False),
            ("private yes", False, False),
            ("keep 3\n\0\0\nguests no", False, False),
        ):
            with self.subTest(settings):
                (self.arcade / "last-good-settings").unlink(missing_ok=True)
                self.limit(f"season 2020-02-02\n{settings}")
                self.assertEqual(self.scores("ada")["standings"][1]["from"], "2020-02-02")
                self.ask(None, "games", status=0 if takes_guests else 1)
                self.ask("stranger", "games", status=0 if takes_new_keys else 1)
        self.assertRegex(self.admin_log(), "the settings that can be read: .*arcade:2: .*visitros")

    def test_a_typing_error_does_not_undo_the_closing_of_an_arcade(self):
        self.ask(None, "games")
        self.limit("members-only yes\nvisitros 5")
        self.assertIn("members only", self.ask("stranger", "games", status=1).err)

    def admin_log(self):
        return (self.arcade / "log").read_text()

    def test_a_torn_line_does_not_spoil_the_next(self):
        self.write(self.arcade / "log", "2026-12-26T10:17:00Z ca")
        self.ask(None, "games")
        self.assertRegex(self.admin("log").out, r"Z ca\n\S+ asked guest")


class Upgrades(StorageCase):
    def assert_as_in_release_2(self, printed):
        """Compares with what release 2.0 printed, but for the ranks of equal scores."""
        then, now = json.loads((SAMPLES / "arcade-2" / printed).read_text()), self.scores("ada")
        self.assertEqual(now["ratings"], then["ratings"])
        (old,) = (
            table["scores"]
            for table in then["tables"]
            if table["game"] == "dan" and table["scores"]
        )
        for old_row, row in itertools.zip_longest(old, self.table("dan", who="ada")):
            self.assertEqual({**row, "rank": 0}, {**old_row, "rank": 0})
        self.limit("season 2026-01-01 2026-12-31")
        self.assertEqual(self.scores()["standings"][1], then["standings"][1])

    def test_release_1_carries_over(self):
        self.install("arcade-1/config", self.home / ".config/prospector")
        self.install("arcade-1/data")
        before = self.files()
        self.assertIn("takes no guests", self.ask(None, "scores", status=1).err)
        self.assertIn("banned", self.ask("mallet", "scores", status=1).err)
        self.assertEqual(self.run_program("scores", "--verify").out.count("verified"), 3)
        rows = self.table("dan", who="bob")
        self.assertEqual(self.rows(rows), [(1, "ada", 3), (2, "bob", 2)])
        self.assertEqual(self.state(self.ask("bob", f"get {rows[0]['replay']}").out)["diamonds"], 3)
        games = json.loads(self.ask("ada", "games --json").out)["games"]
        self.assertEqual([game["score"] for game in games if game["player"] == "ada"], [1, 3, 1])
        self.assertIn(self.fingerprint("bob"), self.admin("players").out)
        self.admin("ban", self.fingerprint("bob"))
        self.ask("bob", "games", status=1)
        for path, contents in before.items():
            self.assertTrue(path.suffix == ".booth" or path.read_bytes().startswith(contents), path)

    def test_release_2_carries_over_with_the_games_that_it_finishes_later(self):
        self.install("arcade-2/data")
        self.assert_as_in_release_2("scores.json")
        self.install("arcade-2/later")
        self.assert_as_in_release_2("scores-later.json")
        self.assertEqual(self.run_program("scores", "--verify").out.count("verified"), 5)
        self.assertIn("bob,ada", self.ask("bob", "games").out)
        logged = (SAMPLES / "arcade-2/later/arcade/games.jsonl").read_text()
        self.assertEqual((self.arcade / "games.jsonl").read_text(), logged)

    def test_a_repeated_import_undoes_nothing(self):
        self.install("arcade-2/data")
        self.install("arcade-2/later")
        self.admin("rename", "ada", "eve")
        self.admin("purge", "bob")
        self.admin("remove-score", "dan", 1)
        before = self.scores(), self.admin("players").out
        self.assertEqual(self.rows(self.table("dan")), [(1, "guest", 1), (1, "eve", 1)])
        self.sql("DELETE FROM imported_files")
        self.sql("DELETE FROM counters")
        self.assertEqual((self.scores(), self.admin("players").out), before)

    def test_an_import_can_be_killed_or_starved_at_any_write(self):
        self.install("arcade-2/data")
        login = {**self.login(None), "SSH_ORIGINAL_COMMAND": "games"}
        expected = self.ask(None, "games").out
        for nth in itertools.count(1):
            for stored in self.arcade.glob("*.db*"):
                stored.unlink()
            dying = {"FAIL_BY_DYING": "1"} if nth % 2 else {}
            done = run([PROGRAM, "arcade"], env=self.failing(nth, **login, **dying), text=True)
            if not self.note.exists():
                break
            self.assertIn(done.returncode, (0, 1, -signal.SIGKILL))
            self.assertEqual(done.stdout, expected if done.returncode == 0 else "", nth)
            self.assertEqual(self.ask(None, "games").out, expected)
        self.assertGreater(nth, 20)

    def test_the_first_format_of_the_database_opens(self):
        self.install("arcade-2/data")
        self.install("arcade-2/later")
        for older in (*self.arcade.glob("[dr]*/*"), *self.data.glob("scores/*.scores")):
            older.unlink()
        shutil.copyfile(SAMPLES / "arcade-database-1.db", self.arcade / "arcade.db")
        self.assert_as_in_release_2("scores-later.json")

    def test_the_first_format_of_a_backup_is_restored(self):
        self.install("arcade-2/data")
        self.admin("restore", SAMPLES / "arcade-backup-1.tgz")
        self.assertIn("Digging Club", (self.home / ".config/prospector/arcade").read_text())
        self.assert_as_in_release_2("scores-later.json")
        self.assertEqual(self.run_program("scores", "--verify").out.count("verified"), 5)

    def test_a_newer_database_is_left_alone(self):
        self.sql("PRAGMA user_version = 99")
        self.assertIn("from a newer Prospector", self.ask(None, "scores", status=1).err)


main("ssh-keygen", "tar")
