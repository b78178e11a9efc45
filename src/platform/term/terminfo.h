/* The terminal's terminfo entry, and what it and the locale allow. */
#ifndef PROSPECTOR_PLATFORM_TERM_TERMINFO_H
#define PROSPECTOR_PLATFORM_TERM_TERMINFO_H

#include "prefs/preferences.h"

typedef struct {
    const char *name;
    int colours; /* 256, 16, 8 or 0 */
    bool direct; /* it takes them as RGB */
    bool true_colour;
    bool relays;     /* it is tmux or screen, which take a graphics question for a title */
    bool small_font; /* it has few of our glyphs, whatever it can decode */
    bool can_utf8;   /* there is a locale in which curses can write it */
    bool says_utf8;  /* the environment does; the terminal itself knows better */
} Terminfo;

/* The entry to use, which for an unknown terminal is a common one. It also sets the locale. */
bool terminfo_choose(int colours_wanted, Terminfo *entry, Problem *problem);
bool environment_says_utf8(void);
/* The look that the preferences ask for, of a display that can do so much. Heeds NO_COLOR. */
DisplayMode preferred_display_mode(const Preferences *preferences, int most_colours,
                                   bool true_colour, bool utf8);
/* A capability, or "" if the terminal lacks it. */
const char *terminfo_string(const char *name);
/* Adds the bytes that a capability sends. */
void terminfo_expand(const char *capability, Text *out);
/* Stops curses from repeating characters with REP, which mosh does not know. */
void terminfo_forget_repeat(void);

#endif
