"""One episode of a -v1 environment, for one agent or for several."""
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from .controls import ACTIONS, check_frames
from .game import Game
from .players import PLAYERS

RENDER_MODES = ["rgb_array", "ansi"]


@dataclass(frozen=True)
class Options:
    """README.md describes these."""

    game: str = "pete"
    settings: str = ""
    observation: str = "grid"
    radius: int | None = None
    frames: int = 1
    max_frames: int | None = None
    one_mine: bool = True
    game_seeds: Sequence[int] | None = None
    bots: str = "marmot"

    def __post_init__(self) -> None:
        check_frames(self.frames)
        for name, value in ("radius", self.radius), ("max_frames", self.max_frames):
            if value is not None and value < 1:
                raise ValueError(f"{name} must be at least 1, not {value}")
        if self.game_seeds is not None and not self.game_seeds:
            raise ValueError("game_seeds is empty")

    def choose_seed(self, rng: np.random.Generator, reset_options: dict[str, Any] | None) -> int:
        if reset_options and "game_seed" in reset_options:
            return int(reset_options["game_seed"])
        if self.game_seeds is None:
            return int(rng.integers(1 << 63))
        return int(self.game_seeds[int(rng.integers(len(self.game_seeds)))])


class Episode:
    """The agents have the first seats, or all seats if `agents` is None. Bots have the rest."""

    def __init__(self, options: Options, seed: int, agents: int | None) -> None:
        kind = PLAYERS[options.game]
        self.options, self.seed = options, seed
        usual = kind.usual_settings(options.settings)
        self.game = Game(f"game {options.game}; seed {seed}; {usual}\n{options.settings}")
        seats = self.game.shape.seats
        self.players = [kind(self.game, seat, options.one_mine) for seat in range(agents or seats)]
        for seat in range(len(self.players), seats):
            self.game.seat_bot(seat, options.bots)
        self.status = self.game.step(0, 0)
        self.paid = [player.earned(self.status) for player in self.players]
        self.last_frame = self.game.frame() + (options.max_frames or kind.MAX_FRAMES)

    def controls(self, seat: int, action: Any) -> int:
        actions = ACTIONS[self.options.game]
        if not 0 <= action < len(actions):
            raise ValueError(f"an action is from 0 to {len(actions) - 1}, not {action}")
        return actions[int(action)] << 8 * seat

    def step(self, controls: int) -> None:
        self.status = self.game.step(controls, self.options.frames)

    def result(self, seat: int) -> tuple[float, bool, bool, dict[str, Any]]:
        """The last step's reward, terminated, truncated and info. Call it once for each step."""
        player, info = self.players[seat], self.info()
        before, self.paid[seat] = self.paid[seat], player.earned(self.status)
        outcome = player.outcome(self.status)
        is_late = outcome is None and self.game.frame() >= self.last_frame
        if outcome or is_late:
            info["outcome"] = outcome or "timeout"
        return float(self.paid[seat] - before), outcome is not None, is_late, info

    def info(self) -> dict[str, Any]:
        return {"game_seed": self.seed}

    def render(self, mode: str | None) -> Any:
        if mode == "ansi":
            return self.game.screen()
        return self.game.pixels() if mode else None
