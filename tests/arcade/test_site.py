"""Tests the static web site that an arcade writes."""
import html.parser
import os
import stat

from harness import main
from arcade_visits import ArcadeCase, day


class Page(html.parser.HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.links, self.text = set(), [], ""
        self.feed(path.read_text())

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.links += [v for k, v in attributes if k in ("href", "src") and v != "data:,"]

    def handle_data(self, data):
        self.text += data + " "


class Site(ArcadeCase):
    def setUp(self):
        super().setUp()
        self.site = self.home / "site"
        self.addCleanup(os.umask, os.umask(0o022))

    def publish(self):
        self.admin("publish", self.site)
        return Page(self.site / "index.html")

    def test_it_has_the_boards_players_pictures_and_replays(self):
        best = self.record_dan("ada", 2)
        self.record_dan("bob", 1)
        self.hold_day(day(-1), "pete", {"bob": 4321})
        self.assertRegex(self.publish().text, rf"(?s)Dan, all time.*ada +2.*{day(-1)}.*bob +4321")
        self.assertRegex(Page(self.site / "players/bob.html").text, r"Dan, all time +#2 +1")
        linked = set()
        for path in self.site.rglob("*.html"):
            linked |= {(path.parent / link).resolve() for link in Page(path).links}
        files = {path.resolve() for path in self.site.rglob("[!.]*") if path.is_file()}
        self.assertEqual(linked, files)
        for path in (self.site, *self.site.rglob("*")):
            self.assertTrue(path.stat().st_mode & stat.S_IROTH, path)
        self.assertEqual((self.site / f"pictures/{best}.png").read_bytes()[1:4], b"PNG")
        replay = (self.site / f"replays/{best}.replay").read_text()
        self.assertEqual(self.state(replay)["diamonds"], 2)

    def test_names_and_the_message_stay_text(self):
        table = 'prospector-scores 1\n9 - "<b>&lt\'</b>"\n5 - "../../x"\nend\n'
        self.write(self.data / "scores/dan.scores", table)
        self.write(".config/prospector/motd", "<script>alert(1)</script> café")
        page = self.publish()
        self.assertFalse(page.tags & {"b", "script"})
        self.assertFalse([link for link in page.links if ".." in link])
        for text in ("<b>&lt'</b>", "<script>alert(1)</script> café"):
            self.assertIn(text, page.text)

    def test_writing_it_again_removes_only_what_it_wrote(self):
        self.record_dan("ada", 1)
        self.publish()
        self.write(self.site / "players/rules.html", "the owner's")
        self.admin("purge", "ada")
        self.assertNotIn("ada", self.publish().text)
        files = {path.name for path in self.site.rglob("[!.]*") if path.is_file()}
        self.assertEqual(files, {"index.html", "prospector.css", "rules.html"})

    def test_a_folder_that_cannot_be_written_is_named(self):
        blocker = self.write("file", "")
        self.assertIn(f"cannot write {blocker}", self.admin("publish", blocker, status=1).err)


main("ssh-keygen")
