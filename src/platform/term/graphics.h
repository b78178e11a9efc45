/* Decides whether pictures go as bitmaps or as text: by what the terminal has said, what the player
 * prefers, and what the link has been seen to carry. */
#ifndef PROSPECTOR_PLATFORM_TERM_GRAPHICS_H
#define PROSPECTOR_PLATFORM_TERM_GRAPHICS_H

#include "platform/term/link.h"
#include "prefs/preferences.h"

/* A zeroed one has seen nothing. */
typedef struct {
    bool link_is_fast;
    Nanos slow_since, retry_at;
} Graphics;

/* Call after each answer. True if the link has changed sides. */
bool graphics_weigh_link(Graphics *graphics, const Link *link, Nanos now);
/* Whether it is worth asking the terminal, in this look. */
bool graphics_are_wanted(const Preferences *preferences, const DisplayMode *display);
bool graphics_are_on(const Graphics *graphics, const Preferences *preferences,
                     const DisplayMode *display, bool terminal_has_them);

#endif
