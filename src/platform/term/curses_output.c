/* Sends the cells that have changed to the terminal, through curses or as ANSI sequences. */
#include "platform/term/curses_output.h"

#include "base/numbers.h"
#include "gfx/ansi.h"
#include "platform/term/kitty_output.h"
#include "platform/term/pairs.h"
#include "platform/term/scroll.h"
#include "platform/term/sixel_output.h"

#include <curses.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

/* Synchronised output: where the terminal has it, what lies between appears all at once. */
#define BEGIN_PICTURE "\033[?2026h"
#define END_PICTURE "\033[?2026l"

enum {
    WIDEST = 1000,
    TALLEST = 400,
    BIG_PICTURE = 900 /* In bytes: more than fits in one packet with SSH's overhead. */
};

static struct {
    SCREEN *curses;
    FILE *input;
    Canvas shown;
    AnsiWriter ansi; /* Draws in place of curses where it can: see draws_by_ansi. */
    bool by_ansi;
    GraphicsProtocol protocol;
    SixelOutput sixel;
    bool must_clear;
    Text bytes, last_write;
    /* The terminal understands ANSI control sequences. */
    bool takes_sequences;
    bool is_like_xterm;   /* It also has all that `ansi` uses to scroll. */
    bool has_utf8_locale; /* Without one, curses cannot write UTF-8, but `ansi` still can. */
} screen;

bool window_size(int *rows, int *columns)
{
    struct winsize size = {0};
    ioctl(STDOUT_FILENO, TIOCGWINSZ, &size);
    *rows = min_int(size.ws_row, TALLEST);
    *columns = min_int(size.ws_col, WIDEST);
    return *rows > 0 && *columns > 0;
}

/* Curses takes the size from the environment when it starts, and again after each endwin. What was
 * there may be stale, or absurdly large. */
static void set_size_variable(const char *variable, int size)
{
    char digits[16];
    snprintf(digits, sizeof digits, "%d", size);
    setenv(variable, digits, true);
}

static void take_window_size(void)
{
    int rows, columns;
    if (!window_size(&rows, &columns))
        return;
    set_size_variable("LINES", rows);
    set_size_variable("COLUMNS", columns);
    resize_term(rows, columns);
}

bool curses_open(const Terminfo *entry, int input, Problem *problem)
{
    int rows, columns;
    bool known = window_size(&rows, &columns);
    set_size_variable("LINES", known ? rows : 24);
    set_size_variable("COLUMNS", known ? columns : 80);
    screen.input = input == STDIN_FILENO ? stdin : fdopen(input, "r");
    screen.curses = newterm(entry->name, stdout, screen.input);
    if (!screen.curses)
        return problem_set(problem, "curses cannot start on a terminal of type '%.40s'",
                           entry->name);
    terminfo_forget_repeat();
    screen.has_utf8_locale = entry->can_utf8;
    screen.takes_sequences = strncmp(terminfo_string("cup"), "\033[", 2) == 0;
    screen.is_like_xterm = !entry->direct && tigetflag("bce") > 0 && tigetflag("xenl") > 0 &&
                           strcmp(terminfo_string("ich"), "\033[%p1%d@") == 0;

    cbreak();
    noecho();
    nonl();
    typeahead(-1);
    leaveok(stdscr, TRUE);

    idcok(stdscr, FALSE);

    /* Until endwin has been called once, curses makes a write for every cursor movement. */
    refresh();
    endwin();
    curses_return();
    return true;
}

bool curses_can_show_utf8(void)
{
    return screen.has_utf8_locale || screen.takes_sequences;
}

static void forget_picture(void)
{
    memset(screen.shown.cells, 0,
           (size_t)screen.shown.width * (size_t)screen.shown.height * sizeof(Cell));
    screen.shown.scrolling = (Rect){0};
}

/* Colours start here because, before the first endwin, starting them resets the user's palette. */
void curses_restyle(const Canvas *canvas, const Terminfo *entry, GraphicsProtocol protocol)
{
    pairs_start(&canvas->display, entry->direct);
    screen.must_clear |= protocol != screen.protocol;
    screen.protocol = protocol;
}

static void send_text(Text *text)
{
    curses_send(text_string(text));
    text_cut(text, 0);
}

/* Removes what was drawn without curses, so that the terminal is as curses expects it. */
static void undo_our_own_drawing(void)
{
    kitty_forget(&screen.bytes);
    sixel_forget(&screen.sixel);
    text_add_string(&screen.bytes, screen.ansi.shown.cells ? "\033[m" : "");
    ansi_forget(&screen.ansi);
    send_text(&screen.bytes);
}

void curses_leave(void)
{
    undo_our_own_drawing();
    endwin();
}

void curses_return(void)
{
    take_window_size(); /* This comes first, as curses sets the scrolling region by it. */
    erase();
    refresh();
    curs_set(0);
}

void curses_close(void)
{
    if (!isendwin())
        endwin();
    delscreen(screen.curses);
    canvas_free(&screen.shown);
    text_free(&screen.bytes);
    text_free(&screen.last_write);
}

void curses_fit(Canvas *canvas)
{
    take_window_size();
    canvas_resize(canvas, COLS, LINES);
    canvas_resize(&screen.shown, COLS, LINES);
    screen.must_clear = true;
}

/* Returns false if the colour pairs ran out. */
static bool copy_changes(const Canvas *canvas)
{
    for (int y = 0; y < canvas->height; y++)
        for (int x = 0; x < canvas->width; x++) {
            Cell cell = *canvas_cell(canvas, x, y);
            if (cell_equals(cell, *canvas_cell(&screen.shown, x, y)))
                continue;
            cchar_t character;
            if (!pairs_character(cell, &character))
                return false;
            mvadd_wchnstr(y, x, &character, 1);
            *canvas_cell(&screen.shown, x, y) = cell;
        }
    return true;
}

static void show_by_curses(const Canvas *canvas, Text *shifts)
{
    if (shifts->length > 0) {
        text_write(shifts, STDOUT_FILENO);
        mvcur(-1, -1, 0, 0); /* The shifts have moved the cursor without curses knowing. */
        fflush(stdout);      /* mvcur writes through stdio, and a refresh does not. */
    }
    if (!copy_changes(canvas)) {
        pairs_forget();
        forget_picture();
        clearok(curscr, TRUE);
        copy_changes(canvas);
    }
    canvas_take_scrolling(&screen.shown, canvas);
    canvas_place_cursor(&screen.shown, canvas->has_cursor ? canvas->cursor_x : -1,
                        canvas->cursor_y);
    leaveok(stdscr, !canvas->has_cursor);
    if (canvas->has_cursor)
        move(canvas->cursor_y, canvas->cursor_x);
    refresh();
}

static void start_afresh(bool by_ansi)
{
    undo_our_own_drawing();
    forget_picture();
    clearok(curscr, TRUE);
    if (by_ansi) {
        erase();
        refresh();
    }
    screen.by_ansi = by_ansi;
    screen.must_clear = false;
}

static bool has_cursor_moved(const Canvas *canvas)
{
    const Canvas *shown = &screen.shown;
    return canvas->has_cursor && (!shown->has_cursor || shown->cursor_x != canvas->cursor_x ||
                                  shown->cursor_y != canvas->cursor_y);
}

/* Curses takes several writes and over twice the work for a picture, and sends both colours
 * whenever one changes. So it draws only where the terminal's own description is needed. */
static bool draws_by_ansi(const Canvas *canvas)
{
    const DisplayMode *display = &canvas->display;
    if (!screen.takes_sequences)
        return false;
    if (display->true_colour || canvas->sprite_layer || (display->utf8 && !screen.has_utf8_locale))
        return true;
    return display->colours == 256 && (screen.is_like_xterm || display->slow_link);
}

bool curses_prepare(const Canvas *canvas)
{
    bool by_ansi = draws_by_ansi(canvas);
    if (screen.must_clear || by_ansi != screen.by_ansi)
        start_afresh(by_ansi);
    if (!by_ansi)
        return has_cursor_moved(canvas) ||
               memcmp(canvas->cells, screen.shown.cells,
                      (size_t)canvas->width * (size_t)canvas->height * sizeof(Cell)) != 0;
    ansi_update(&screen.ansi, canvas, &screen.bytes);
    size_t text_length = screen.bytes.length;
    if (screen.protocol == PROTOCOL_KITTY)
        kitty_update(canvas, &screen.bytes);
    else if (screen.protocol == PROTOCOL_SIXEL)
        sixel_update(&screen.sixel, canvas, &screen.bytes);
    if (screen.bytes.length > text_length)
        screen.ansi.x = -1;
    ansi_place_cursor(&screen.ansi, canvas, &screen.bytes);
    return screen.bytes.length > 0;
}

int curses_show(const Canvas *canvas, const char *ending)
{
    int size = screen.by_ansi ? (int)screen.bytes.length
                              : scroll_rows(canvas, &screen.shown, &screen.bytes);
    bool is_synchronised = size > BIG_PICTURE || canvas->has_bitmap;
    /* Each write wakes the terminal or sshd, so as much as possible goes in one. */
    Text *out = &screen.last_write;
    text_add_string(out, is_synchronised ? BEGIN_PICTURE : "");
    if (screen.by_ansi) {
        text_add(out, screen.bytes.data, screen.bytes.length);
    } else {
        send_text(out);
        show_by_curses(canvas, &screen.bytes);
    }
    text_cut(&screen.bytes, 0);
    text_add_string(out, is_synchronised ? END_PICTURE : "");
    text_add_string(out, ending);
    send_text(out);
    return size;
}

void curses_beep(void)
{
    beep();
}

bool curses_takes_sequences(void)
{
    return screen.takes_sequences;
}

bool curses_send(const char *sequence)
{
    size_t length = strlen(sequence);
    return screen.takes_sequences && write_all(STDOUT_FILENO, sequence, length) == length;
}

void curses_restore_sequence(Text *out)
{
    terminfo_expand(terminfo_string("sgr0"), out);
    terminfo_expand(terminfo_string("cnorm"), out);
    terminfo_expand(terminfo_string("rmcup"), out);
}
