/* Decides whether pictures go as bitmaps or as text: by what the terminal has said, what the player
 * prefers, and what the link has been seen to carry. */
#ifndef PROSPECTOR_PLATFORM_TERM_GRAPHICS_H
#define PROSPECTOR_PLATFORM_TERM_GRAPHICS_H

#include "platform/term/link.h"
#include "prefs/preferences.h"

/* What is known of the link's speed. Start with it zeroed. */
typedef struct {
    bool link_is_fast;
    Nanos slow_since, retry_at;
} Graphics;

/* Call this after each reply. Returns true if the link has changed between fast and slow. */
bool graphics_check_link(Graphics *graphics, const Link *link, Nanos now);
/* Returns whether the player would have bitmaps in this display mode, if the terminal can show
 * them. */
bool graphics_are_wanted(const Preferences *preferences, const DisplayMode *display);
bool graphics_are_on(const Graphics *graphics, const Preferences *preferences,
                     const DisplayMode *display, bool terminal_has_them);

#endif
