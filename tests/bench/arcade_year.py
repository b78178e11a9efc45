"""Measures how the CPU time of an arcade's commands grows from 200 members to 2,000."""
import datetime
import os
import random
import sqlite3
import subprocess
import time
from pathlib import Path

from harness import PROGRAM, environment
from sshd import make_key
from measuring import Rows, run

GAMES, SIZES = ("pete", "dan", "tunneler"), (200, 2000)

Command = tuple[Path, str, tuple[str, ...]]  # a home, what a visitor asks for, and arguments


def add_day(database: sqlite3.Connection, rng: random.Random, members: int, back: int) -> None:
    """A third of the members try each game, a tenth play a ranked one, and a tenth have a duel."""
    date, ended = str(datetime.date.today() - datetime.timedelta(back)), time.time() - back * 86400
    add_game = "INSERT INTO games (id, game, kind, variant, account, date, ended, score, rated)"
    add_game += f" VALUES (?, ?, ?, ?, ?, '{date}', {int(ended)}, ?, 1)"
    for game in GAMES:
        database.execute("INSERT INTO days VALUES (?, ?, 1)", (date, game))
        for number in rng.sample(range(1, members + 1), members // 3):
            name, score = f"{date}-{number}-{game}", rng.randrange(4 if game == GAMES[2] else 9999)
            database.execute(add_game, (name, game, "daily", game == "dan", number, score))
            database.execute("INSERT INTO tries VALUES (?, ?, ?, ?, 1)", (date, game, number, name))
    for number in rng.sample(range(1, members + 1), members // 10):
        row = (f"{date}-{number}", rng.choice(GAMES[:2]), "ranked", 0, number, rng.randrange(9999))
        database.execute(add_game, row)
    for duel in range(members // 20):
        name = f"{date}-{duel}-match"
        database.execute(add_game, (name, GAMES[2], "match", 0, 0, 0))
        for seat, number in enumerate(rng.sample(range(1, members + 1), 2)):
            columns = "game_id, seat, account, outcome, rated"
            values = (name, seat, number, seat + 1)
            database.execute(f"INSERT INTO seats ({columns}) VALUES (?, ?, ?, ?, 1)", values)


def fill_a_year(home: Path, members: int) -> str:
    """Returns the id of a game whose replay is kept."""
    arcade = home / ".local/share/prospector/arcade"
    home.mkdir()
    key = " ".join(Path(f"{make_key(home / 'key')}.pub").read_text().split()[:2])
    (home / "auth").write_text(f"publickey {key}\n")
    cpu_time(home, "games")
    with sqlite3.connect(arcade / "arcade.db") as database:
        for number in range(1, members + 1):
            row = (number, f"{number:016}", f"player{number}")
            database.execute("INSERT INTO accounts (number, id, name) VALUES (?, ?, ?)", row)
            own = key if number == 1 else f"ssh-ed25519 {number}"
            database.execute("INSERT INTO keys VALUES (?, NULL, ?)", (own, number))
        rng = random.Random(1)
        for back in range(365, 0, -1):
            add_day(database, rng, members, back)
        best = "SELECT id, max(score) FROM games WHERE kind = 'ranked' AND game = 'pete'"
        kept = [row[0] for row in database.execute(f"{best} GROUP BY account")]
    database.close()
    replay = run("auto", "pete", "--seed", 1, "--mines", 1)
    (arcade / "replays").mkdir()
    for name in kept:
        (arcade / f"replays/{name}.replay").write_bytes(replay)
    first = datetime.date.today() - datetime.timedelta(365)
    (home / ".config/prospector").mkdir(parents=True)
    (home / ".config/prospector/arcade").write_text(f"season {first}")
    return kept[0]


def cpu_time(home: Path, asked: str, words: tuple[str, ...] = ()) -> float:
    env = environment(home, SSH_USER_AUTH=f"{home}/auth", SSH_ORIGINAL_COMMAND=asked)
    process = subprocess.Popen(
        [PROGRAM, "arcade", *words], env=env, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL
    )
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    assert process.returncode == 0, (asked, words)
    return usage.ru_utime + usage.ru_stime


def least_times(commands: list[Command], runs: int) -> list[float]:
    """The commands take turns, so that a slow spell of the machine falls on each of them."""
    times = [[cpu_time(*command) for command in commands] for _ in range(runs)]
    return [min(column) for column in zip(*times)]


def arcade_after_a_year(folder: Path) -> Rows:
    homes = [folder / str(members) for members in SIZES]
    games = [fill_a_year(*arcade) for arcade in zip(homes, SIZES)]
    publish: list[Command] = [(home, "", ("publish", f"{home}/site")) for home in homes]
    for what, commands, runs, most in (
        ("login", [(home, "replay --quiet", ()) for home in homes], 50, 1.25),
        ("get", [(home, f"get {game}", ()) for home, game in zip(homes, games)], 50, 1.25),
        ("scores", [(home, "scores", ()) for home in homes], 3, 12),
        ("publish", publish, 1, 12),
        ("publish again", publish, 1, 12),
    ):
        small, large = least_times(commands, runs)
        figures = f"{1000 * small:,.1f} and {1000 * large:,.1f} ms: {large / small:.1f} times"
        title = f"A year of 200 and 2,000 members: {what}"
        yield title, figures, f"at most {most} times", large <= most * small


BENCHMARKS = (arcade_after_a_year,)
