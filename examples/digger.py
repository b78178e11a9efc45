#!/usr/bin/env python3
"""Plays Prospector Pete through two pipes, as an example of a program that plays.

It always heads for the nearest goodie, and ignores every danger.

Usage: digger.py [PROSPECTOR], where PROSPECTOR is the path of the prospector program.
"""
import json
import subprocess
import sys


def way_to_nearest_goodie(state: dict) -> str:
    column, row = state["pete"]
    places = [goodie["at"] for goodie in state["buried"] if not goodie["face"]] or [[44, 3]]
    x, y = min(places, key=lambda at: abs(at[0] - column) + abs(at[1] - row))
    across = ["left"] if x < column else ["right"] if x > column else []
    down = ["up"] if y < row else ["down"] if y > row else []
    return "+".join(across + down) or "wait"


def main() -> None:
    command = [sys.argv[1] if len(sys.argv) > 1 else "prospector", "replay", "--seed", "1"]
    game = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
    move = "wait 0"
    while True:
        print(f"{move}; show phase pete buried", file=game.stdin, flush=True)
        state = json.loads(game.stdout.readline())
        if state["phase"] == "over":
            break
        move = way_to_nearest_goodie(state) + " 2"
    print(game.communicate()[0], end="")


if __name__ == "__main__":
    main()
