#!/usr/bin/env python3
"""A program that plays Tunneler in `prospector referee`; see ENTRANTS in prospector-replay(5).

It digs in random directions, shoots at the enemy when it sees one, and returns to its base when
its energy is low.
"""
import json
import random
import sys

MIDDLE_COLUMN, MIDDLE_ROW = 38, 35


def towards(across: int, down: int, slack: int) -> str:
    ways = ["left"] * (across < -slack) + ["right"] * (across > slack)
    return "+".join(ways + ["up"] * (down < -slack) + ["down"] * (down > slack)) or "wait"


def find_enemy(view: list[str], seat: int) -> tuple[int, int] | None:
    enemy = "2" if seat == 1 else "1"
    rows = [(row.find(enemy), y) for y, row in enumerate(view) if enemy in row]
    if not rows:
        return None
    column, row = rows[len(rows) // 2]
    return column + 2 - MIDDLE_COLUMN, row - MIDDLE_ROW


def main() -> None:
    rng, wandering = random.Random(1), "down"
    for line in sys.stdin:
        seen = json.loads(line)
        across, down = seen["home_across"], seen["home_down"]
        at_home = max(abs(across), abs(down)) < 15
        if seen["frame"] % 90 == 0:
            wandering = towards(rng.choice((-1, 1)), rng.randint(-1, 1), 0)
        if enemy := find_enemy(seen["view"], seen["seat"]):
            aim = towards(*enemy, max(abs(enemy[0]), abs(enemy[1])) // 3)
            answer = "fire" if aim == "wait" else aim + "+fire"
        elif at_home and seen["energy"] < 11000:
            answer = "wait"
        elif seen["energy"] < 4000:
            # The doors are above and below the middle of the base.
            beside = abs(down) < 24 and abs(across) > 2
            answer = "down" if beside else towards(across, 0 if abs(across) > 2 else down, 2)
        else:
            answer = "down" if abs(across) < 20 and abs(down) < 24 else wandering
        print(answer, flush=True)


main()
