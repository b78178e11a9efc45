"""Tests an arcade's admin commands and its limits on each visitor."""
import itertools
import os
import subprocess
from pathlib import Path

import manual
from harness import PROGRAM, environment, main
from arcade_visits import ArcadeCase, day, go, start_dan, take_name


class AdminCommands(ArcadeCase):
    def names_in(self, table):
        return [row["name"] for row in table]

    def test_who_is_here_and_kicking_them(self):
        ada, guest = self.visit("ada"), self.visit(None, "2001:db8::7")
        start_dan(ada)
        ada.press("s")
        ada.until(lambda: "down" in next(self.arcade.glob("visitors/*/games/*.replay")).read_text())
        rows = [line.split() for line in self.admin("who").out.splitlines()]
        self.assertEqual(
            [row[:2] + row[3:] for row in rows],
            [
                ["ada", "dan", "192.0.2.1", self.fingerprint("ada")],
                ["guest-2", "-", "2001:db8::7", "-"],
            ],
        )
        self.assertIn(f"192.0.2.1 {self.fingerprint('ada')}", self.admin("log").out)
        for who, visitor in (("Ada", ada), ("guest-2", guest)):
            self.admin("kick", who)
            visitor.exit_status()
            self.assertIn("owner has ended this visit", visitor.text())
            self.assertTrue(visitor.is_restored())
        self.assertEqual(self.admin("who").out, "")
        self.assertIn("not here", self.admin("kick", "ada", status=2).err)
        self.visit("ada").see("► Continue")

    def test_a_ban_holds_at_once_and_can_take_the_scores(self):
        game = self.record_dan("ada", 2)
        self.record_dan("bob", 1)
        self.hold_day(day(), "pete", {"ada": 9, "bob": 5})
        windows = [self.visit("ada"), self.visit("ada")]
        self.admin("ban", self.fingerprint("ada"))
        self.assertEqual(self.admin("who").out, "")
        for window in windows:
            window.exit_status()
        self.assertIn("banned", self.ask("ada", "scores", status=1).err)
        self.assertEqual(self.names_in(self.table("dan")), ["ada", "bob"])
        self.admin("ban", "ada", "--scores")
        self.assertNotIn("ada", self.ask(None, "scores").out + self.ask(None, "games").out)
        self.ask(None, f"get {game}", status=2)
        self.assertEqual(self.scores()["standings"][0]["players"][0]["points"], 10)
        self.admin("unban", "ada")
        self.ask("ada", "scores")

    def test_any_score_can_be_removed_by_its_games_id(self):
        game = self.record_dan("ada", 2)
        self.record_dan("bob", 1)
        self.admin("remove-score", game)
        self.assertEqual(self.names_in(self.table("dan")), ["bob"])

        names = ["ada", "bob", *"cc dd ee ff".split()]
        self.hold_day(day(), "pete", {name: 9 - place for place, name in enumerate(names)})
        self.admin("remove-score", f"{day()}-pete-ff")
        self.assertEqual(self.names_in(self.table("pete", day())), names[:5])
        self.assertEqual(self.names_in(self.scores()["standings"][0]["players"]), names[:5])
        for word in (game, "pete", "", self.account("ada")):
            self.assertIn("no score has", self.admin("remove-score", word, status=2).err)

    def test_a_key_with_no_account_can_be_banned(self):
        for who, word in (("eve", self.fingerprint("eve")), ("mal", self.key("mal"))):
            visitor = self.connect(who)
            visitor.see("Choose a name")
            self.admin("ban", word)
            visitor.exit_status()
            self.ask(who, "games", status=1)
            self.admin("unban", word)
            self.visit(who).see(f"You are {who}")

    def test_renaming_and_purging(self):
        self.play_dan("ada", "ssdd", 2)
        self.record_dan("bob", 1)
        self.hold_day(day(), "pete", {"ada": 9})
        for name, reason in (("bob", "is taken"), ("../x", "letters"), ("guest9", "kept for")):
            self.assertIn(reason, self.admin("rename", "ada", name, status=2).err)
        self.admin("rename", "ada", "eve")
        self.assertEqual(self.names_in(self.table("dan")), ["eve", "bob"])
        self.assertEqual(self.names_in(self.table("pete", day())), ["eve"])
        visitor = self.visit("ada")
        visitor.see("You are eve")

        folder = self.arcade / "visitors" / self.account("eve")
        self.admin("purge", "eve")
        visitor.exit_status()
        self.assertFalse(folder.exists())
        self.assertNotIn("eve", self.ask(None, "scores").out)
        self.connect("ada").see("Choose a name")
        self.admin("ban", "bob")
        self.admin("purge", "bob")
        self.ask("bob", "games", status=1)
        self.assertFalse(list(self.data.rglob("*.replay")))
        self.assertIn("no visitor has", self.admin("purge", "..", status=2).err)

    def test_more_keys_for_one_account(self):
        self.leave(self.visit("ada"))
        self.leave(self.visit("bob"))
        self.admin("add-key", "ada", self.key("laptop").replace("\n", "\r\n"))
        self.admin("add-key", "ada", self.fingerprint("phone"))
        for key in ("laptop", "phone"):
            self.visit(key).see("You are ada")
        prints = " ".join(map(self.fingerprint, ("ada", "laptop", "phone")))
        self.assertRegex(self.admin("players").out, rf"(?m)^ada +\w+ {prints.replace('+', '[+]')}$")
        self.assertIn("of its own", self.admin("add-key", "ada", self.key("bob"), status=2).err)
        self.assertIn("neither", self.admin("add-key", "ada", "ssh-rsa junk", status=2).err)
        self.admin("remove-key", self.fingerprint("laptop"))
        self.assertEqual(len(self.admin("who").out.splitlines()), 1)
        self.connect("laptop").see("Choose a name")
        self.assertIn("only key", self.admin("remove-key", self.key("bob"), status=2).err)

    def test_an_arcade_for_members_only(self):
        self.member("ada")
        self.limit("members-only yes")
        ada, bob = self.visit("ada"), self.connect("bob")
        go(ada, "Who is here")
        take_name(bob, "bob")
        bob.see("WAITING FOR APPROVAL")
        for who in ("bob", "stranger"):
            self.assertIn("members only", self.ask(who, "scores", status=1).err)
        self.assertIn("no guests", self.ask(None, "scores", status=1).err)
        self.assertRegex(self.admin("players").out, r"(?m)^bob .* waiting$")
        self.admin("publish", self.home / "site")
        self.assertFalse(list(self.home.glob("site/**/bob*")))
        self.assertNotIn("bob", ada.text())

        self.admin("approve", "nobody", status=2)
        self.admin("approve", "bob")
        bob.see("You are bob")
        ada.see("bob +In the lobby")
        self.admin("approve", self.key("cy"))
        self.visit("cy")
        for command in ("ban", "unban"):
            self.admin(command, self.key("stranger"))
        self.ask("stranger", "scores", status=1)

    def test_keys_are_told_apart_by_all_of_their_text(self):
        self.leave(self.visit("ada"))
        self.sql("UPDATE keys SET key = 'ssh-ed25519 another', fingerprint = NULL")
        visitor = self.connect("ada")  # whose hash names that same folder
        take_name(visitor, "bob")
        visitor.see("You are bob")
        self.assertNotEqual(self.account("ada"), self.account("bob"))

    def test_a_restore_waits_for_visitors_and_brings_back_their_games(self):
        self.configure("seed 10; levels 0")
        bob = self.visit("bob")
        start_dan(bob)
        bob.press("ss")
        bob.until(lambda: "down" in next(self.arcade.glob("visitors/*/games/*.replay")).read_text())
        self.admin("backup", self.home / "backup.tgz")
        self.assertIn("connected", self.admin("restore", self.home / "backup.tgz", status=1).err)
        self.admin("purge", "bob")
        self.admin("restore", self.home / "backup.tgz")
        self.visit("bob").see("► Continue: Dan")

    def test_tar_can_back_up_an_arcade_that_has_visitors(self):
        ada = self.visit("ada")
        script = manual.example("tar").replace("~play", "~")
        subprocess.run(["sh", "-ec", script], cwd=self.home, env=environment(self.home), check=True)
        self.leave(ada)
        self.admin("restore", self.home / "arcade.tgz")
        self.connect("ada").see("You are ada")

    def test_a_visitors_damaged_file_is_logged(self):
        self.member("ada")
        damaged = self.write(self.arcade / "visitors/id-of-ada/records/dan.records", "junk")
        ada = self.visit("ada")
        start_dan(ada)
        self.leave(ada)
        self.assertIn(f"{damaged}.damaged-1", self.admin("log").out)


class Limits(ArcadeCase):
    def refusal(self, who, address):
        return self.ask(who, "games", status=1, address=address).err

    def test_places_for_each_key_and_address(self):
        self.limit("visitors 8")
        first = self.visit("ada", "192.0.2.1")
        self.visit("ada", "192.0.2.2")
        self.assertIn("your key is at its limit of 2", self.refusal("ada", "192.0.2.3"))
        self.visit(None, "2001:db8::1")
        self.visit(None, "2001:db8::2")
        self.assertIn("your address is at its limit of 2", self.refusal("bob", "2001:db8::3"))
        self.ask("bob", "games", address="2001:db8:0:1::3")
        first.process.kill()
        first.exit_status()
        self.ask("ada", "games")

    def test_new_names_for_each_address(self):
        self.limit("names-per-address 1")
        self.visit("ada")
        bob = self.connect("bob")
        take_name(bob, "bob")
        bob.see("Your address has had")
        self.visit("bob", "192.0.2.2")

    def test_match_servers_for_each_address(self):
        self.limit("matches 2; matches-per-address 1")
        self.configure("map skirmish")
        outcomes = (
            (1, "room: casual"),
            (1, "Your address is"),
            (2, "room: casual"),
            (3, "The arcade is"),
        )
        guests = []
        for address, sign in outcomes:
            guests.append(self.visit(None, f"192.0.2.{address}"))
            go(guests[-1], "Matches", "Start a casual match")
            guests[-1].see(sign)
        self.assertEqual(len(list(self.arcade.glob("matches/*.socket"))), 2)
        for guest in guests:
            self.leave(guest)
        guest.until(lambda: not list(self.arcade.glob("matches/*.socket")), "the servers to stop")

    def fill(self, name, kib):
        folder = self.arcade / "visitors" / self.account(name)
        self.write(folder / "ballast", os.urandom(kib << 10))
        return folder

    def test_a_game_cannot_grow_past_its_players_disk(self):
        self.limit("disk-mib-per-key 1")
        ada = self.visit("ada")
        folder = self.fill("ada", 900)
        start_dan(ada)
        ada.repeat_until("ad" * 50, "► Resume")
        self.leave(ada)
        (saved,) = folder.glob("games/*.replay")
        size = saved.stat().st_size
        self.assertLess(size, 124 << 10)

        ada = self.visit("ada")
        go(ada, "Continue")
        ada.choose("Resume")
        ada.see("used your 1 MiB")
        ada.choose("Give up")
        ada.see("Keep playing")
        ada.choose("Give up")
        ada.until(self.logged_games)
        self.assertLess(saved.stat().st_size, size + 200)
        self.assertEqual(self.play_dan("bob", "ss", 1)["rank"], 1)

    def test_a_game_stops_before_its_file_can_take_no_more(self):
        self.limit("disk-mib 10000")
        self.member("ada")
        long_game = "game dan\ndown\n" + f"#{998 * ' '}\n" * 16600
        self.write(self.arcade / f"visitors/{self.account('ada')}/games/long.replay", long_game)
        ada = self.visit("ada")
        go(ada, "Continue")
        ada.choose("Resume")
        ada.see("recording is as")

    def test_old_games_make_way_for_new_ones(self):
        self.limit("disk-mib-per-key 1")
        old = self.play_dan("ada", "ss", 1)
        self.play_dan("ada", "ssdd", 2)
        (copy,) = self.arcade.glob(f"visitors/*/records/{old['id']}.replay")
        copy.write_bytes(copy.read_bytes() + b"# padding\n" * 110000)
        self.assertIsNotNone(self.play_dan("ada", "ss", 1)["id"])
        self.assertFalse(copy.exists())

    def test_disk_for_each_address(self):
        self.limit("disk-mib-per-address 1")
        self.visit("ada")
        self.fill("ada", 1100)
        bob = self.connect("bob")
        take_name(bob, "bob")
        bob.repeat_until("\x7fb\r", "Your address has used")
        self.visit("bob", "192.0.2.2")


class FullDisk(ArcadeCase):
    def test_each_write_of_a_ranked_game_can_fail(self):
        """The disk fills as the game ends. The score is stored when the visitor next comes."""
        shim = Path(PROGRAM).parent / "tests/support/faulty_disk.so"
        self.configure("seed 10; levels 0")
        saved = "game dan\nseed 10\nlevels 0\nmeta recorder prospector\ndown 2\n"
        for nth in itertools.count(1):
            name, note = f"player{nth}", self.home / f"failed-{nth}"
            self.member(name)
            self.write(self.arcade / f"visitors/id-of-{name}/games/{name}.replay", saved)
            faults = {"FAIL_FROM": str(nth), "FAIL_UNTIL": "/nonexistent", "FAIL_NOTE": str(note)}
            asan = "detect_leaks=0:verify_asan_link_order=0"
            env = {**self.login(name), **faults, "LD_PRELOAD": str(shim), "ASAN_OPTIONS": asan}
            self.give_up_if_saved(self.start("arcade", env=env))
            self.give_up_if_saved(self.connect(name))
            scores = {row["name"]: row["replay"] for row in self.table("dan")}
            self.assertEqual(scores.get(name), name, nth)
            if not note.exists():
                break
        self.assertGreater(nth, 20)
        self.run_program("scores", "--verify")

    def give_up_if_saved(self, visitor):
        if visitor.see("You are|database")[0] == "You are":
            if "Continue" in visitor.text():
                go(visitor, "Continue", "Give up")
                visitor.see("Keep playing")
                go(visitor, "Give up")
                visitor.see("New game")
            visitor.press("\x03")
        visitor.exit_status()


main("libvterm", "ssh-keygen")
