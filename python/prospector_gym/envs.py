"""The -v0 environments. The agent has the first seat, and is rewarded with its score."""
import ctypes as c
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import gymnasium
import numpy as np
from gymnasium import spaces
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from .controls import ACTIONS, DOWN, FIRE, FRAMES_A_SECOND, LEFT, RIGHT, UP, check_frames
from .game import BETWEEN, FIGURES, LIBRARY, NO_MEMORY, OVER, Game

__all__ = ["ACTIONS", "UP", "DOWN", "LEFT", "RIGHT", "FIRE", "ProspectorEnv", "ProspectorVectorEnv"]

# The fields of a Batch that hold addresses, which a copy must make afresh.
POINTERS = ("handles", "grids_address", "arguments")


@dataclass(frozen=True)
class Options:
    game: str = "pete"
    settings: str = ""  # lines of a replay, without `game` or `seed`
    observation: str = "grid"  # or "pixels"
    frames: int = 1  # for which an action is held
    one_mine: bool = False  # an episode of Pete ends with its first mine
    bots: str = "normal"

    def __post_init__(self) -> None:
        check_frames(self.frames)

    def create(self, rng: np.random.Generator) -> Game:
        game = Game(f"game {self.game}\nseed {rng.integers(1 << 63)}\n{self.settings}")
        for seat in range(1, game.shape.seats):
            game.seat_bot(seat, self.bots)
        return game

    def space(self, game: Game) -> spaces.Space[Any]:
        shape = game.shape
        if self.observation == "pixels":
            return spaces.Box(0, 255, (shape.pixel_rows, shape.pixel_columns, 3), np.uint8)
        if self.observation != "grid":
            raise ValueError(f"an observation is 'grid' or 'pixels', not {self.observation!r}")
        grid = spaces.Box(0, len(shape.legend) - 1, (shape.rows, shape.columns), np.uint8)
        figures = spaces.Box(-(1 << 30), 1 << 30, (FIGURES,), np.int32)
        return spaces.Dict(grid=grid, figures=figures)


class Batch:
    """Games, and the arrays that the library fills for all of them in one call."""

    def __init__(self, options: Options, count: int) -> None:
        self.options = options
        first = options.create(np.random.default_rng(0))
        self.games = [first.copy() for _ in range(count)]
        shape = self.games[0].shape
        self.controls = np.zeros(count, np.uint8)
        self.grids = np.zeros((count, shape.rows, shape.columns), np.uint8)
        self.figures = np.zeros((count, FIGURES), np.int32)
        self.scores, self.statuses = np.zeros(count, np.int64), np.zeros(count, np.int8)
        self.ends_from = BETWEEN if options.one_mine else OVER
        self.point_at_arrays()

    def point_at_arrays(self) -> None:
        count = len(self.games)
        self.handles = (c.c_void_p * count)(*(game.handle for game in self.games))
        self.grids_address = c.c_void_p(self.grids.ctypes.data)
        outputs = (self.figures, self.scores, self.statuses)
        self.arguments = (
            self.handles,
            c.c_size_t(count),
            c.c_void_p(self.controls.ctypes.data),
            c.c_int(self.options.frames),
            self.grids_address,
            *(c.c_void_p(array.ctypes.data) for array in outputs),
        )

    def replace_grids(self) -> None:
        """Gives the library a new array to fill, so that the old one can be kept with no copy."""
        self.grids = np.empty(self.grids.shape, np.uint8)
        # This is several times faster than `grids.ctypes.data`.
        self.grids_address.value = c.addressof(c.c_char.from_buffer(self.grids.data))

    def __getstate__(self) -> dict[str, Any]:
        return {key: value for key, value in vars(self).items() if key not in POINTERS}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        self.point_at_arrays()

    def restart(self, index: int, rng: np.random.Generator) -> None:
        game = self.games[index] = self.options.create(rng)
        self.handles[index] = game.handle
        self.grids[index], self.figures[index] = game.observe()
        self.scores[index], self.statuses[index] = game.score(), 0

    def step(self) -> None:
        LIBRARY.prospector_step_many(*self.arguments)
        if self.options.one_mine and BETWEEN in self.statuses.tobytes():
            for index in (self.statuses == BETWEEN).nonzero()[0]:
                self.scores[index] = self.games[index].score_with_bonus()


class ProspectorEnv(gymnasium.Env[Any, Any]):
    metadata = {"render_modes": ["rgb_array"], "render_fps": 50}

    def __init__(self, render_mode: str | None = None, **options: Any) -> None:
        self.render_mode, self.options = render_mode, Options(**options)
        self.batch = Batch(self.options, 1)
        self.metadata = {**self.metadata, "render_fps": FRAMES_A_SECOND[self.options.game]}
        self.actions = ACTIONS[self.options.game]
        self.action_space = spaces.Discrete(len(self.actions))
        self.observation_space = self.options.space(self.game)
        self.score = 0

    @property
    def game(self) -> Game:
        return self.batch.games[0]

    def observe(self) -> Any:
        if self.options.observation == "pixels":
            return self.game.pixels()
        return {"grid": self.batch.grids[0].copy(), "figures": self.batch.figures[0].copy()}

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Any, dict[str, Any]]:
        super().reset(seed=seed)
        self.batch.restart(0, self.np_random)
        self.score = self.game.score()
        return self.observe(), {}

    def step(self, action: Any) -> tuple[Any, float, bool, bool, dict[str, Any]]:
        batch = self.batch
        batch.controls[0] = self.actions[action]
        batch.step()
        status, before, self.score = batch.statuses.item(), self.score, batch.scores.item()
        if status == NO_MEMORY:
            raise MemoryError
        return self.observe(), float(self.score - before), status >= batch.ends_from, False, {}

    def render(self) -> Any:
        return self.game.pixels() if self.render_mode else None

    def save_replay(self, path: str | Path) -> None:
        """The episode so far, for `prospector watch`."""
        Path(path).write_text(self.game.replay())


class ProspectorVectorEnv(VectorEnv[Any, Any, Any]):
    """An episode that has ended starts again at the next step, whose action is ignored."""

    metadata = {**ProspectorEnv.metadata, "autoreset_mode": AutoresetMode.NEXT_STEP}

    def __init__(
        self,
        num_envs: int,
        max_episode_steps: int | None = None,
        render_mode: str | None = None,
        **options: Any,
    ) -> None:
        self.num_envs, self.render_mode, self.options = num_envs, render_mode, Options(**options)
        self.batch = Batch(self.options, num_envs)
        self.metadata = {**self.metadata, "render_fps": FRAMES_A_SECOND[self.options.game]}
        self.actions = np.array(ACTIONS[self.options.game], np.uint8)
        self.single_action_space = spaces.Discrete(len(self.actions))
        self.single_observation_space = self.options.space(self.batch.games[0])
        self.action_space = batch_space(self.single_action_space, num_envs)
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.limit, self.steps = max_episode_steps or 1 << 62, 0
        self.cut_at = np.zeros(num_envs, np.int64)
        self.next_cut = 0  # no episode is cut before this step
        self.ended: list[int] = []
        # A game that was given a seed of its own has a generator here. The others share one.
        self.own_generators: dict[int, np.random.Generator] = {}

    def observe(self) -> Any:
        """The caller owns the grids, so replace them before the library next writes any."""
        if self.options.observation == "pixels":
            return np.stack([game.pixels() for game in self.batch.games])
        return {"grid": self.batch.grids, "figures": self.batch.figures.copy()}

    def restart(self, index: int) -> None:
        self.batch.restart(index, self.own_generators.get(index, self.np_random))
        self.cut_at[index] = self.steps + self.limit

    def chosen_games(self, options: dict[str, Any] | None) -> list[int]:
        mask = np.asarray((options or {}).get("reset_mask", np.ones(self.num_envs, np.bool_)))
        if mask.shape != (self.num_envs,) or mask.dtype != np.bool_ or not mask.any():
            raise ValueError(f"reset_mask must be {self.num_envs} booleans, not all false")
        return [int(index) for index in mask.nonzero()[0]]

    def reset(
        self,
        *,
        seed: int | Sequence[int | None] | None = None,
        options: dict[str, Any] | None = None,
    ) -> tuple[Any, dict[str, Any]]:
        chosen = self.chosen_games(options)
        if isinstance(seed, int):
            super().reset(seed=seed)
        elif seed is not None and len(seed) != self.num_envs:
            raise ValueError(f"a list of seeds must have {self.num_envs}, not {len(seed)}")
        self.batch.replace_grids()
        for index, game in enumerate(self.batch.games):
            self.batch.grids[index] = game.observe()[0]
        for index in chosen:
            if isinstance(seed, int):
                self.own_generators.pop(index, None)
            elif seed is not None and seed[index] is not None:
                self.own_generators[index] = np.random.default_rng(seed[index])
            self.restart(index)
        self.ended = [index for index in self.ended if index not in chosen]
        return self.observe(), {}

    def find_endings(self) -> tuple[NDArray[np.bool_], NDArray[np.bool_]]:
        """Returns which games are terminated, and which truncated. In most steps none is, and
        that is much quicker to see without NumPy."""
        batch, statuses = self.batch, self.batch.statuses.tobytes()
        if self.steps < self.next_cut and OVER not in statuses and batch.ends_from not in statuses:
            self.ended = []
            return np.zeros(self.num_envs, np.bool_), np.zeros(self.num_envs, np.bool_)
        terminated, truncated = batch.statuses >= batch.ends_from, self.cut_at <= self.steps
        self.ended = (terminated | truncated).nonzero()[0].tolist()
        if self.steps >= self.next_cut:
            self.next_cut = int(self.cut_at.min())
        return terminated, truncated

    def step(
        self, actions: Any
    ) -> tuple[Any, NDArray[np.float64], NDArray[np.bool_], NDArray[np.bool_], dict[str, Any]]:
        batch = self.batch
        self.actions.take(actions, out=batch.controls)
        scores_before = batch.scores.copy()
        batch.replace_grids()
        batch.step()
        rewards = (batch.scores - scores_before).astype(np.float64)
        self.steps += 1
        if b"\xff" in batch.statuses.tobytes():  # NO_MEMORY
            raise MemoryError
        for index in self.ended:
            self.restart(index)
            rewards[index] = 0
        terminated, truncated = self.find_endings()
        return self.observe(), rewards, terminated, truncated, {}

    def render(self) -> Any:
        return tuple(game.pixels() for game in self.batch.games) if self.render_mode else None

    def save_replay(self, index: int, path: str | Path) -> None:
        """That environment's episode so far, which is whole in the step that ends it."""
        Path(path).write_text(self.batch.games[index].replay())
