/* The terminal's terminfo entry, and what it and the locale allow. */
#ifndef PROSPECTOR_PLATFORM_TERM_TERMINFO_H
#define PROSPECTOR_PLATFORM_TERM_TERMINFO_H

#include "prefs/preferences.h"

typedef struct {
    const char *name;
    int colours; /* 256, 16, 8 or 0 */
    bool direct; /* The terminal takes colours as RGB. */
    bool true_colour;
    bool is_multiplexer; /* It is tmux or screen, which take a graphics query for a title. */
    bool small_font;     /* Its font has few of our glyphs, even if it decodes UTF-8. */
    bool can_utf8;       /* There is a locale in which curses can write UTF-8. */
    bool says_utf8;      /* The environment names UTF-8. The glyph test can overrule this. */
} Terminfo;

/* Chooses the entry to use, which for an unknown terminal is a common one, and sets the locale. */
bool terminfo_choose(int colours_wanted, Terminfo *entry, Problem *problem);
bool environment_says_utf8(void);
/* Returns the display mode that the preferences ask for, within the given limits. It heeds
 * NO_COLOR. */
DisplayMode preferred_display_mode(const Preferences *preferences, int most_colours,
                                   bool true_colour, bool utf8);
/* Returns a string capability, or "" if the terminal lacks it. */
const char *terminfo_string(const char *name);
/* Adds the bytes that a capability sends. */
void terminfo_expand(const char *capability, Text *out);
/* Stops curses from repeating characters with REP, which mosh does not know. */
void terminfo_forget_repeat(void);

#endif
