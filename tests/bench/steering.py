"""Measures how well a simulated player, who does not allow for lag, steers Pete over a link."""
import concurrent.futures
import math
import os
import statistics
import subprocess
from pathlib import Path
from typing import NamedTuple

from harness import PROGRAM
from measuring import Rows

MINES = int(os.environ.get("MINES", 2000))  # on each level
MINES_WITH_LAG_OFF = 100
LEVELS = (1, 5, 10)
TARGETS = {125: 3, 250: 5}  # for each round trip in milliseconds, the points that it may cost


class Game(NamedTuple):
    cleared: int
    routes_given_up: int
    false_alarms: int  # routes that were given up though Pete was on them


def play(level: int, mines: int, links: list[tuple[int, int]]) -> list[list[Game]]:
    """Returns the games over each link, which is a round trip and the lag that is allowed for."""
    player = Path(PROGRAM).parent / "tests/bench/lag-player"
    words = [level, 1, mines, *(number for link in links for number in link)]
    lines = subprocess.check_output([player, *map(str, words)]).splitlines()
    rows = [[int(word) for word in line.split()] for line in lines]
    return [[Game(*row[3 * link : 3 * link + 3]) for row in rows] for link in range(len(links))]


def percent_cleared(games: list[Game]) -> float:
    return 100 * statistics.mean(game.cleared for game in games)


def compare(games: list[Game], without_lag: list[Game]) -> tuple[float, str]:
    """Returns the points that the lag gains or loses, and the figures to print."""
    changes = [100 * (game.cleared - other.cleared) for game, other in zip(games, without_lag)]
    change = statistics.mean(changes)
    margin = 1.96 * statistics.stdev(changes) / math.sqrt(len(changes))
    return change, (
        f"{percent_cleared(games):.1f}% against {percent_cleared(without_lag):.1f}%, "
        f"{change:+.1f} ± {margin:.1f} points; "
        f"{statistics.mean(game.false_alarms for game in games):.1f} false alarms a mine"
    )


def lag(home: Path) -> Rows:
    links = [(round_trip, round_trip) for round_trip in (0, *TARGETS)]
    with concurrent.futures.ThreadPoolExecutor(os.cpu_count()) as pool:
        results = list(pool.map(lambda level: play(level, MINES, links), LEVELS))
    for level, (without_lag, *with_lag) in zip(LEVELS, results):
        for (round_trip, most), games in zip(TARGETS.items(), with_lag):
            change, figures = compare(games, without_lag)
            what = f"Mines of level {level} cleared at {round_trip} ms"
            yield what, figures, f"at most {most} points fewer", change >= -most
        (games,) = play(level, MINES_WITH_LAG_OFF, [(125, 0)])
        yield "The same at 125 ms with `--lag off`", f"{percent_cleared(games):.0f}%", "", True


BENCHMARKS = (lag,)
