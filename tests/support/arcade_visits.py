"""Visits an arcade without sshd, by giving each visit the environment that sshd would."""
import datetime
import json
import re
import subprocess
import time
from pathlib import Path

from harness import Case
from sshd import make_key

# In each of these Pete has a goodie just to his right. In the first it is the only one.
SHORT_MINE, LUCKY_SEED = "creatures 0; big-fuse 0; goodie nugget 45 4", 36
A_SECOND_IN = r" 0:(?!00)\d\d "


def day(offset=0):
    today = datetime.datetime.now(datetime.timezone.utc).date()
    return str(today + datetime.timedelta(offset))


class ArcadeCase(Case):
    def setUp(self):
        super().setUp()
        while time.time() % 86400 > 86400 - 120:  # a test must lie within one day
            time.sleep(1)
        self.arcade, self.keys = self.data / "arcade", {}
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
        if visitor.see("Choose its name|THE ARCADE")[0] != "THE ARCADE":
            visitor.press(f"{who}\r")
            visitor.see("THE ARCADE")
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

    def account(self, name):
        return (self.arcade / "names" / name).read_text()

    def give_up(self, visitor):
        """Returns the game's line in the log."""
        before = len(self.logged_games())
        visitor.pause_and("g")
        visitor.see("GAME OVER")
        return visitor.until(lambda: self.logged_games()[before:])[0]

    def play_dan(self, who, keys, diamonds):
        """An endless game of seed 10, in which `ss` finds one diamond."""
        self.configure("seed 10; levels 0")
        visitor = self.visit(who)
        visitor.press("2 ")
        visitor.see("LADDERS")
        visitor.press(keys)
        visitor.see(f"DIAMONDS {diamonds}")
        line = self.give_up(visitor)
        self.leave(visitor)
        return line

    def hold_day(self, date, game, tries, seed=1):
        """Writes a day's contest, with a finished try for each name and score."""
        rows = [f"over {self.account(who)} try-of-{who} {n} 60 0\n" for who, n in tries.items()]
        text = f"prospector-day 1\nseed {seed}\n{''.join(rows)}end\n"
        self.write(self.arcade / f"days/{date}-{game}.day", text)

    def seed_of(self, replay):
        return int(re.search(r"(?m)^seed (\d+)", replay)[1])
