"""Fills an arcade with a little of everything, and reads the pages that it publishes."""
import html.parser
import re

from arcade_visits import ArcadeCase, day

LONGEST_NAME = "w" * 12


class Page(html.parser.HTMLParser):
    def __init__(self, markup):
        super().__init__()
        self.tags, self.links, self.ids, self.text = set(), [], set(), ""
        self.feed(markup)
        self.text = re.sub(r"\s+", " ", self.text)

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        for name, value in attributes:
            if name in ("href", "src", "srcset") and value != "data:,":
                self.links.append(value)
            elif name == "id":
                self.ids.add(value)

    def handle_data(self, data):
        self.text += data + " "


class SiteCase(ArcadeCase):
    def keep_replay(self, name, game, folder="arcade/replays"):
        self.write(self.data / f"{folder}/{name}.replay", f"game {game}\nseed 1\nwait 20\nend\n")
        return name

    def record_race(self, results):
        """Each name has its time in milliseconds, or None if it did not finish."""
        race = self.record("pete", "race")
        for seat, (who, ms) in enumerate(results.items()):
            account = self.member(who)
            own = self.keep_replay(self.record("pete", "ranked", account=account, score=9), "pete")
            row = {"account": account, "outcome": 2 if ms else 1, "ms": ms or 0, "score": 7}
            self.insert("seats", game_id=race, seat=seat, replay=own, **row)

    def fill_arcade(self):
        """Bob won a season that is over, and Ada leads this one. Today is still open."""
        self.limit(f"season {day(-20)}\nclub-name Mole & Co\nssh-command play@club.example")
        self.hold_day(day(-30), "pete", {"bob": 800, "ada": 700})
        self.hold_day(day(-2), "pete", {"ada": 4321, LONGEST_NAME: 1234567, "bob": 20})
        self.hold_day(day(-2), "tunneler", {"ada": 3, "bob": 1})
        lives_and_frames = 2 * 10**9 + (10**9 - 1 - 1821)
        self.sql("UPDATE games SET tie_break = ? WHERE score = 3", lives_and_frames)
        self.hold_day(day(-1), "dan", {"ada": 55})
        self.hold_day(day(), "pete", {"bob": 99})
        for name in (f"{day(-2)}-pete-{LONGEST_NAME}", f"{day()}-pete-bob"):
            self.keep_replay(name, "pete")
        self.best_of_dan = self.record_dan("ada", 2)
        self.record_dan("bob", 1)
        self.match = self.record_match({"ada": "won", "bob": "lost"})
        self.keep_replay(self.match, "tunneler", "matches")
        self.record_race({"bob": 61500, LONGEST_NAME: 70000, "ada": None})
