"""The -v1 environments, in which one agent has the first seat and every episode ends."""
from pathlib import Path
from typing import Any

import gymnasium
from gymnasium import spaces

from .controls import ACTIONS, FRAMES_A_SECOND
from .episode import RENDER_MODES, Episode, Options
from .game import Game
from .observations import make_observation


class ProspectorEnvV1(gymnasium.Env[Any, Any]):
    metadata = {"render_modes": RENDER_MODES, "render_fps": 50}

    def __init__(self, render_mode: str | None = None, **options: Any) -> None:
        self.render_mode, self.options = render_mode, Options(**options)
        self.metadata = {**self.metadata, "render_fps": FRAMES_A_SECOND[self.options.game]}
        self.episode = Episode(self.options, seed=0, agents=1)
        self.observer = make_observation(
            self.options.observation, self.episode.players[0], self.options.radius
        )
        self.action_space = spaces.Discrete(len(ACTIONS[self.options.game]))
        self.observation_space = self.observer.space

    @property
    def game(self) -> Game:
        return self.episode.game

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Any, dict[str, Any]]:
        super().reset(seed=seed)
        game_seed = self.options.choose_seed(self.np_random, options)
        self.episode = Episode(self.options, game_seed, agents=1)
        return self.observer.of(self.episode.players[0]), self.episode.info()

    def step(self, action: Any) -> tuple[Any, float, bool, bool, dict[str, Any]]:
        episode = self.episode
        episode.step(episode.controls(0, action))
        result = episode.result(0)
        return (self.observer.of(episode.players[0]), *result)

    def render(self) -> Any:
        return self.episode.render(self.render_mode)

    def save_replay(self, path: str | Path) -> None:
        """Writes the episode so far, for `prospector watch`."""
        Path(path).write_text(self.game.replay())
