/* Decides whether pictures go as bitmaps or as text: by what the terminal has said, what the player
 * prefers, and what the link has been seen to carry. */
#ifndef PROSPECTOR_PLATFORM_TERM_GRAPHICS_H
#define PROSPECTOR_PLATFORM_TERM_GRAPHICS_H

#include "platform/term/link.h"
#include "platform/term/modes.h"
#include "platform/term/terminfo.h"

typedef enum { PROTOCOL_NONE, PROTOCOL_KITTY, PROTOCOL_SIXEL } GraphicsProtocol;

/* Start with it zeroed. */
typedef struct {
    GraphicsProtocol protocol; /* the one to use if the link is fast enough */
    bool link_is_fast;
    int probes_sent;
    Nanos slow_since, retry_at;
} Graphics;

/* Returns the protocol that suits the terminal and the player, whatever the link's speed. */
GraphicsProtocol graphics_protocol_for(const Preferences *preferences, const DisplayMode *display,
                                       const Terminfo *entry, Abilities abilities);
/* Call this after each reply. If the link should be timed now, it adds bytes that do nothing, and
 * the caller sends them and a query. */
void graphics_probe(Graphics *graphics, const Link *link, Nanos now, Text *out);
/* Call this after a reply that led to no probe. Returns true if the link has changed between fast
 * and slow. */
bool graphics_check_link(Graphics *graphics, const Link *link, Nanos now);
bool graphics_are_on(const Graphics *graphics, const Preferences *preferences);

#endif
