#include "term/pairs.h"

#include "base/numbers.h"

#include <string.h>

enum { SLOTS = 2048, BRIGHT = 8 };

static struct {
    int colours;
    short count;
    struct {
        uint16_t key;
        short pair;
    } slots[SLOTS]; /* open addressing, never more than half full */
} pairs;

void pairs_start(int colours)
{
    pairs.colours = colours;
    if (colours > 0) {
        start_color();
        use_default_colors(); /* curses goes back to pair 0 after each picture; this is shortest */
    }
}

void pairs_forget(void)
{
    pairs.count = 0;
    memset(pairs.slots, 0, sizeof pairs.slots);
}

static short pair_for(int ink, int paper)
{
    uint16_t key = (uint16_t)(ink << 8 | paper);
    int slot = (ink * 61 + paper * 7) % SLOTS;
    while (pairs.slots[slot].pair && pairs.slots[slot].key != key)
        slot = (slot + 1) % SLOTS;
    if (!pairs.slots[slot].pair && pairs.count + 1 < min_int(COLOR_PAIRS, SLOTS / 2)) {
        pairs.slots[slot].key = key;
        pairs.slots[slot].pair = ++pairs.count;
        init_pair(pairs.count, (short)ink, (short)paper);
    }
    return pairs.slots[slot].pair;
}

int pairs_paper(Colour paper)
{
    if (pairs.colours == 256)
        return colour_of_256(paper);
    return pairs.colours > 0 ? (int)colour_of_16(paper) % pairs.colours : -1;
}

bool pairs_character(Cell cell, cchar_t *character)
{
    attr_t attributes = A_NORMAL;
    short pair = 0;
    if (pairs.colours == 256) {
        pair = pair_for(colour_of_256(cell.style.ink), pairs_paper(cell.style.paper));
    } else if (pairs.colours > 0) {
        int ink = (int)colour_of_16(cell.style.ink);
        int paper = pairs_paper(cell.style.paper);
        bool is_block = cell.glyph >= U'▀' && cell.glyph <= U'▟';
        if (ink == paper && !is_block) /* two colours have become one, and the glyph would vanish */
            ink = paper == BASIC_BLACK ? BASIC_GREY : BASIC_BLACK;
        /* Paper cannot be bright, so a bright block would not match the cells that it adjoins. */
        bool would_vanish = ink % BRIGHT == paper && ink != (int)colour_of_16(cell.style.paper);
        if (ink >= pairs.colours && (!is_block || would_vanish))
            attributes = A_BOLD;
        pair = pair_for(ink % pairs.colours, paper);
    }
    setcchar(character, (const wchar_t[]){cell.glyph, 0}, attributes, pair, NULL);
    return pair > 0 || pairs.colours == 0;
}
