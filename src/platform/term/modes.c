/* Sets the terminal's modes, asks what it can do, and keeps its replies. */
#include "platform/term/modes.h"

#include "platform/term/curses_output.h"

#include <signal.h>

/* On the alternate screen the wheel sends arrows unless mode 1007 is off. It is asked about first,
 * because some terminals take the sequence that restores a saved mode for a scrolling region. */
#define MODES_ON "\033[?1004h\033[?2004h\033[?1007$p\033[?1007l"
#define MODES_OFF "\033[?1004l\033[?2004l"
#define WHEEL_BACK_ON "\033[?1007h"
/* These ask for clicks, for drags, and for reports in decimal, which reach any column. */
#define MOUSE_ON "\033[?1000h\033[?1002h\033[?1006h"
#define MOUSE_OFF "\033[?1006l\033[?1002l\033[?1000l"
#define ASK_KITTY "\033[?u"
#define KITTY_ON "\033[>31u"
#define KITTY_OFF "\033[<u"
/* tmux takes the graphics query for a new title, and cannot be recognised from the far side of SSH.
 * So the title is saved before the query, and restored after it. */
#define ASK_GRAPHICS "\033[22;2t\033_Gi=1,a=q,s=1,v=1,f=24;AAAA\033\\\033[23;2t"
#define ASK_SIZES "\033[16t\033[14t"
#define SIXEL_COLOURS_256 "\033[?1;3;256S"
#define SIXEL_COLOURS_USUAL "\033[?1;2;0S"
/* These two glyphs have ambiguous width, and take more than two cells where UTF-8 is not read. */
#define TRY_GLYPHS "\033[H°▄\033[6n\033[H\033[K"

enum { COLUMN_IF_GLYPHS_FIT = 3, MODE_WAS_OFF = 2 };
enum { KITTY_ESCAPE_CODES = 1, KITTY_EVENTS = 2, KITTY_ALL_KEYS = 8 };

static volatile sig_atomic_t kitty_is_on; /* It is set just before the mode is turned on. */
static volatile sig_atomic_t mouse_is_on; /* It is cleared just after the mode is turned off. */
static volatile sig_atomic_t wheel_was_off;
static volatile sig_atomic_t sixel_is_prepared;
static bool glyphs_tried;
static Abilities abilities;

void modes_enter(bool try_glyphs)
{
    curses_send(MODES_ON ASK_KITTY);
    glyphs_tried = try_glyphs && curses_send(TRY_GLYPHS);
}

void modes_ask_graphics(void)
{
    curses_send(ASK_GRAPHICS);
}

void modes_ask_sizes(void)
{
    curses_send(ASK_SIZES);
}

void modes_prepare_sixel(void)
{
    if (sixel_is_prepared)
        return;
    sixel_is_prepared = true;
    curses_send(SIXEL_COLOURS_256);
}

void modes_set_mouse(bool on)
{
    if (on == mouse_is_on)
        return;
    mouse_is_on = true;
    curses_send(on ? MOUSE_ON : MOUSE_OFF);
    mouse_is_on = on;
}

void modes_leave(void)
{
    modes_set_mouse(false);
    curses_send(kitty_is_on ? KITTY_OFF MODES_OFF : MODES_OFF);
    curses_send(wheel_was_off ? "" : WHEEL_BACK_ON);
    curses_send(sixel_is_prepared ? SIXEL_COLOURS_USUAL : "");
    kitty_is_on = sixel_is_prepared = false;
}

static bool take_size(PixelSize *known, PixelSize reported)
{
    bool has_changed = known->width != reported.width || known->height != reported.height;
    *known = reported;
    return has_changed;
}

bool modes_take_reply(Decoded reply)
{
    if (reply.sent == SENT_CURSOR_REPLY && glyphs_tried) {
        glyphs_tried = false;
        abilities.glyphs = reply.number == COLUMN_IF_GLYPHS_FIT ? GLYPHS_FIT : GLYPHS_DO_NOT_FIT;
        return true;
    }
    if (reply.sent == SENT_GRAPHICS_OK) {
        abilities.kitty_graphics = true;
        return true;
    }
    if (reply.sent == SENT_DEVICE_REPLY && reply.number && !abilities.sixel) {
        abilities.sixel = true;
        return true;
    }
    if (reply.sent == SENT_CELL_SIZE)
        return take_size(&abilities.cell, reply.size);
    if (reply.sent == SENT_WINDOW_SIZE)
        return take_size(&abilities.window, reply.size);
    if (reply.sent == SENT_MODE_REPLY)
        wheel_was_off = reply.number == MODE_WAS_OFF;
    if (reply.sent != SENT_KITTY_REPLY)
        return false;
    /* A terminal that knows the query may not accept every flag, so it is asked again. */
    abilities.awaited = !kitty_is_on;
    if (!kitty_is_on) {
        /* Set this first, or a crash during the write would leave the mode on. */
        kitty_is_on = true;
        curses_send(KITTY_ON ASK_KITTY);
        return false;
    }
    abilities.has_releases = reply.number & KITTY_EVENTS;
    abilities.escape_is_sequence = reply.number & (KITTY_ESCAPE_CODES | KITTY_ALL_KEYS);
    abilities.enter_is_plain = abilities.has_releases && !(reply.number & KITTY_ALL_KEYS);
    return true;
}

Abilities modes_abilities(void)
{
    return abilities;
}
