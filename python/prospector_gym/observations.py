"""The four ways in which a -v1 environment can show a game to an agent."""
from abc import ABC, abstractmethod
from typing import Any

import numpy as np
from gymnasium import spaces

from .game import FIGURES
from .players import Grid, Place, Player


def figures_space() -> spaces.Box:
    return spaces.Box(-(1 << 30), 1 << 30, (FIGURES,), np.int32)


class Window:
    """Cuts the cells round a place out of a grid, as if the grid went on beyond its edges."""

    def __init__(self, player: Player, columns: int, rows: int) -> None:
        shape, outside = player.game.shape, list(player.CELLS).index(player.OUTSIDE)
        self.columns, self.rows = columns, rows
        self.padded = np.full((shape.rows + rows, shape.columns + columns), outside, np.uint8)
        top, left = rows // 2, columns // 2
        self.inside = np.s_[top : top + shape.rows, left : left + shape.columns]

    def around(self, grid: Grid, place: Place) -> Grid:
        self.padded[self.inside] = grid
        return self.padded[place[1] : place[1] + self.rows, place[0] : place[0] + self.columns]


class Observation(ABC):
    space: spaces.Space[Any]

    @abstractmethod
    def of(self, player: Player) -> Any:
        """A member of `space`."""


class WholeGrid(Observation):
    def __init__(self, player: Player) -> None:
        shape = player.game.shape
        grid = spaces.Box(0, len(player.CELLS) - 1, (shape.rows, shape.columns), np.uint8)
        self.space = spaces.Dict(grid=grid, figures=figures_space())

    def of(self, player: Player) -> Any:
        grid, figures = player.look()
        return {"grid": grid, "figures": figures}


class Planes(Observation):
    def __init__(self, player: Player, radius: int) -> None:
        side, count = 2 * radius + 1, len(player.CELLS) - 1  # the player is always in the middle
        self.window = Window(player, side, side)
        self.values = np.arange(count, dtype=np.uint8).reshape(count, 1, 1)
        self.space = spaces.Dict(
            planes=spaces.Box(0, 1, (count, side, side), np.uint8),
            direction=spaces.Box(-1, 1, (2,), np.float32),
            distance=spaces.Box(0, 1 << 14, (1,), np.float32),
            figures=figures_space(),
        )

    def of(self, player: Player) -> Any:
        grid, figures = player.look()
        place, goal = player.position(grid, figures), player.goal(grid, figures)
        across, down = goal[0] - place[0], goal[1] - place[1]
        distance = abs(across) + abs(down)
        return {
            "planes": (self.window.around(grid, place) == self.values).view(np.uint8),
            "direction": np.array([across / (distance or 1), down / (distance or 1)], np.float32),
            "distance": np.array([distance], np.float32),
            "figures": figures,
        }


class Pixels(Observation):
    def __init__(self, player: Player) -> None:
        shape = player.game.shape
        self.space = spaces.Box(0, 255, (shape.pixel_rows, shape.pixel_columns, 3), np.uint8)

    def of(self, player: Player) -> Any:
        return player.game.pixels(player.seat)


class SmallPixels(Observation):
    """A square of one colour for each cell, with the player in the middle."""

    def __init__(self, player: Player) -> None:
        columns, rows, self.scale = player.SMALL_VIEW
        self.window = Window(player, columns, rows)
        colours = [list(colour.to_bytes(3, "big")) for colour in player.CELLS.values()]
        self.pixel_rows = np.tile(np.array(colours, np.uint8), self.scale)
        self.shape = (rows * self.scale, columns * self.scale, 3)
        self.space = spaces.Box(0, 255, self.shape, np.uint8)

    def of(self, player: Player) -> Any:
        grid, figures = player.look()
        cells = self.window.around(grid, player.position(grid, figures))
        cells[cells.shape[0] // 2, cells.shape[1] // 2] = len(player.CELLS) - 1
        return self.pixel_rows.take(cells, axis=0).repeat(self.scale, axis=0).reshape(self.shape)


def make_observation(name: str, player: Player, radius: int | None) -> Observation:
    if name == "grid":
        return WholeGrid(player)
    if name == "planes":
        return Planes(player, radius or player.RADIUS)
    if name == "pixels":
        return Pixels(player)
    if name == "small-pixels":
        return SmallPixels(player)
    raise ValueError(f"an observation is grid, planes, pixels or small-pixels, not {name!r}")
