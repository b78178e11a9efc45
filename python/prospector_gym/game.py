"""libprospector through ctypes. PROSPECTOR_LIBRARY names its file, if it is not installed."""
import ctypes as c
import os

import numpy as np
from numpy.typing import NDArray

NO_MEMORY, PLAYING, BETWEEN, OVER = -1, 0, 1, 2
FIGURES = 8


class Shape(c.Structure):
    _fields_ = [
        *((name, c.c_int) for name in ("seats", "rows", "columns", "pixel_rows", "pixel_columns")),
        ("legend", c.c_char_p),
        ("figures", c.c_char_p),
    ]


def load() -> c.CDLL:
    library = c.CDLL(os.environ.get("PROSPECTOR_LIBRARY", "libprospector.so.1"))
    pointer = c.c_void_p
    signatures: dict[str, tuple[type | None, list[type]]] = {
        "create": (pointer, [c.c_char_p, c.c_char_p, c.c_size_t]),
        "copy": (pointer, [pointer]),
        "destroy": (None, [pointer]),
        "describe": (Shape, [pointer]),
        "seat_bot": (c.c_int, [pointer, c.c_int, c.c_char_p]),
        "step": (c.c_int, [pointer, c.c_uint64, c.c_int]),
        "score": (c.c_int64, [pointer, c.c_int]),
        "hash": (c.c_uint64, [pointer]),
        "observe": (None, [pointer, c.c_int, pointer, pointer]),
        "pixels": (c.c_int, [pointer, c.c_int, pointer]),
        "replay": (c.c_char_p, [pointer]),
        "step_many": (None, [pointer, c.c_size_t, pointer, c.c_int, *4 * [pointer]]),
    }
    for name, (result, arguments) in signatures.items():
        function = getattr(library, f"prospector_{name}")
        function.restype, function.argtypes = result, arguments
    return library


LIBRARY = load()


class Game:
    """One game, from the text of a replay."""

    def __init__(self, replay: str) -> None:
        reason = c.create_string_buffer(512)
        self.handle: int | None = LIBRARY.prospector_create(replay.encode(), reason, len(reason))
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
