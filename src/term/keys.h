/* Decodes what a terminal sends: plain keys, escape sequences, the kitty keyboard protocol, and
 * replies to our questions. It takes a byte at a time, so a sequence may be split anywhere. */
#ifndef PROSPECTOR_TERM_KEYS_H
#define PROSPECTOR_TERM_KEYS_H

#include <stdbool.h>
#include <stdint.h>

/* Other keys are their ASCII codes, with letters in lower case. Keypad digits are digits. */
enum {
    K_INTERRUPT = 3,
    K_TAB = '\t',
    K_REDRAW = 12,
    K_ENTER = '\r',
    K_SUSPEND = 26,
    K_ESCAPE = 27,
    K_BACKSPACE = 127,
    K_UP,
    K_DOWN,
    K_LEFT,
    K_RIGHT,
    K_HOME,
    K_END,
    K_PAGE_UP,
    K_PAGE_DOWN,
    K_CENTRE,
    K_BACK_TAB,
    K_COUNT,
};

typedef enum { STROKE_PRESS, STROKE_REPEAT, STROKE_RELEASE } Stroke;

typedef struct {
    int code;
    Stroke stroke;
} Key;

typedef enum { SENT_NOTHING, SENT_KEY, SENT_FOCUS_LOST, SENT_KITTY_REPLY, SENT_DEVICE_REPLY } Sent;
typedef enum { IN_TEXT, IN_ESCAPE, IN_LATE_ESCAPE, IN_CSI, IN_SS3, IN_CONSOLE_KEY } DecoderState;

enum { CSI_FIELDS = 2, CSI_PARTS = 2 };

typedef struct {
    DecoderState state;
    bool is_reply;
    int field, part;
    int numbers[CSI_FIELDS][CSI_PARTS];
} Decoder;

/* Sets *taken to false if the byte ended a lone Esc, and must be fed again. */
Sent decoder_feed(Decoder *decoder, uint8_t byte, Key *key, bool *taken);

/* No more bytes came in time: a waiting Esc was the key itself. */
Sent decoder_time_out(Decoder *decoder, Key *key);

/* Names as the settings file has them. key_named gives 0 for an unknown one. */
int key_named(const char *name);
const char *key_name(int code, char spelled[static 2]);
extern const char *const key_names[];

#endif
