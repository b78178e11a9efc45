"""Visits an arcade without sshd, by giving each visit the environment that sshd would."""
import contextlib
import datetime
import itertools
import json
import re
import sqlite3
import subprocess
import time
from pathlib import Path

from harness import HOME, SELECTED_ROW, Case
from sshd import make_key

# In each of these Pete has a goodie just to his right. In the first it is the only one.
SHORT_MINE, LUCKY_SEED = "creatures 0; big-fuse 0; goodie nugget 45 4", 36
A_SECOND_IN = r" 0:(?!00)\d\d "


def day(offset=0):
    today = datetime.datetime.now(datetime.timezone.utc).date()
    return str(today + datetime.timedelta(offset))


def go(visitor, *labels):
    """Chooses a row in each of several menus that the visitor opens, which take keys at once."""
    for label in labels:
        visitor.see(rf"(?m)(?:^|[│|]) *[►>]? {re.escape(label)}")
        visitor.press(HOME)
        row = visitor.select(label)
        visitor.press("\r")
        # The next label may stand on this screen too, so this screen must go first.
        visitor.until(lambda: row not in re.findall(SELECTED_ROW, visitor.text()), "the change")


def take_name(visitor, name):
    go(visitor, "Choose a name")
    visitor.see("Type the name")
    visitor.press(f"{name}\r")


def start_dan(visitor):
    go(visitor, "Dan the Digger")
    visitor.see("HIGH SCORES")
    go(visitor, "Play")
    visitor.see("Ladders")


class ArcadeCase(Case):
    def setUp(self):
        super().setUp()
        while time.time() % 86400 > 86400 - 120:  # a test must lie within one day
            time.sleep(1)
        self.arcade, self.keys = self.data / "arcade", {}
        self.serials = itertools.count(1)
        self.limit("")

    def limit(self, limits):
        self.write(".config/prospector/arcade", limits)

    def key(self, who):
        """The line of a .pub file."""
        if who not in self.keys:
            self.keys[who] = Path(f"{make_key(self.home / f'key-{who}')}.pub").read_text()
        return self.keys[who]

    def fingerprint(self, who):
        listed = subprocess.check_output(["ssh-keygen", "-lf", "-"], input=self.key(who), text=True)
        return listed.split()[1]

    def login(self, who, address="192.0.2.1"):
        """`who` is None for a guest."""
        key = " ".join(self.key(who).split()[:2]) if who else None
        method = f"publickey {key}" if who else "keyboard-interactive/pam"
        auth = self.write(f"auth-{who}", method + "\n")
        return {"SSH_USER_AUTH": auth, "SSH_CONNECTION": f"{address} 50000 192.0.2.99 22"}

    def connect(self, who, address="192.0.2.1"):
        return self.start("arcade", env=self.login(who, address))

    def visit(self, who, address="192.0.2.1"):
        """Comes as far as the lobby, taking `who` for a name if the key is new."""
        visitor = self.connect(who, address)
        if visitor.see("Choose a name|You are")[0] != "You are":
            take_name(visitor, who)
            visitor.see("You are")
        return visitor

    def leave(self, visitor):
        visitor.press("\x03")
        self.assertEqual(visitor.exit_status(), 0)

    def ask(self, who, command, status=0, address="192.0.2.1"):
        login = self.login(who, address)
        return self.run_program("arcade", status=status, SSH_ORIGINAL_COMMAND=command, **login)

    def admin(self, *words, status=0):
        return self.run_program("arcade", *words, status=status)

    def scores(self, who=None):
        return json.loads(self.ask(who, "scores --json").out)

    def table(self, game, daily=None, variant=None, who=None):
        key = (game, daily, variant)
        tables = self.scores(who)["tables"]
        return next(t["scores"] for t in tables if (t["game"], t["daily"], t["variant"]) == key)

    def logged_games(self):
        log = self.arcade / "games.jsonl"
        return [json.loads(line) for line in log.read_text().splitlines()] if log.exists() else []

    def sql(self, statement, *values):
        """Runs a statement in the arcade's database, and returns its rows."""
        if not (self.arcade / "arcade.db").exists():
            self.admin("kick", "nobody", status=2)  # any command that may write creates it
        with contextlib.closing(sqlite3.connect(self.arcade / "arcade.db", timeout=30)) as database:
            with database:
                return database.execute(statement, values).fetchall()

    def insert(self, table, **row):
        marks = ", ".join("?" * len(row))
        self.sql(f"REPLACE INTO {table} ({', '.join(row)}) VALUES ({marks})", *row.values())

    def account(self, name):
        return self.sql("SELECT id FROM accounts WHERE name = ?", name)[0][0]

    def member(self, name):
        """Returns the number of the account with this name, which is made if need be."""
        if not self.sql("SELECT 1 FROM accounts WHERE name = ?", name):
            self.insert("accounts", id=f"id-of-{name}", name=name)
            key = " ".join(self.key(name).split()[:2])
            self.insert("keys", key=key, account=self.member(name))
        return self.sql("SELECT number FROM accounts WHERE name = ?", name)[0][0]

    def record(self, game, kind, date=None, **row):
        """Adds the record of a game that has just ended, and returns its id."""
        serial = next(self.serials)
        row = {"id": f"game-{serial}-{game}", "ended": int(time.time()) - 1000 + serial, **row}
        self.insert("games", game=game, kind=kind, date=date or day(), **row)
        return row["id"]

    def record_dan(self, who, diamonds):
        """Adds a ranked game of Dan with 1 or 2 diamonds, and its replay."""
        name = self.record("dan", "ranked", account=self.member(who), score=diamonds)
        moves = "down 2\n" + "right 2\n" * (diamonds - 1)
        self.write(self.arcade / f"replays/{name}.replay", f"game dan\nseed 10\n{moves}end\n")
        return name

    def record_match(self, outcomes, rated=True):
        """Adds a match. Each name has "won", "lost" or "left"."""
        name = self.record("tunneler", "match", rated=rated)
        for seat, (who, outcome) in enumerate(outcomes.items()):
            outcome = ["left", "lost", "won"].index(outcome)
            row = {"account": self.member(who), "outcome": outcome, "rated": rated}
            self.insert("seats", game_id=name, seat=seat, **row)
        return name

    def give_up(self, visitor):
        """Returns the game's line in the log."""
        before = len(self.logged_games())
        visitor.pause_and("Give up")
        return visitor.until(lambda: self.logged_games()[before:])[0]

    def play_dan(self, who, keys, diamonds):
        """An endless game of seed 10, in which `ss` finds one diamond."""
        self.configure("seed 10; levels 0")
        visitor = self.visit(who)
        start_dan(visitor)
        visitor.press(keys)
        visitor.see(f"Diamonds {diamonds}")
        line = self.give_up(visitor)
        self.leave(visitor)
        return line

    def hold_day(self, date, game, tries, seed=1):
        """Adds a day's contest, with a finished try for each name and score."""
        self.insert("days", date=date, game=game, seed=seed)
        for who, score in tries.items():
            name, account = f"{date}-{game}-{who}", self.member(who)
            self.insert("tries", date=date, game=game, account=account, game_id=name, seed=seed)
            row = {"account": account, "score": score, "seconds": 60, "variant": game == "dan"}
            self.record(game, "daily", date, id=name, **row)

    def seed_of(self, replay):
        return int(re.search(r"(?m)^seed (\d+)", replay)[1])
