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

TEST_MINES, TRAINING_MINES = range(200), range(200, 1 << 40)
RADIUS = 3
WALL, GOODIE, TUNNEL, WATER, CREATURE = 0, 2, 5, 8, 10  # planes of the observation
WAYS = (-1, 0), (1, 0), (0, -1), (0, 1)  # up, down, left and right, as rows and columns


def is_blocked(dug: list[list[int]], down: int, across: int) -> bool:
    """Pete cannot make a hole that is two cells square."""
    row, column = RADIUS + down, RADIUS + across
    return any(
        dug[row + y][column] and dug[row][column + x] and dug[row + y][column + x]
        for y in (-1, 1)
        for x in (-1, 1)
    )


class Task(gymnasium.Wrapper[Any, Any, Any, Any]):
    """Four moves of one cell each, a short list of numbers, and a reward for getting nearer."""

    def __init__(self, mines: range) -> None:
        self.pete = ProspectorEnvV1(
            observation="planes", radius=RADIUS, frames=8, max_frames=6000, game_seeds=mines
        )
        super().__init__(self.pete)
        self.action_space = spaces.Discrete(4)
        self.observation_space = spaces.Box(-5, 5, self.reset()[0].shape, np.float32)

    def features(self, seen: dict[str, Any]) -> Any:
        self.distance, self.goodies = float(seen["distance"][0]), int(seen["figures"][3])
        (across, down), (column, row) = seen["direction"].tolist(), seen["figures"][:2].tolist()
        numbers = [across, down, np.sign(across), np.sign(down), self.distance / 30]
        numbers += [(column - 44) / 20, (row - 12) / 5, self.goodies / 6, self.goodies == 0]
        water_row = self.pete.game.show("mark")["mark"]  # the highest that the flood has reached
        numbers += [(water_row - 12) / 5, (water_row - row) / 5, row < water_row]
        planes = seen["planes"][[WALL, GOODIE, TUNNEL, WATER, CREATURE]]
        dug = planes[2:].any(axis=0).tolist()
        dug[RADIUS][RADIUS] = True
        numbers += [is_blocked(dug, *way) for way in WAYS]
        return np.concatenate([planes.ravel(), numbers], dtype=np.float32)

    def reset(self, **arguments: Any) -> tuple[Any, dict[str, Any]]:
        seen, info = self.pete.reset(**arguments)
        return self.features(seen), info

    def step(self, action: Any) -> tuple[Any, float, bool, bool, dict[str, Any]]:
        distance, goodies = self.distance, self.goodies
        seen, _, terminated, truncated, info = self.pete.step(action + 1)
        features = self.features(seen)
        reward = 0.5 if self.goodies < goodies else 0.03 * (distance - self.distance) - 0.005
        reward += {"cleared": 5, "died": -2}.get(info.get("outcome", ""), 0)
        return features, reward, terminated, truncated, info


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
            task.pete.game.seat_bot(0, "marmot")
        while "outcome" not in info:
            seen, _, _, _, info = task.step(choose(seen))
        if replay and info["outcome"] == "cleared" and not outcomes["cleared"]:
            task.pete.save_replay(replay)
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
    ).learn(1 << 40, deadline)
    print(f"trained for {model.num_timesteps:,} steps")
    test("random play", lambda _: rng.integers(4))
    test("the bot", lambda _: 0, bot=True)
    test("the agent", lambda seen: model.predict(seen)[0], replay=replay)


if __name__ == "__main__":
    main(*sys.argv[1:])
