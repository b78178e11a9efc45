/* Decodes what a terminal sends: keys in UTF-8, escape sequences, the kitty keyboard protocol,
 * the mouse, pastes, and replies. It takes a byte at a time, so a sequence may be split anywhere.
 *
 * Whatever is not plainly a key gives none: chords with Alt, and strings. */
#ifndef PROSPECTOR_PLATFORM_TERM_DECODER_H
#define PROSPECTOR_PLATFORM_TERM_DECODER_H

#include "ui/event.h"

typedef enum {
    SENT_NOTHING,
    SENT_KEY,
    SENT_MOUSE,
    SENT_FOCUS_LOST,
    SENT_KITTY_REPLY,  /* the number is its flags */
    SENT_CURSOR_REPLY, /* the number is the column, from 1 */
    SENT_MODE_REPLY,   /* the number is how the mode is set */
    SENT_DEVICE_REPLY, /* the number is 1 if the terminal has sixel */
    SENT_CELL_SIZE,
    SENT_WINDOW_SIZE,
    SENT_GRAPHICS_OK,
} Sent;

typedef struct {
    int width, height;
} PixelSize;

typedef struct {
    Sent sent;
    Key key;
    Mouse mouse;
    int number;
    PixelSize size;
    bool again; /* the byte only ended what came before it, and must be fed again */
} Decoded;

typedef enum {
    IN_TEXT,
    IN_UTF8,
    IN_ESCAPE,
    IN_LATE_ESCAPE, /* Esc was reported as a key, but the rest of a sequence may still come. */
    IN_CSI,
    IN_SS3,
    IN_SKIP,      /* the rest of a console's function key */
    IN_OLD_MOUSE, /* the three bytes of a mouse report in the oldest form */
    IN_STRING,
    IN_STRING_ESCAPE,
} DecoderState;

enum { CSI_FIELDS = 3, CSI_PARTS = 3, MAX_KEYS_HELD = 8 };

typedef struct {
    DecoderState state;
    char mark; /* The last byte of a CSI sequence that is no digit or separator, such as '?'. */
    int field, part;
    int numbers[CSI_FIELDS][CSI_PARTS];
    int last_number;  /* kept even when `numbers` is full */
    bool lists_sixel; /* a number before the last is the one for sixel */
    char utf8[5];
    int bytes_left;
    bool with_alt;
    /* How many bytes of a string match the graphics reply; negative once it differs. */
    int matched;
} Sequence;

typedef struct {
    Sequence sequence;
    bool pasting;
    /* A key's repeats and release mean what its press did, whatever the modifiers are by then. */
    struct {
        int number;
        Key key;
    } held[MAX_KEYS_HELD];
    int next_held;
} Decoder;

Decoded decoder_feed(Decoder *decoder, uint8_t byte);
/* Returns how long a silence must last before decoder_time_out is called, or NEVER. */
Nanos decoder_patience(const Decoder *decoder);
/* Reports a waiting Esc as the key itself, and drops any other unfinished sequence. */
Decoded decoder_time_out(Decoder *decoder);

#endif
