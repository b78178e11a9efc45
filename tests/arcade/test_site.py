"""Tests what an arcade's site says, and how `publish` treats the folder that it writes in."""
import os
import shutil
import stat
from pathlib import Path

from harness import PROGRAM, TESTS, environment, main, run
from arcade_visits import day
from published_site import Page, SiteCase

SAMPLES = TESTS / "formats"
SHIM = Path(PROGRAM).parent / "tests/support/faulty_disk.so"


class PublishingCase(SiteCase):
    def setUp(self):
        super().setUp()
        self.site = self.home / "site"

    def publish(self):
        self.assertEqual(self.admin("publish", self.site).err, "")
        return self.page("index")

    def refusal(self, folder=None):
        return self.admin("publish", folder or self.site, status=1).err

    def page(self, name):
        return Page((self.site / f"{name}.html").read_text())

    def files(self, folder=None):
        folder = folder or self.site
        paths = (path for path in folder.rglob("*") if path.is_file())
        return {str(path.relative_to(folder)): path.read_bytes() for path in paths}

    def install(self, sample, folder):
        shutil.copytree(SAMPLES / sample, folder, dirs_exist_ok=True, copy_function=shutil.copyfile)
        for made in folder.rglob("**/"):
            made.chmod(0o700)


class Pages(PublishingCase):
    def test_the_front_page_introduces_the_club(self):
        self.fill_arcade()
        front = self.publish()
        for text in (
            "Mole & Co",
            "ssh play@club.example",
            "Dig blind for diamonds",
            "Published on",
        ):
            self.assertIn(text, front.text)
        self.assertRegex(front.text, "Today .* 1 bob 99 .*Yesterday .* 1 ada 55 ")
        clip = next(link for link in front.links if link.endswith(".gif"))
        self.assertGreater((self.site / clip).read_bytes().count(b"\x21\xf9\x04"), 1)  # pictures

    def test_the_front_page_does_not_grow_with_the_club(self):
        self.hold_day(day(), "pete", {"ada": 903, "bob": 902, "cy": 901})
        before = len(self.publish().links)
        for number in range(50, 80):
            self.insert("accounts", number=number, id=f"id{number}", name=f"p{number}")
            self.record("pete", "daily", account=number, score=number)
        self.assertEqual(len(self.publish().links), before)
        self.assertIn("33 p50 50", self.page(f"days/{day()}").text)

    def test_days_seasons_matches_and_races_have_their_results(self):
        self.fill_arcade()
        self.publish()
        tunneler = "number of kills .*more lives left.* 1 ada 3 2 1:40.0 2 bob 1 - - "
        self.assertRegex(self.page(f"days/{day(-2)}").text, f"2 ada 4321 1:00 .*{tunneler}")
        self.assertRegex(self.page("seasons").text, "Leader: ada .*Champion: bob , with 10 points")
        self.assertRegex(self.page("standings").text, "ratings .* 1 ada 1516 .* 1 ada 2 Replay")
        self.assertIn("ada Won 0 bob Lost", self.page("matches").text)
        self.assertIn(f"replays/{self.match}.replay", self.page("matches").links)
        self.assertRegex(self.page("races").text, "1 bob 1:01.5 Replay .* 3 ada 7 found Replay")
        self.assertEqual((self.site / f"pictures/{self.best_of_dan}.png").read_bytes()[1:4], b"PNG")
        replay = (self.site / f"replays/{self.best_of_dan}.replay").read_text()
        self.assertEqual(self.state(replay)["diamonds"], 2)

    def test_a_players_page_has_their_history(self):
        self.fill_arcade()
        self.publish()
        for pattern in (
            "Champion Season of",
            "Recent daily games .* 1 99 points .* 3 20 points .* 1 800 points",
            r"Recent matches With Result ada \d+ \w+ \d+ Replay Lost rated",
            "Recent races .* Replay 1 1:01.5",
        ):
            self.assertRegex(self.page("players/bob").text, pattern)

    def test_a_removed_score_gives_way_to_the_next_best(self):
        self.record_dan("ada", 1)
        best = self.record_dan("ada", 2)
        self.publish()
        self.assertRegex(self.page("players/ada").text, "Best scores .*Digger 1 2 diamonds")
        self.admin("remove-score", best)
        self.publish()
        self.assertRegex(self.page("players/ada").text, "Best scores .*Digger 1 1 diamond")
        self.assertFalse([name for name in self.files() if best in name])

    def test_open_days_and_practice_stay_hidden(self):
        self.fill_arcade()
        practice = self.record("pete", "practice", account=self.member("bob"), score=5)
        self.keep_replay(practice, "pete")
        self.publish()
        self.assertTrue(list(self.site.glob(f"replays/{day(-2)}-pete-*")))
        for name, contents in self.files().items():
            for hidden in (f"{day()}-pete-bob", practice):
                self.assertNotIn(hidden.encode(), name.encode() + contents)

    def test_a_replay_in_a_players_own_folder_is_published(self):
        game = self.record("dan", "ranked", account=self.member("ada"), score=1)
        self.keep_replay(game, "dan", f"arcade/visitors/{self.account('ada')}/games")
        self.publish()
        self.assertIn(f"../replays/{game}.replay", self.page("players/ada").links)

    def test_someone_who_waits_for_approval_has_no_page(self):
        self.limit("members-only yes; time-zone Asia/Tokyo")
        self.insert("accounts", id="new", name="newcomer", waiting=1)
        self.assertIn("approves each newcomer", self.publish().text)
        self.assertNotIn("newcomer", self.page("players").text)
        self.assertIn("midnight in Asia/Tokyo", self.page("rules").text)
        self.admin("approve", "newcomer")
        self.publish()
        self.assertIn("players/newcomer.html", self.page("players").links)

    def test_an_empty_arcade_has_a_clip_and_no_champion(self):
        self.assertIn("pictures/demo.gif", self.publish().links)
        for name, contents in self.files().items():
            self.assertNotRegex(contents, b"DOUGGY|Champion:", name)

    def test_names_and_the_message_stay_text(self):
        table = 'prospector-scores 1\n9 - "<i>&lt\'</i>"\n5 - "../../x"\nend\n'
        self.write(self.data / "scores/dan.scores", table)
        self.write(".config/prospector/motd", "<script>alert(1)</script> café")
        self.limit('\ufeffclub-name "<u>Club #1 %s"\r\nssh-command ssh -p 22 <s>@x')
        front = self.publish()
        for text in ("<script>alert(1)</script> café", "<u>Club #1 %s", ": ssh -p 22 <s>@x"):
            self.assertIn(text, front.text)
        self.assertIn("<i>&lt'</i>", self.page("tables/dan").text)
        for path in self.site.rglob("*.html"):
            page = Page(path.read_text())
            self.assertFalse(page.tags & {"i", "u", "s", "script"})
            self.assertFalse([link for link in page.links if "../x" in link])

    def test_a_name_that_is_too_long_is_refused(self):
        self.limit("club-name " + "x" * 61)
        self.assertIn("1 to 60 characters", self.admin("publish", self.site, status=2).err)


class Folder(PublishingCase):
    def test_writing_it_again_removes_only_what_it_wrote(self):
        self.publish()
        empty = set(self.files())
        self.record_dan("ada", 1)
        self.record_dan("bob", 1)
        self.publish()
        for name in ("players/rules.html", "players/bob.html"):
            self.write(self.site / name, "the owner's")
        self.admin("purge", "ada")
        self.admin("purge", "bob")
        self.publish()
        self.assertEqual(set(self.files()), empty | {"players/rules.html", "players/bob.html"})

    def test_the_clubs_own_front_page_stops_it_before_it_writes(self):
        self.write(self.site / "index.html", "ours")
        self.assertIn("index.html was not written by publish", self.refusal())
        self.assertEqual(self.files(), {"index.html": b"ours"})

    def test_a_file_that_was_changed_or_is_a_link_is_left_alone(self):
        self.publish()
        self.write(self.site / "prospector.css", "ours")
        motd = Path(self.write(".config/prospector/motd", "News"))
        (self.site / "rules.html").unlink()
        (self.site / "rules.html").symlink_to(motd)
        self.assertIn("was not written by publish", self.refusal())
        self.assertEqual((self.files()["prospector.css"], motd.read_text()), (b"ours", "News"))
        self.assertIn("News", self.page("index").text)
        for name in ("prospector.css", "rules.html"):
            (self.site / name).unlink()
        self.publish()

    def test_it_keeps_out_of_the_arcades_own_replays(self):
        self.record_dan("ada", 1)
        before = self.files(self.arcade)
        self.site.mkdir()
        (self.site / "replays").symlink_to(self.arcade / "replays")
        for folder in (self.arcade, self.site):
            self.assertIn("keeps its own replays", self.refusal(folder))
        self.assertEqual(self.files(self.arcade), before)

    def test_a_site_of_release_2_is_updated_and_keeps_its_names(self):
        self.install("arcade-2/data", self.data)
        self.install("site-of-release-2", self.site)
        self.site.chmod(0o755)
        (self.site / "prospector.css").chmod(0o600)
        before = set(self.files())
        self.assertIn("Come and dig", self.publish().text)
        removed_score = "replays/20261229-044128-738431-21344-dan.replay"
        self.assertEqual(before - set(self.files()), {removed_score})
        for path in self.site.rglob("*"):
            self.assertTrue(path.stat().st_mode & stat.S_IROTH, path)

    def test_a_page_that_replaced_one_of_release_2_is_left_alone(self):
        self.install("site-of-release-2", self.site)
        self.write(self.site / "index.html", "ours")
        self.assertIn("index.html was not written by publish", self.refusal())

    def test_a_list_of_any_size_is_read_and_leads_nowhere_else(self):
        self.install("site-list-1", self.site)
        first, *lines = (self.site / ".published").read_text().splitlines(keepends=True)
        outside = self.write("outside.png", "")
        padding = f"{0:016} {'x' * 65536}\n" * 1100
        self.write(self.site / ".published", f"{first}{padding}../outside.png\n{''.join(lines)}")
        self.admin("publish", self.site)
        self.assertNotIn("players/ada.html", self.files())
        self.assertTrue(os.path.exists(outside))

    def test_a_file_that_is_not_the_list_is_left_alone(self):
        self.write(self.site / ".published", "2026-01-01\n")
        self.assertIn("is not the list that publish keeps", self.refusal())
        self.assertEqual(self.files(), {".published": b"2026-01-01\n"})

    def test_after_any_failed_write_the_next_run_completes_the_site(self):
        self.publish()
        earlier = shutil.copytree(self.site, self.home / "earlier")
        self.record_dan("ada", 1)
        self.publish()
        whole = set(self.files())
        note = self.home / "failed"
        faults = {"LD_PRELOAD": str(SHIM), "FAIL_NOTE": str(note), "FAIL_UNTIL": f"{note}-never"}
        faults["ASAN_OPTIONS"] = "verify_asan_link_order=0"
        for first in range(1, 100):
            shutil.rmtree(self.site)
            shutil.copytree(earlier, self.site)
            command = [PROGRAM, "arcade", "publish", self.site]
            done = run(command, env=environment(self.home, FAIL_FROM=str(first), **faults))
            if not note.exists():
                break
            note.unlink()
            self.assertEqual(done.returncode, 1)
            self.assertIn(b"No space left", done.stderr)
            self.publish()
            self.assertEqual(set(self.files()), whole)
        self.assertIn(first, range(10, 99))

    def test_a_damaged_database_replaces_no_page(self):
        self.fill_arcade()
        self.publish()
        before = self.files()
        self.sql("DROP TABLE seats")
        self.assertIn("seats", self.refusal())
        self.assertEqual(self.files(), before)

    def test_a_folder_that_cannot_be_written_is_named(self):
        blocker = self.write("file", "")
        self.assertIn(f"cannot write {blocker}", self.refusal(blocker))


main("ssh-keygen")
