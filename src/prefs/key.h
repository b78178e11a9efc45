/* Keys as the rest of the program knows them, whatever the terminal sent, and their names. */
#ifndef PROSPECTOR_PREFS_KEY_H
#define PROSPECTOR_PREFS_KEY_H

#include "base/problem.h"

/* Any other key is its character, in lower case. Keypad digits are digits. The keys that type
 * nothing borrow the numbers of control characters. */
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
    K_INSERT,
    K_FIRST_BEYOND_ASCII = 0xa0,
};

typedef enum {
    STROKE_PRESS,
    STROKE_REPEAT,
    STROKE_RELEASE,
    STROKE_PASTE, /* text only: it must not steer or choose */
} Stroke;

typedef struct {
    int code;
    Stroke stroke;
    int base;      /* beyond ASCII: the key in the same place on a US keyboard, or 0 */
    uint32_t text; /* the character that it types, or 0 */
} Key;

typedef struct {
    char text[12];
} KeyName;

/* A key's name as people type it in the settings file. Gives 0, with the problem, if unknown. */
int key_named(const char *name, Problem *problem);
KeyName key_spelling(int code);
/* The same, as keyboards are labelled. */
KeyName key_label(int code);
/* A character in lower case, for the alphabets that keyboards have. */
int key_of_character(uint32_t character);
/* Where a letter of another alphabet is on its usual keyboard, as the US key there; or 0. */
int key_in_place_of(int code);

#endif
