"""libprospector, through ctypes. The manual page libprospector(3) describes each call."""
import ctypes as c
import importlib.util
import json
import os
from typing import Any

import numpy as np
from numpy.typing import NDArray

NO_MEMORY, PLAYING, BETWEEN, OVER = -1, 0, 1, 2
NOT_ENDED, DIED, CLEARED = 0, 1, 2
FIGURES = 8


class Shape(c.Structure):
    _fields_ = [
        *((name, c.c_int) for name in ("seats", "rows", "columns", "pixel_rows", "pixel_columns")),
        ("legend", c.c_char_p),
        ("figures", c.c_char_p),
    ]


def library_path() -> str:
    """A package that pip has built has the library inside it. A checkout uses the system's."""
    built_in = importlib.util.find_spec(f"{__package__}._library")
    usual = built_in.origin if built_in and built_in.origin else "libprospector.so.1"
    return os.environ.get("PROSPECTOR_LIBRARY", usual)


def load() -> c.CDLL:
    library = c.CDLL(library_path())
    pointer = c.c_void_p
    signatures: dict[str, tuple[type | None, list[type]]] = {
        "create": (pointer, [c.c_char_p, c.c_char_p, c.c_size_t]),
        "resume": (pointer, [c.c_char_p, c.c_char_p, c.c_size_t]),
        "copy": (pointer, [pointer]),
        "destroy": (None, [pointer]),
        "describe": (Shape, [pointer]),
        "seat_bot": (c.c_int, [pointer, c.c_int, c.c_char_p]),
        "step": (c.c_int, [pointer, c.c_uint64, c.c_int]),
        "score": (c.c_int64, [pointer, c.c_int]),
        "mine_ending": (c.c_int, [pointer]),
        "frame": (c.c_uint64, [pointer]),
        "hash": (c.c_uint64, [pointer]),
        "observe": (None, [pointer, c.c_int, pointer, pointer]),
        "pixels": (c.c_int, [pointer, c.c_int, pointer]),
        "screen": (c.c_char_p, [pointer, c.c_int]),
        "show": (c.c_char_p, [pointer, c.c_char_p, c.c_char_p, c.c_size_t]),
        "replay": (c.c_char_p, [pointer]),
        "step_many": (None, [pointer, c.c_size_t, pointer, c.c_int, *4 * [pointer]]),
    }
    for name, (result, arguments) in signatures.items():
        function = getattr(library, f"prospector_{name}")
        function.restype, function.argtypes = result, arguments
    return library


LIBRARY = load()


class Game:
    """One game, from the text of a replay. It can be copied and pickled, with its bots."""

    def __init__(self, replay: str, resume_bots: bool = False) -> None:
        reason = c.create_string_buffer(512)
        create = LIBRARY.prospector_resume if resume_bots else LIBRARY.prospector_create
        self.handle: int | None = create(replay.encode(), reason, len(reason))
        if not self.handle:
            raise ValueError(reason.value.decode(errors="replace"))
        self.shape: Shape = LIBRARY.prospector_describe(self.handle)
        self.destroy = LIBRARY.prospector_destroy  # the module may be gone before this is

    def __del__(self) -> None:
        if getattr(self, "handle", None):
            self.destroy(self.handle)

    def copy(self) -> "Game":
        twin = Game.__new__(Game)
        twin.__dict__.update(self.__dict__, handle=LIBRARY.prospector_copy(self.handle))
        if not twin.handle:
            raise MemoryError
        return twin

    __copy__ = copy

    def __deepcopy__(self, memo: object) -> "Game":
        return self.copy()

    def __reduce__(self) -> tuple[type["Game"], tuple[str, bool]]:
        return Game, (self.replay(), True)

    def seat_bot(self, seat: int, name: str) -> None:
        if LIBRARY.prospector_seat_bot(self.handle, seat, name.encode()) != 0:
            raise ValueError(f"there is no bot {name!r} for seat {seat}")

    def step(self, controls: int, frames: int = 1) -> int:
        status: int = LIBRARY.prospector_step(self.handle, controls, frames)
        if status == NO_MEMORY:
            raise MemoryError
        return status

    def score(self, seat: int = 0) -> int:
        return int(LIBRARY.prospector_score(self.handle, seat))

    def mine_ending(self) -> int:
        return int(LIBRARY.prospector_mine_ending(self.handle))

    def score_with_bonus(self) -> int:
        """The score, with any points that the pause after a cleared mine is still to pay."""
        if self.mine_ending() != CLEARED:
            return self.score()
        ahead = self.copy()
        ahead.step(0, 1 << 20)  # this stops when the pause ends
        return ahead.score()

    def frame(self) -> int:
        return int(LIBRARY.prospector_frame(self.handle))

    def show(self, keys: str = "") -> dict[str, Any]:
        """The state, as `show` prints it in a replay. It includes what a player cannot see."""
        reason = c.create_string_buffer(512)
        line = LIBRARY.prospector_show(self.handle, keys.encode(), reason, len(reason))
        if line is None:
            raise ValueError(reason.value.decode(errors="replace"))
        return dict(json.loads(line))

    def screen(self, seat: int = 0) -> str:
        text: bytes | None = LIBRARY.prospector_screen(self.handle, seat)
        if text is None:
            raise ValueError(f"cannot draw seat {seat}")
        return text.decode()

    def hash(self) -> int:
        return int(LIBRARY.prospector_hash(self.handle))

    def observe(self, seat: int = 0) -> tuple[NDArray[np.uint8], NDArray[np.int32]]:
        grid = np.zeros((self.shape.rows, self.shape.columns), np.uint8)
        figures = np.zeros(FIGURES, np.int32)
        LIBRARY.prospector_observe(self.handle, seat, grid.ctypes.data, figures.ctypes.data)
        return grid, figures

    def pixels(self, seat: int = 0) -> NDArray[np.uint8]:
        pixels = np.empty((self.shape.pixel_rows, self.shape.pixel_columns, 3), np.uint8)
        if LIBRARY.prospector_pixels(self.handle, seat, pixels.ctypes.data) != 0:
            raise MemoryError
        return pixels

    def replay(self) -> str:
        text: bytes | None = LIBRARY.prospector_replay(self.handle)
        if text is None:
            raise MemoryError
        return text.decode()
