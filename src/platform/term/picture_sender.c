/* Chooses the colours, glyphs and bitmaps by the terminal's replies, and paces the pictures. */
#include "platform/term/picture_sender.h"

#include "base/memory.h"
#include "gfx/sprite_layer.h"
#include "platform/term/cell_size.h"
#include "platform/term/curses_output.h"

#include <stdlib.h>

#define ASK_DEVICE "\033[c"
#define PICTURES_WAIT_FOR_ANSWERS (400 * MILLISECOND)

/* Gives the canvas a sprite layer if bitmaps are to be sent, and returns their protocol. */
static GraphicsProtocol choose_bitmaps(PictureSender *sender)
{
    const Preferences *preferences = sender->preferences;
    Canvas *canvas = &sender->canvas;
    Graphics *graphics = &sender->graphics;
    PixelSize cell;
    graphics->protocol =
        graphics_protocol_for(preferences, &canvas->display, &sender->terminfo, modes_abilities());
    if (!find_cell_size(modes_abilities(), &cell) &&
        preferences->values[PREFER_GRAPHICS] == AUTOMATIC)
        graphics->protocol = PROTOCOL_NONE;
    if (!graphics_are_on(graphics, preferences)) {
        canvas->sprite_layer = NULL;
        canvas->has_bitmap = false;
        return PROTOCOL_NONE;
    }
    if (!sender->sprite_layer)
        sender->sprite_layer = allocate(sizeof(SpriteLayer));
    SpriteLayer *sprite_layer = canvas->sprite_layer = sender->sprite_layer;
    if (cell.width != sprite_layer->cell_width || cell.height != sprite_layer->cell_height)
        curses_fit(canvas);
    sprite_layer->cell_width = cell.width;
    sprite_layer->cell_height = cell.height;
    sprite_layer->avoids_last_row = graphics->protocol == PROTOCOL_SIXEL;
    if (graphics->protocol == PROTOCOL_SIXEL)
        modes_prepare_sixel();
    return graphics->protocol;
}

static void choose_display_mode(PictureSender *sender)
{
    const Terminfo *terminfo = &sender->terminfo;
    GlyphVerdict verdict = modes_abilities().glyphs;
    /* tmux replies to the glyph test itself, but draws by the locale that it shares with us. */
    bool fits = verdict == GLYPHS_FIT ? terminfo->says_utf8 || !getenv("TMUX")
                                      : verdict == GLYPHS_UNASKED && terminfo->says_utf8;
    DisplayMode *display = &sender->canvas.display;
    *display = preferred_display_mode(sender->preferences, terminfo->colours,
                                      terminfo->true_colour || modes_abilities().kitty_graphics,
                                      fits && !terminfo->small_font);
    display->utf8 &= curses_can_show_utf8();
    display->slow_link = sender->link.slow;
    curses_restyle(&sender->canvas, terminfo, choose_bitmaps(sender));
}

void sender_start(PictureSender *sender)
{
    sender->link = (Link){0};
    sender->graphics = (Graphics){0};
    sender->is_probing = false;
    if (!sender->terminfo.is_multiplexer && !sender->terminfo.small_font) {
        modes_ask_graphics();
        modes_ask_sizes();
    }
    modes_enter(sender->preferences->values[PREFER_GLYPHS] == GLYPHS_AUTO &&
                !sender->terminfo.small_font && curses_can_show_utf8());
    sender_send_query(sender);
    sender->queries_expire_at = sender->link.count ? clock_now() + PICTURES_WAIT_FOR_ANSWERS : 0;
}

void sender_restyle(PictureSender *sender)
{
    choose_display_mode(sender);
    curses_fit(&sender->canvas);
}

void sender_free(PictureSender *sender)
{
    canvas_free(&sender->canvas);
    if (sender->sprite_layer)
        sprite_layer_free(sender->sprite_layer);
    free(sender->sprite_layer);
    sender->sprite_layer = NULL;
}

void sender_send_query(PictureSender *sender)
{
    if (curses_send(ASK_DEVICE))
        link_asked(&sender->link, clock_now(), 0);
}

static void send_picture(PictureSender *sender)
{
    Link *link = &sender->link;
    sender->picture_is_waiting = sender->resend_after_stall = false;
    if (!curses_prepare(&sender->canvas))
        return;
    if (link_wants_measuring(link, clock_now()))
        sender_send_query(sender);
    Nanos sent_at = clock_now(); /* A long write ends only when most of it has been carried. */
    /* A terminal may take long to draw any sixel picture, so each one is timed. */
    bool is_sixel = sender->canvas.has_bitmap && sender->graphics.protocol == PROTOCOL_SIXEL;
    bool asks = link_wants_query(link, sent_at) || (link->answers && is_sixel);
    int bytes = curses_show(&sender->canvas, asks ? ASK_DEVICE : "");
    if (asks && curses_takes_sequences())
        link_asked(link, sent_at, bytes);
    sender->canvas.display.slow_link = link->slow;
    sender->pictures_sent++;
}

/* The first picture waits for the replies that say how to draw it, and which keys to name on it. */
static Nanos next_picture_at(const PictureSender *sender, Nanos now)
{
    bool answered = sender->link.answers && !modes_abilities().awaited && !sender->is_probing;
    if (!answered && now < sender->queries_expire_at)
        return sender->queries_expire_at;
    return link_free_at(&sender->link, now);
}

void sender_show(PictureSender *sender)
{
    sender->picture_is_waiting = true;
    if (sender->resend_after_stall)
        send_picture(sender);
    else
        sender_send_if_due(sender, clock_now());
}

Nanos sender_send_if_due(PictureSender *sender, Nanos now)
{
    if (!sender->picture_is_waiting)
        return NEVER;
    Nanos due = next_picture_at(sender, now);
    if (due > now)
        return due;
    send_picture(sender);
    return NEVER;
}

/* Times the link if bitmaps wait for that. Returns whether it has proved fast or slow for them. */
static bool check_link_speed(PictureSender *sender, Nanos now)
{
    Text probe = {0};
    if (sender->is_probing && sender->link.count > 0)
        return false;
    graphics_probe(&sender->graphics, &sender->link, now, &probe);
    sender->is_probing = probe.length > 0;
    if (!sender->is_probing)
        return graphics_check_link(&sender->graphics, &sender->link, now);
    Nanos sent_at = clock_now();
    curses_send(probe.data);
    if (curses_send(ASK_DEVICE))
        link_asked(&sender->link, sent_at, (int)probe.length);
    text_free(&probe);
    sender->queries_expire_at = sent_at + PICTURES_WAIT_FOR_ANSWERS;
    return false;
}

bool sender_take_reply(PictureSender *sender, Decoded reply, Nanos now)
{
    bool has_changed = modes_take_reply(reply);
    if (has_changed)
        choose_display_mode(sender);
    if (reply.sent == SENT_DEVICE_REPLY && check_link_speed(sender, now)) {
        choose_display_mode(sender);
        has_changed = true;
    }
    if (has_changed)
        sender->picture_is_waiting = false; /* it was drawn for the old mode */
    return has_changed;
}
