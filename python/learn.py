"""Trains Stable-Baselines3's PPO to clear level 1 of Prospector Pete, and tests it on unseen mines.

Usage: python learn.py [MINUTES [REPLAY]]

It prints how many of 200 mines it clears, beside random play and the bot. It writes the first mine
that it clears to REPLAY, for `prospector watch`.
"""
import collections
import sys
import time
from collections.abc import Callable
from typing import Any

import gymnasium
import numpy as np
import torch
from gymnasium import spaces
from stable_baselines3 import PPO
from stable_baselines3.common.callbacks import BaseCallback
from stable_baselines3.common.vec_env import DummyVecEnv

from prospector_gym import ProspectorEnvV1
from prospector_gym.observations import Window
from prospector_gym.players import Pete, Place

NO_LIMIT = 1 << 40
TEST_MINES, TRAINING_MINES = range(200), range(200, NO_LIMIT)
RADIUS = 3  # the agent sees this many cells on each side of Pete
DEPTH_WEIGHT = 3  # the flood rises, so a goodie one row deeper counts as this many cells nearer
FRAMES_A_CELL = 8  # the time that Pete takes to walk one cell

SHAFT_COLUMN, TOP_ROW, MIDDLE_ROW, BOTTOM_ROW = 44, 4, 12, 21
WAYS = (0, -1), (0, 1), (-1, 0), (1, 0)  # up, down, left and right

DEADLY = {"explosion", "water"}
DUG_OUT = DEADLY | {"debris", "tunnel", "stick", "creature", "player"}
# For each value of a cell, the four things that the agent is told about it.
CELL_KINDS = np.array(
    [
        [cell == "goodie", cell in DUG_OUT, cell in DEADLY, cell == "creature"]
        for cell in Pete.CELLS
    ],
    np.float32,
)


def distance(start: Place, end: Place) -> int:
    return abs(end[0] - start[0]) + abs(end[1] - start[1])


def clip(number: float) -> float:
    return max(-1, min(1, number))


def bearing(pete: Place, place: Place, water_row: int) -> list[float]:
    """Says which way a place lies from Pete, how far, and how high above the flood."""
    across, down = place[0] - pete[0], place[1] - pete[1]
    height = water_row - place[1]
    return [clip(across), clip(down), clip(across / 6), clip(down / 6), across / 30, height / 8]


def is_blocked(dug: list[list[float]], across: int, down: int) -> bool:
    """Pete cannot make a hole that is two cells square."""
    row, column = RADIUS + down, RADIUS + across
    return any(
        dug[row + y][column] and dug[row][column + x] and dug[row + y][column + x]
        for y in (-1, 1)
        for x in (-1, 1)
    )


class Task(gymnasium.Wrapper[Any, Any, Any, Any]):
    """Gives the agent four moves of one cell each, and a short list of numbers to choose by.

    Clearing a mine is too rare to learn from, so the agent is also paid for each step towards a
    goal. The goal is a goodie that is near and deep, or the exit when none is left.
    """

    def __init__(self, mines: range) -> None:
        self.game_env = ProspectorEnvV1(frames=FRAMES_A_CELL, max_frames=6000, game_seeds=mines)
        super().__init__(self.game_env)
        self.goodies: list[Place] = []
        self.window = Window(self.game_env.episode.players[0], 2 * RADIUS + 1, 2 * RADIUS + 1)
        self.action_space = spaces.Discrete(len(WAYS))
        self.observation_space = spaces.Box(-10, 10, self.reset()[0].shape, np.float32)

    def follow_pete(self, seen: dict[str, Any]) -> None:
        """Notes where Pete is, and puts the best goal first."""
        column, row, _rest_of_move, goodies_left = seen["figures"][:4].tolist()
        self.place = (column, row)
        if goodies_left != len(self.goodies):
            self.goodies = [goodie["at"] for goodie in self.game_env.game.show("buried")["buried"]]
        self.goals = sorted(
            self.goodies or [Pete.EXIT],
            key=lambda at: distance(self.place, at) - DEPTH_WEIGHT * at[1],
        )

    def far_features(self) -> list[float]:
        """Says where the goals, the creature, the shaft and the flood are.

        Each number is divided so that it is about 1 in size, which helps the network to learn.
        """
        (column, row), goals = self.place, self.goals
        state = self.game_env.game.show("mark creatures")  # two keys of the game's state
        water_row = state["mark"]  # the highest that the flood has reached
        second = goals[1] if len(goals) > 1 else goals[0]
        deepest = max(goals, key=lambda at: at[1])
        creature = state["creatures"][0] if state["creatures"] else self.place
        numbers = []
        for place in (goals[0], second, deepest, creature):
            numbers += bearing(self.place, place, water_row)
        numbers += [sum(at[0] < column for at in goals) / 4]
        numbers += [sum(at[0] > column for at in goals) / 4]
        numbers += [sum(at[1] > row for at in goals) / 4, len(self.goodies) / 6, not self.goodies]
        from_shaft = column - SHAFT_COLUMN
        numbers += [from_shaft / 20, clip(from_shaft / 2)]
        numbers += [(row - MIDDLE_ROW) / 5, row == TOP_ROW, row == BOTTOM_ROW]
        return numbers + [(water_row - MIDDLE_ROW) / 5, (water_row - row) / 5, row < water_row]

    def features(self, seen: dict[str, Any], last_action: int | None) -> Any:
        near = CELL_KINDS[self.window.around(seen["grid"], self.place)]
        dug = near[:, :, 1].tolist()
        numbers = self.far_features() + [is_blocked(dug, *way) for way in WAYS]
        numbers += [action == last_action for action in range(len(WAYS))]
        return np.concatenate([near.ravel(), numbers], dtype=np.float32)

    def reset(self, **arguments: Any) -> tuple[Any, dict[str, Any]]:
        seen, info = self.game_env.reset(**arguments)
        self.goodies = []  # so that they are looked up again
        self.follow_pete(seen)
        return self.features(seen, None), info

    def step(self, action: Any) -> tuple[Any, float, bool, bool, dict[str, Any]]:
        start, goal, goodies_left = self.place, self.goals[0], len(self.goodies)
        move = int(action) + 1  # the environment's action 0 is to wait
        seen, _, terminated, truncated, info = self.game_env.step(move)
        self.follow_pete(seen)
        progress = distance(start, goal) - distance(self.place, goal)
        reward = 0.5 if len(self.goodies) < goodies_left else 0.03 * progress - 0.005
        reward += {"cleared": 5, "died": -2}.get(info.get("outcome", ""), 0)
        return self.features(seen, int(action)), reward, terminated, truncated, info


class Deadline(BaseCallback):
    def __init__(self, minutes: float) -> None:
        super().__init__()
        self.seconds, self.start = 60 * minutes, time.process_time()

    def time_left(self) -> float:
        """From 1 down to 0. It counts processor time, so a busy machine learns as much."""
        return max(0, 1 - (time.process_time() - self.start) / self.seconds)

    def _on_step(self) -> bool:
        return self.time_left() > 0


def test(name: str, choose: Callable[[Any], Any], bot: bool = False, replay: str = "") -> None:
    task, outcomes = Task(TEST_MINES), collections.Counter[str]()
    for mine in TEST_MINES:
        seen, info = task.reset(options={"game_seed": mine})
        if bot:
            task.game_env.game.seat_bot(0, "marmot")  # the usual bot, which overrides the actions
        while "outcome" not in info:
            seen, _, _, _, info = task.step(choose(seen))
        if replay and info["outcome"] == "cleared" and not outcomes["cleared"]:
            task.game_env.save_replay(replay)
        outcomes[info["outcome"]] += 1
    print(f"{name} clears {outcomes['cleared']} of {len(TEST_MINES)} mines")


def main(minutes: str = "20", replay: str = "learnt.replay") -> None:
    torch.set_num_threads(1)  # a network this small gains nothing from more
    deadline, rng = Deadline(float(minutes)), np.random.default_rng(1)
    model = PPO(
        "MlpPolicy",
        DummyVecEnv([lambda: Task(TRAINING_MINES)] * 64),
        learning_rate=lambda _: 1e-3 * deadline.time_left(),
        n_steps=128,
        batch_size=1024,
        n_epochs=3,
        gamma=0.995,
        ent_coef=0.01,
        policy_kwargs={"net_arch": [128, 128], "activation_fn": torch.nn.ReLU},
        seed=1,
    ).learn(NO_LIMIT, deadline)
    print(f"trained for {model.num_timesteps:,} steps")
    test("random play", lambda _: rng.integers(4))
    test("the bot", lambda _: 0, bot=True)
    test("the agent", lambda seen: model.predict(seen)[0], replay=replay)


if __name__ == "__main__":
    main(*sys.argv[1:])
