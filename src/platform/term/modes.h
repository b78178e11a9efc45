/* The modes that a game sets on the terminal, and what the terminal says that it can do. */
#ifndef PROSPECTOR_PLATFORM_TERM_MODES_H
#define PROSPECTOR_PLATFORM_TERM_MODES_H

#include "platform/term/decoder.h"

typedef enum { GLYPHS_UNASKED, GLYPHS_FIT, GLYPHS_DO_NOT_FIT } GlyphVerdict;

typedef struct {
    bool awaited; /* an answer that changes the picture is still to come */
    bool releases;
    bool escape_is_sequence; /* so a lone Esc byte is never the key */
    bool enter_is_plain;     /* it alone has no release */
    bool graphics;
    GlyphVerdict glyphs;
} Abilities;

/* Sets the modes, and asks its questions. `try_glyphs` prints some, to see how wide they are. */
void modes_enter(bool try_glyphs);
/* Safe in a signal handler. */
void modes_leave(void);
/* Takes in a reply, and says whether it changed the abilities. */
bool modes_take_reply(Decoded reply);
Abilities modes_abilities(void);

#endif
