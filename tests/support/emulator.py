"""Wraps the terminal emulator libvterm, so that tests can read a program's screen."""
import ctypes as c
import ctypes.util
import re


class Position(c.Structure):
    _fields_ = [("row", c.c_int), ("column", c.c_int)]


class Area(c.Structure):
    _fields_ = [(name, c.c_int) for name in ("top", "bottom", "left", "right")]


class Cell(c.Structure):
    _fields_ = [
        ("characters", c.c_uint32 * 6),
        ("width", c.c_char),
        ("attributes", c.c_uint32),
        ("ink", c.c_uint8 * 4),
        ("paper", c.c_uint8 * 4),
    ]


def load():
    for name in ("libvterm.so.0", ctypes.util.find_library("vterm")):
        try:
            library = c.CDLL(name or "libvterm")
        except OSError:
            continue
        library.vterm_new.restype = library.vterm_obtain_screen.restype = c.c_void_p
        return library
    return None


VTERM = load()
INDEXED = 1


def colour(raw):
    """A palette index, or None for the terminal's own colour."""
    return raw[1] if raw[0] == INDEXED else None


class Emulator:
    def __init__(self, columns, rows):
        self.columns, self.rows = columns, rows
        self.vterm = c.c_void_p(VTERM.vterm_new(rows, columns))
        VTERM.vterm_set_utf8(self.vterm, 1)
        self.screen = c.c_void_p(VTERM.vterm_obtain_screen(self.vterm))
        VTERM.vterm_screen_enable_altscreen(self.screen, 1)
        VTERM.vterm_screen_reset(self.screen, 1)
        self.partial = b""

    def feed(self, data):
        """Takes a program's output, and returns the terminal's replies."""
        data, self.partial = self.partial + data, b""
        while data and data[-1] >= 0x80 and len(self.partial) < 3:
            # libvterm garbles a character that is split between writes.
            if data[-3:].decode(errors="ignore")[-1:] > "\x7f" and data[-1] < 0xC0:
                break
            data, self.partial = data[:-1], data[-1:] + self.partial
        # It has room for only a few replies, so it is given one question at a time.
        return b"".join(self.write(piece) for piece in re.split(rb"(?<=\033\[c)", data))

    def write(self, data):
        VTERM.vterm_input_write(self.vterm, data, c.c_size_t(len(data)))
        replies = c.create_string_buffer(4096)
        length = VTERM.vterm_output_read(self.vterm, replies, c.c_size_t(4096))
        return replies.raw[:length]

    def resize(self, columns, rows):
        self.columns, self.rows = columns, rows
        VTERM.vterm_set_size(self.vterm, rows, columns)

    def cell(self, column, row):
        """(glyph, ink, paper); a blank has no ink."""
        cell = Cell()
        VTERM.vterm_screen_get_cell(self.screen, Position(row, column), c.byref(cell))
        glyph = chr(cell.characters[0] or 32)
        return glyph, None if glyph == " " else colour(cell.ink), colour(cell.paper)

    def cells(self, rows=None):
        rows = rows or range(self.rows)
        return [[self.cell(column, row) for column in range(self.columns)] for row in rows]

    def line(self, row):
        size = self.columns * 8
        text = c.create_string_buffer(size)
        area = Area(row, row + 1, 0, self.columns)
        length = VTERM.vterm_screen_get_text(self.screen, text, c.c_size_t(size), area)
        return text.raw[:length].decode(errors="replace")

    def text(self):
        return "\n".join(self.line(row) for row in range(self.rows))
