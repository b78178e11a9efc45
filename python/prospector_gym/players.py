"""What the -v1 environments know of each game: a player's view, reward and outcome."""
from abc import ABC, abstractmethod
from typing import ClassVar

import numpy as np
from numpy.typing import NDArray

from .game import CLEARED, OVER, PLAYING, Game

Grid = NDArray[np.uint8]
Figures = NDArray[np.int32]
Place = tuple[int, int]  # a column and a row


def nearest(wanted: NDArray[np.bool_], start: Place) -> Place | None:
    """The true cell that is the fewest straight steps away."""
    places = [divmod(index, wanted.shape[1])[::-1] for index in np.flatnonzero(wanted).tolist()]
    return min(places, key=lambda at: abs(at[0] - start[0]) + abs(at[1] - start[1]), default=None)


class Player(ABC):
    """One seat in one episode."""

    # The name and colour of each value that a cell of the grid can hold. The last is the player.
    CELLS: ClassVar[dict[str, int]]
    OUTSIDE: ClassVar[str]  # what the cells beyond the grid's edges count as
    RADIUS: ClassVar[int]  # the cells that the planes show on each side of the player
    SMALL_VIEW: ClassVar[tuple[int, int, int]]  # columns, rows, and pixels to a side of a cell
    MAX_FRAMES: ClassVar[int]

    def __init__(self, game: Game, seat: int, one_mine: bool) -> None:
        self.game, self.seat, self.one_mine = game, seat, one_mine

    @staticmethod
    def usual_settings(settings: str) -> str:
        return ""

    @abstractmethod
    def look(self) -> tuple[Grid, Figures]:
        """The cells as indexes of CELLS, and the library's figures."""

    def position(self, grid: Grid, figures: Figures) -> Place:
        return int(figures[0]), int(figures[1])

    @abstractmethod
    def goal(self, grid: Grid, figures: Figures) -> Place:
        """The place that the player most likely wants next."""

    @abstractmethod
    def earned(self, status: int) -> int:
        """The total reward so far. It is called once after each step."""

    @abstractmethod
    def outcome(self, status: int) -> str | None:
        """How the episode has ended, if it has."""


class Pete(Player):
    CELLS = {
        "wall": 0x303030,
        "earth": 0x7A5230,
        "goodie": 0xFFD040,
        "ladder": 0x40E0C0,
        "debris": 0x808080,
        "tunnel": 0x000000,
        "stick": 0xFF8000,
        "explosion": 0xFFFFA0,
        "water": 0x2060FF,
        "face": 0xFF40FF,
        "creature": 0xFF2020,
        "x2": 0x40FF40,
        "player": 0xFFFFFF,
    }
    GOODIE, FACE, X2, PLAYER = 2, 9, 11, 12
    OUTSIDE, RADIUS, SMALL_VIEW, MAX_FRAMES = "wall", 7, (39, 23, 2), 30_000
    EXIT = (44, 3)
    CLEARING_REWARD = 1000

    def __init__(self, game: Game, seat: int, one_mine: bool) -> None:
        super().__init__(game, seat, one_mine)
        self.status, self.mines_cleared, self.x2_cells = PLAYING, 0, self.find_x2()

    def find_x2(self) -> list[Place]:
        """The library's grid has one value for all goodies, so the x2 is looked up by its kind."""
        places = [
            found["at"] for found in self.game.show("buried")["buried"] if found["kind"] == "x2"
        ]
        return [(column + across, row) for column, row in places for across in (0, 1)]

    def look(self) -> tuple[Grid, Figures]:
        grid, figures = self.game.observe()
        grid[figures[1], figures[0]] = self.PLAYER
        for column, row in self.x2_cells:
            if grid[row, column] == self.GOODIE:
                grid[row, column] = self.X2
        return grid, figures

    def goal(self, grid: Grid, figures: Figures) -> Place:
        goodies = (grid == self.GOODIE) | (grid == self.FACE) | (grid == self.X2)
        return nearest(goodies, self.position(grid, figures)) or self.EXIT

    def earned(self, status: int) -> int:
        if status != self.status:
            self.status, self.x2_cells = status, self.find_x2()
            self.mines_cleared += self.game.mine_ending() == CLEARED
        score = self.game.score() if status == PLAYING else self.game.score_with_bonus()
        return score + self.CLEARING_REWARD * self.mines_cleared

    def outcome(self, status: int) -> str | None:
        if status == PLAYING or (status != OVER and not self.one_mine):
            return None
        return "cleared" if self.game.mine_ending() == CLEARED else "died"


class Dan(Player):
    CELLS = {
        "surface": 0x30A030,
        "tunnel": 0x000000,
        "rock": 0x808080,
        "diamond": 0x60E0FF,
        "ladder": 0xFF8000,
        "hidden": 0x7A5230,
        "player": 0xFFFFFF,
    }
    DIAMOND, PLAYER = 3, 6
    OUTSIDE, RADIUS, SMALL_VIEW, MAX_FRAMES = "rock", 7, (21, 11, 4), 1000
    EXIT = (19, 0)
    CLEARING_REWARD = 20

    @staticmethod
    def usual_settings(settings: str) -> str:
        return "" if "levels" in settings.lower() else "levels 5"

    def look(self) -> tuple[Grid, Figures]:
        return self.game.observe()

    def goal(self, grid: Grid, figures: Figures) -> Place:
        return nearest(grid == self.DIAMOND, self.position(grid, figures)) or self.EXIT

    def earned(self, status: int) -> int:
        return self.game.score() + (self.CLEARING_REWARD if status == OVER else 0)

    def outcome(self, status: int) -> str | None:
        if status == OVER:
            return "cleared"
        return "stuck" if self.game.show("stuck")["stuck"] else None


class Tunneler(Player):
    CELLS = {
        "tunnel": 0x000000,
        "dirt": 0x7A5230,
        "rock": 0x808080,
        "shot": 0xFFD040,
        "static": 0x404060,
        "enemy": 0xFF2020,
        "ally": 0x40FF40,
        "enemy base": 0xA02060,
        "friendly base": 0x2060FF,
        "player": 0xFFFFFF,
    }
    ENEMY, ALLY, ENEMY_BASE, FRIENDLY_BASE, PLAYER = 5, 6, 7, 8, 9
    OUTSIDE, RADIUS, SMALL_VIEW, MAX_FRAMES = "static", 35, (75, 71, 1), 10_920
    HIT_REWARD, KILL_REWARD, WINNING_REWARD = 1, 10, 100

    def __init__(self, game: Game, seat: int, one_mine: bool) -> None:
        super().__init__(game, seat, one_mine)
        teams = [tank.get("team", ~index) for index, tank in enumerate(game.show("tanks")["tanks"])]
        self.side = [other for other, team in enumerate(teams) if team == teams[seat]]
        # The library numbers tanks and bases by seat. Sides let one policy play any seat.
        tanks = [self.ALLY if other in self.side else self.ENEMY for other in range(8)]
        bases = [self.FRIENDLY_BASE if tank == self.ALLY else self.ENEMY_BASE for tank in tanks]
        tanks[seat] = self.PLAYER
        self.cell_of = np.array([*range(self.ENEMY), *tanks, *bases], np.uint8)

    def look(self) -> tuple[Grid, Figures]:
        grid, figures = self.game.observe(self.seat)
        return self.cell_of.take(grid), figures

    def position(self, grid: Grid, figures: Figures) -> Place:
        return grid.shape[1] // 2, grid.shape[0] // 2

    def goal(self, grid: Grid, figures: Figures) -> Place:
        column, row = self.position(grid, figures)
        home = (column + int(figures[5]), row + int(figures[6]))
        return nearest(grid == self.ENEMY, (column, row)) or home

    def has_won(self, status: int) -> bool:
        return status == OVER and (self.game.show("winner")["winner"] or 0) - 1 in self.side

    def earned(self, status: int) -> int:
        tank = self.game.show("tanks")["tanks"][self.seat]
        fighting: int = self.HIT_REWARD * tank["hits"] + self.KILL_REWARD * tank["kills"]
        return fighting + (self.WINNING_REWARD if self.has_won(status) else 0)

    def outcome(self, status: int) -> str | None:
        if status == OVER:
            return "won" if self.has_won(status) else "lost"
        tanks = self.game.show("tanks")["tanks"]
        is_out = not any(tanks[seat]["lives"] or tanks[seat]["alive"] for seat in self.side)
        return "lost" if is_out else None


PLAYERS: dict[str, type[Player]] = {"pete": Pete, "dan": Dan, "tunneler": Tunneler}
