"""Measures how well a simulated player, who does not allow for lag, steers Pete over a link."""
import concurrent.futures
import os
import subprocess
from pathlib import Path

from harness import PROGRAM
from measuring import Rows

MINES = 200
LINKS = ((0, 0), (125, 125), (250, 250), (125, 0))  # the round trip, and what is allowed for


def percent_cleared(level: int, round_trip: int, allowed: int) -> float:
    player = Path(PROGRAM).parent / "tests/bench/lag-player"
    cleared = subprocess.check_output([player, *map(str, (level, MINES, round_trip, allowed))])
    return 100 * int(cleared) / MINES


def lag(home: Path) -> Rows:
    with concurrent.futures.ThreadPoolExecutor(os.cpu_count()) as pool:
        for level in (1, 5, 10):
            none, near, far, plain = pool.map(lambda link: percent_cleared(level, *link), LINKS)
            yield (
                f"Mines of level {level} cleared at 0, 125 and 250 ms",
                f"{none}, {near} and {far}% ({plain}% at 125 ms with `--lag off`)",
                "within 5 points",
                max(none - near, none - far) <= 5,
            )


BENCHMARKS = (lag,)
