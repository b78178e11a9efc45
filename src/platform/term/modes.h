/* The modes that a game sets on the terminal, and what the terminal says that it can do. */
#ifndef PROSPECTOR_PLATFORM_TERM_MODES_H
#define PROSPECTOR_PLATFORM_TERM_MODES_H

#include "platform/term/decoder.h"

typedef enum { GLYPHS_UNASKED, GLYPHS_FIT, GLYPHS_DO_NOT_FIT } GlyphVerdict;

typedef struct {
    bool awaited; /* A reply that changes the picture is still to come. */
    /* The terminal reports the release of keys. */
    bool has_releases;
    /* The Esc key comes as a sequence, so a lone Esc byte is never the key. */
    bool escape_is_sequence;
    bool enter_is_plain; /* Enter is the one key whose release is not reported. */
    bool kitty_graphics, sixel;
    PixelSize cell, window; /* as the terminal has reported them, or 0 */
    GlyphVerdict glyphs;
} Abilities;

/* Sets the modes, and asks what the terminal can do. `try_glyphs` prints two glyphs, to see how
 * wide they are. */
void modes_enter(bool try_glyphs);
/* Asks whether the terminal has kitty graphics. Sixel needs no query of its own. */
void modes_ask_graphics(void);
/* Asks for the size of a cell and of the window, in pixels. */
void modes_ask_sizes(void);
/* Gives sixel images enough colours, which xterm does not do by default. */
void modes_prepare_sixel(void);
/* Turns reports of the mouse on or off. While they are off, the terminal selects text as usual. */
void modes_set_mouse(bool on);
/* Restores the modes. It is safe in a signal handler. */
void modes_leave(void);
/* Takes in a reply, and says whether it changed the abilities. */
bool modes_take_reply(Decoded reply);
Abilities modes_abilities(void);

#endif
