/* Chooses between kitty graphics, sixel and text. */
#include "platform/term/graphics.h"

#include "base/optional_libraries.h"

#define SLOW_FOR (700 * MILLISECOND)
#define RETRY_AFTER (30 * SECOND)
#define PADDING "\033[?25l" /* hides the cursor, which is hidden already */

/* The long probe is sent only if the short one shows that it will not take long. */
enum { SHORT_PROBE = 2000, LONG_PROBE = 16000, SPEED_FOR_LONG_PROBE = 120000 };

/* What each protocol needs of the link. Each change of mode costs a whole picture, so the two
 * speeds are far apart, and a link must stay slow for SLOW_FOR before bitmaps stop. */
static const struct {
    int probes;
    int fast_enough, too_slow; /* in bytes a second */
    /* A picture that arrives within this time is no sign of a slow link. A terminal takes a while
     * over even a small sixel image, which makes its speed in bytes seem low. */
    Nanos soon_enough;
} needs[] = {
    [PROTOCOL_KITTY] = {1, 120000, 50000, 0},
    [PROTOCOL_SIXEL] = {2, 600000, 300000, 60 * MILLISECOND},
};

GraphicsProtocol graphics_protocol_for(const Preferences *preferences, const DisplayMode *display,
                                       const Terminfo *entry, Abilities abilities)
{
    int choice = preferences->values[PREFER_GRAPHICS];
    bool is_forced = choice != AUTOMATIC && choice;
    bool wants_plain = display->colours < 256 || display->palette != PALETTE_NORMAL ||
                       preferences->values[PREFER_GLYPHS] == GLYPHS_ASCII;
    if (!is_forced && (choice != AUTOMATIC || wants_plain || entry->is_multiplexer))
        return PROTOCOL_NONE;
    bool can_send_kitty = !entry->is_multiplexer && library_is_built_in(LIBRARY_PNG, &(Problem){0});
    if (abilities.kitty_graphics && can_send_kitty)
        return PROTOCOL_KITTY;
    if (abilities.sixel)
        return PROTOCOL_SIXEL;
    return is_forced && can_send_kitty ? PROTOCOL_KITTY : PROTOCOL_NONE;
}

void graphics_probe(Graphics *graphics, const Link *link, Nanos now, Text *out)
{
    if (graphics->probes_sent >= needs[graphics->protocol].probes || now < graphics->retry_at)
        return;
    if (graphics->probes_sent > 0 ? !link_carries(link, SPEED_FOR_LONG_PROBE) : link->slow)
        return;
    size_t length = graphics->probes_sent > 0 ? LONG_PROBE : SHORT_PROBE;
    while (out->length < length)
        text_add_string(out, PADDING);
    graphics->probes_sent++;
}

static bool is_too_slow(const Graphics *graphics, const Link *link)
{
    return !link_carries(link, needs[graphics->protocol].too_slow) &&
           link->delay - link->round_trip >= needs[graphics->protocol].soon_enough;
}

bool graphics_check_link(Graphics *graphics, const Link *link, Nanos now)
{
    GraphicsProtocol protocol = graphics->protocol;
    bool was_fast = graphics->link_is_fast;
    if (protocol == PROTOCOL_NONE || graphics->probes_sent < needs[protocol].probes)
        return false;
    if (!is_too_slow(graphics, link))
        graphics->slow_since = 0;
    else if (!graphics->slow_since)
        graphics->slow_since = now;
    if (was_fast && graphics->slow_since && now - graphics->slow_since > SLOW_FOR)
        *graphics = (Graphics){.protocol = protocol,
                               .probes_sent = needs[protocol].probes - 1,
                               .retry_at = now + RETRY_AFTER};
    else if (link_carries(link, needs[protocol].fast_enough))
        graphics->link_is_fast = true;
    return graphics->link_is_fast != was_fast;
}

bool graphics_are_on(const Graphics *graphics, const Preferences *preferences)
{
    return graphics->protocol != PROTOCOL_NONE &&
           (graphics->link_is_fast || preferences->values[PREFER_GRAPHICS] != AUTOMATIC);
}
