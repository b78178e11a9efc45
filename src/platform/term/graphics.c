/* Chooses between bitmaps and text by the speed of the link. */
#include "platform/term/graphics.h"
#include "base/optional_libraries.h"

#define SLOW_FOR (700 * MILLISECOND)
#define RETRY_AFTER (30 * SECOND)

/* Each change of mode costs a whole picture, so the two speeds are far apart, and a link must stay
 * slow for SLOW_FOR before bitmaps stop. */
enum { FAST_ENOUGH = 120000, TOO_SLOW = 50000 }; /* bytes a second */

bool graphics_check_link(Graphics *graphics, const Link *link, Nanos now)
{
    bool was_fast = graphics->link_is_fast;
    if (link_carries(link, TOO_SLOW))
        graphics->slow_since = 0;
    else if (!graphics->slow_since)
        graphics->slow_since = now;
    if (was_fast && graphics->slow_since && now - graphics->slow_since > SLOW_FOR)
        *graphics = (Graphics){.retry_at = now + RETRY_AFTER};
    else if (now >= graphics->retry_at && link_carries(link, FAST_ENOUGH))
        graphics->link_is_fast = true;
    return graphics->link_is_fast != was_fast;
}

bool graphics_are_wanted(const Preferences *preferences, const DisplayMode *display)
{
    int choice = preferences->values[PREFER_GRAPHICS];
    bool wants_plain = display->colours < 256 || display->palette != PALETTE_NORMAL ||
                       preferences->values[PREFER_GLYPHS] == GLYPHS_ASCII;
    return (choice == AUTOMATIC ? !wants_plain : choice) &&
           library_is_built_in(LIBRARY_PNG, &(Problem){0});
}

bool graphics_are_on(const Graphics *graphics, const Preferences *preferences,
                     const DisplayMode *display, bool terminal_has_them)
{
    return graphics_are_wanted(preferences, display) &&
           (preferences->values[PREFER_GRAPHICS] != AUTOMATIC ||
            (terminal_has_them && graphics->link_is_fast));
}
