"""Tests an arcade's admin commands, its limits on each visitor, backups and upgrades."""
import json
import os
import shutil

import manual
from harness import TESTS, environment, main, run
from arcade_visits import ArcadeCase, day


class AdminCommands(ArcadeCase):
    def names_in(self, table):
        return [row["name"] for row in table]

    def test_who_is_here_and_kicking_them(self):
        ada, guest = self.visit("ada"), self.visit(None, "2001:db8::7")
        ada.press("2 ")
        ada.see("LADDERS")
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
        self.visit("ada").see("► Resume")

    def test_a_ban_holds_at_once_and_can_take_the_scores(self):
        line = self.play_dan("ada", "ssdd", 2)
        self.play_dan("bob", "ss", 1)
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
        self.ask(None, f"get {line['id']}", status=2)
        self.assertEqual(self.scores()["standings"][0]["players"][0]["points"], 10)
        self.admin("unban", "ada")
        self.ask("ada", "scores")

    def test_any_score_can_be_removed_by_its_games_id(self):
        line = self.play_dan("ada", "ssdd", 2)
        self.play_dan("bob", "ss", 1)
        self.admin("remove-score", line["id"])
        self.assertEqual(self.names_in(self.table("dan")), ["bob"])

        names = ["ada", "bob", *"cc dd ee ff".split()]
        for name in names[2:]:
            self.leave(self.visit(name))
        self.hold_day(day(), "pete", {name: 9 - place for place, name in enumerate(names)})
        self.admin("remove-score", "try-of-ff")
        self.assertEqual(self.names_in(self.table("pete", day())), names[:5])
        self.assertEqual(self.names_in(self.scores()["standings"][0]["players"]), names[:5])
        for word in (line["id"], "pete", "", self.account("ada")):
            self.assertIn("no score has", self.admin("remove-score", word, status=2).err)

    def test_a_key_with_no_account_can_be_banned(self):
        for who, word in (("eve", self.fingerprint("eve")), ("mal", self.key("mal"))):
            visitor = self.connect(who)
            visitor.see("Choose its name")
            self.admin("ban", word)
            visitor.exit_status()
            self.ask(who, "games", status=1)
            self.admin("unban", word)
            self.visit(who).see(f"You are {who}")

    def test_renaming_and_purging(self):
        self.play_dan("ada", "ssdd", 2)
        self.play_dan("bob", "ss", 1)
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
        self.connect("ada").see("Choose its name")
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
        self.connect("laptop").see("Choose its name")
        self.assertIn("only key", self.admin("remove-key", self.key("bob"), status=2).err)

    def test_keys_are_told_apart_by_all_of_their_text(self):
        self.leave(self.visit("ada"))
        (self.arcade / "visitors" / self.account("ada") / "key").write_text("ssh-ed25519 another")
        visitor = self.connect("ada")  # whose hash names that same folder
        visitor.see("Choose its name")
        visitor.press("bob\r")
        visitor.see("You are bob")
        self.assertNotEqual(self.account("ada"), self.account("bob"))

    def test_the_message_of_the_day(self):
        self.write(".config/prospector/motd", "Finals on \033[2JFriday!\r\n".encode("utf-16"))
        self.visit(None).see(r"Finals on \?\[2JFriday!")
        self.write(".config/prospector/motd", "".join(f"rule %s {n}\n" for n in range(25)))
        guest = self.visit(None)
        guest.press("i")
        guest.see("rule %s 18")
        guest.press(" ")
        guest.see("rule %s 24")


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
        bob.see("Choose its name")
        bob.press("bob\r")
        bob.see("your address has had")
        self.visit("bob", "192.0.2.2")

    def test_match_servers_for_each_address(self):
        self.limit("matches 2; matches-per-address 1")
        self.configure("map skirmish")
        outcomes = ((1, "1  guest"), (1, "Your address is"), (2, "1  guest"), (3, "The arcade is"))
        guests = []
        for address, sign in outcomes:
            guests.append(self.visit(None, f"192.0.2.{address}"))
            guests[-1].press("fn")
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
        ada.press("2 ")
        ada.see("LADDERS")
        ada.repeat_until("ad" * 50, "PAUSED")
        self.leave(ada)
        (saved,) = folder.glob("games/*.replay")
        size = saved.stat().st_size
        self.assertLess(size, 124 << 10)

        ada = self.visit("ada")
        ada.press("r")
        ada.see("PAUSED")
        ada.press("\r")
        ada.see("(?s)used your 1 MiB.*PAUSED")
        ada.press("g")
        ada.see("GAME OVER")
        self.assertLess(saved.stat().st_size, size + 200)
        self.assertEqual(self.play_dan("bob", "ss", 1)["rank"], 1)

    def test_a_game_stops_before_its_file_can_take_no_more(self):
        self.limit("disk-mib 10000")
        self.leave(self.visit("ada"))
        long_game = "game dan\ndown\n" + f"#{998 * ' '}\n" * 16600
        self.write(self.arcade / f"visitors/{self.account('ada')}/games/long.replay", long_game)
        ada = self.visit("ada")
        ada.press("r")
        ada.see("PAUSED")
        ada.press("\r")
        ada.see("(?s)as long as one may be.*PAUSED")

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
        bob.see("Choose its name")
        bob.repeat_until("bob\r\x7f\x7f\x7f", "your address has used")
        self.visit("bob", "192.0.2.2")


class BackupsAndUpgrades(ArcadeCase):
    def shell(self, script):
        done = run(["sh", "-ec", script], cwd=self.home, env=environment(self.home), text=True)
        self.assertEqual((done.returncode, done.stderr), (0, ""))

    def test_a_backup_of_an_open_arcade_can_be_restored(self):
        line = self.play_dan("ada", "ssdd", 2)
        self.hold_day(day(), "pete", {"ada": 70})
        bob = self.visit("bob")
        bob.press("2 ")
        bob.see("LADDERS")
        bob.press("ss")
        bob.pause_and("")
        before = self.scores("ada"), self.ask("ada", f"get {line['id']}").out
        self.shell(manual.example("tar").replace("~play", "~"))
        self.leave(bob)

        self.shell("rm -r .config .local; tar -xzf arcade.tgz")
        self.assertEqual((self.scores("ada"), self.ask("ada", f"get {line['id']}").out), before)
        self.assertEqual(self.admin("who").out, "")
        bob = self.visit("bob")
        bob.see("(?s)► Resume.*You are bob")
        bob.repeat_until("\r", "DIAMONDS 1")

    def test_an_arcade_of_version_1_carries_over(self):
        sample = TESTS / "formats/arcade-1"
        shutil.copytree(sample / "data", self.data, copy_function=shutil.copyfile)
        shutil.copytree(
            sample / "config",
            self.home / ".config/prospector",
            dirs_exist_ok=True,
            copy_function=shutil.copyfile,
        )
        for folder in self.home.rglob("**/"):
            folder.chmod(0o700)
        for name in ("ada", "bob", "mallet"):
            self.keys[name] = (self.arcade / "visitors" / self.account(name) / "key").read_text()

        self.assertIn("takes no guests", self.ask(None, "scores", status=1).err)
        self.assertIn("banned", self.ask("mallet", "scores", status=1).err)
        self.assertEqual(self.run_program("scores", "--verify").out.count("verified"), 4)
        rows = self.table("dan", who="bob")
        self.assertEqual([(row["name"], row["score"]) for row in rows], [("ada", 3), ("bob", 2)])
        self.assertEqual(self.state(self.ask("bob", f"get {rows[0]['replay']}").out)["diamonds"], 3)
        games = json.loads(self.ask("ada", "games --json").out)["games"]
        self.assertEqual([game["score"] for game in games if game["player"] == "ada"], [1, 3, 1])
        self.assertIn(self.fingerprint("bob"), self.admin("players").out)
        self.assertIn("named 0a4d85e1fafbfd42 ada", self.admin("log").out)

        ada = self.visit("ada")
        ada.see("(?s)► Resume.*You are ada")
        ada.press("\r")
        ada.see("PAUSED")
        ada.press("\r")
        ada.see("SCORE")
        line = self.give_up(ada)
        self.assertEqual((line["kind"], line["id"][:15]), ("ranked", "20261226-101707"))
        self.play_dan("cy", "ss", 1)
        self.assertEqual(
            [row["name"] for row in self.table("dan", who="bob")], ["ada", "bob", "cy"]
        )
        for kept in (sample / "data").rglob("*.replay"):
            now = self.data / kept.relative_to(sample / "data")
            self.assertTrue(now.read_bytes().startswith(kept.read_bytes()))


main("libvterm", "ssh-keygen")
