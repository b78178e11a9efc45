"""Tunneler with an agent in every seat, in the form of PettingZoo's parallel API."""
from pathlib import Path
from typing import Any

import numpy as np
from gymnasium import spaces

from .controls import ACTIONS, FRAMES_A_SECOND
from .episode import RENDER_MODES, Episode, Options
from .observations import make_observation

ByAgent = dict[str, Any]


class TunnelerParallelEnv:
    metadata = {
        "name": "prospector_tunneler_v1",
        "render_modes": RENDER_MODES,
        "render_fps": FRAMES_A_SECOND["tunneler"],
    }

    def __init__(self, render_mode: str | None = None, **options: Any) -> None:
        self.render_mode, self.options = render_mode, Options(game="tunneler", **options)
        self.rng = np.random.default_rng()
        self.episode = Episode(self.options, seed=0, agents=None)
        self.possible_agents = [f"tank_{player.seat}" for player in self.episode.players]
        self.agents: list[str] = []
        self.observers = {
            agent: make_observation(self.options.observation, player, self.options.radius)
            for agent, player in zip(self.possible_agents, self.episode.players)
        }
        self.observation_spaces = {agent: each.space for agent, each in self.observers.items()}
        self.action_spaces: dict[str, spaces.Space[Any]] = {
            agent: spaces.Discrete(len(ACTIONS["tunneler"])) for agent in self.possible_agents
        }

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    @property
    def num_agents(self) -> int:
        return len(self.agents)

    @property
    def max_num_agents(self) -> int:
        return len(self.possible_agents)

    @property
    def unwrapped(self) -> "TunnelerParallelEnv":
        return self

    def seat_of(self, agent: str) -> int:
        if agent not in self.possible_agents:
            raise ValueError(f"the agents are {', '.join(self.possible_agents)}, not {agent!r}")
        return self.possible_agents.index(agent)

    def observe(self) -> ByAgent:
        return {
            agent: self.observers[agent].of(self.episode.players[self.seat_of(agent)])
            for agent in self.agents
        }

    def reset(
        self, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[ByAgent, ByAgent]:
        if seed is not None:
            self.rng = np.random.default_rng(seed)
        game_seed = self.options.choose_seed(self.rng, options)
        self.episode = Episode(self.options, game_seed, agents=None)
        self.agents = list(self.possible_agents)
        return self.observe(), {agent: self.episode.info() for agent in self.agents}

    def step(self, actions: ByAgent) -> tuple[ByAgent, ByAgent, ByAgent, ByAgent, ByAgent]:
        """An agent that is given no action holds no controls."""
        episode = self.episode
        episode.step(sum(episode.controls(self.seat_of(a), each) for a, each in actions.items()))
        results = {agent: episode.result(self.seat_of(agent)) for agent in self.agents}
        rewards, terminated, truncated, infos = (
            {agent: result[part] for agent, result in results.items()} for part in range(4)
        )
        seen = self.observe()
        self.agents = [agent for agent in self.agents if "outcome" not in results[agent][3]]
        return seen, rewards, terminated, truncated, infos

    def render(self) -> Any:
        return self.episode.render(self.render_mode)

    def close(self) -> None:
        """There is nothing to release, but the API has this call."""

    def save_replay(self, path: str | Path) -> None:
        """Writes the episode so far, for `prospector watch`."""
        Path(path).write_text(self.episode.game.replay())
