/* Allocates curses colour pairs. */
#include "platform/term/pairs.h"

#include "gfx/terminal_cell.h"

#include <limits.h>

enum { DIRECT_BASIC_COLOURS = 8 };

static struct {
    const DisplayMode *display;
    bool direct, started;
    /* Pairs are counted because alloc_pair, when it runs out, reuses one that may be on screen. */
    int count;
    int ink, paper, pair; /* The last pair used, which the next cell often wants too. */
} pairs;

void pairs_start(const DisplayMode *display, bool direct)
{
    pairs.display = display;
    pairs.direct = direct;
    if (display->colours > 0 && !pairs.started) {
        start_color();
        /* Curses goes back to pair 0 after each picture, and default colours make that sequence
         * shortest. */
        use_default_colors();
        pairs.started = true;
    }
}

void pairs_forget(void)
{
    for (; pairs.count > 0; pairs.count--)
        free_pair(pairs.count);
    pairs.pair = 0;
}

/* With direct colour the first eight numbers are still the basic colours, and not nearly black. */
static int number_of(int colour)
{
    if (!pairs.direct || colour < DIRECT_BASIC_COLOURS)
        return colour;
    return (int)(palette_rgb(colour) ? palette_rgb(colour) : 0x010101);
}

/* Returns -1 if no pair is left. */
static int pair_for(int ink, int paper)
{
    if (ink == OWN_COLOUR && paper == OWN_COLOUR)
        return 0;
    if (pairs.pair > 0 && pairs.ink == ink && pairs.paper == paper)
        return pairs.pair;
    pairs.ink = ink;
    pairs.paper = paper;
    pairs.pair = find_pair(number_of(ink), number_of(paper));
    if (pairs.pair < 0 && pairs.count + 1 < COLOR_PAIRS && pairs.count < SHRT_MAX) {
        pairs.pair = alloc_pair(number_of(ink), number_of(paper));
        pairs.count++;
    }
    return pairs.pair;
}

int pairs_paper(Colour paper)
{
    return number_of(terminal_cell_for(pairs.display, (Cell){' ', {INK_SILVER, paper}}).paper);
}

bool pairs_character(Cell cell, cchar_t *character)
{
    TerminalCell pen = terminal_cell_for(pairs.display, cell);
    int pair = pair_for(pen.ink, pen.paper);
    setcchar(character, (const wchar_t[]){pen.glyph, 0}, pen.bold ? A_BOLD : A_NORMAL,
             (short)(pair < 0 ? 0 : pair), NULL);
    return pair >= 0;
}
