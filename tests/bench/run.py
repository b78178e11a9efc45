"""Runs the benchmarks, or those whose names have a given word, and prints a table."""
import sys
import tempfile
from pathlib import Path

import arcade_load
import arcade_year
import headless
import match_traffic
import on_screen
import pictures
import steering
import tunneler


def main() -> int:
    missed = 0
    print("| What | Measured | Target | |\n|---|---|---|---|")
    for module in (
        on_screen,
        pictures,
        steering,
        headless,
        tunneler,
        match_traffic,
        arcade_load,
        arcade_year,
    ):
        for benchmark in module.BENCHMARKS:
            if not any(
                word in f"{module.__name__} {benchmark.__name__}" for word in sys.argv[1:] or [""]
            ):
                continue
            with tempfile.TemporaryDirectory() as home:
                for what, measured, target, met in benchmark(Path(home)):
                    print(
                        f"| {what} | {measured} | {target} | {'' if met else 'MISSED'} |",
                        flush=True,
                    )
                    missed += not met
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
