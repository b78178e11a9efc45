/* Decides how pictures are drawn on the terminal, and sends each one when the link can take it. */
#ifndef PROSPECTOR_PLATFORM_TERM_PICTURE_SENDER_H
#define PROSPECTOR_PLATFORM_TERM_PICTURE_SENDER_H

#include "platform/term/graphics.h"

/* Start with it zeroed, apart from `preferences` and `terminfo`. */
typedef struct {
    const Preferences *preferences;
    Terminfo terminfo;
    Canvas canvas;
    SpriteLayer *sprite_layer; /* NULL until bitmaps are first used */
    Graphics graphics;
    Link link;
    uint64_t pictures_sent;
    bool picture_is_waiting;
    /* The owner sets this when replies have stopped. One more picture is then sent without waiting,
     * in case only the replies were lost. */
    bool resend_after_stall;
    bool is_probing; /* the last thing sent was a probe to time the link */
    /* The first picture waits for the terminal's replies until this time. */
    Nanos queries_expire_at;
} PictureSender;

/* Sets the terminal's modes and asks what it can do, at the start and after a suspension. */
void sender_start(PictureSender *sender);
/* Chooses the display mode again, and fits the canvas to the window. */
void sender_restyle(PictureSender *sender);
void sender_free(PictureSender *sender);

/* Sends the canvas now if the link is free, and otherwise leaves it for sender_send_if_due. */
void sender_show(PictureSender *sender);
/* Sends the waiting picture if it is due. Returns when to call this again, or NEVER. */
Nanos sender_send_if_due(PictureSender *sender, Nanos now);

/* Sends a query that every terminal answers. */
void sender_send_query(PictureSender *sender);
/* Returns whether the reply, which was read at `now`, changes how pictures are drawn. */
bool sender_take_reply(PictureSender *sender, Decoded reply, Nanos now);

#endif
