/* Key presses, in a form that does not depend on the terminal, and the names of keys. */
#ifndef PROSPECTOR_PREFS_KEY_H
#define PROSPECTOR_PREFS_KEY_H

#include "base/problem.h"

/* The codes of the keys that type nothing; they use the numbers of control characters. The code of
 * any other key is its character, in lower case. The keypad's digits are ordinary digits. */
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
    STROKE_PASTE, /* pasted text, which only a text field may act on */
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

/* Returns the key with this name in the settings file, or 0 with a problem if there is none. */
int key_named(const char *name, Problem *problem);
/* Returns the name to write in the settings file. A character that would be read back as another,
 * such as a no-break space, is named by its number, as in "U+00A0". */
KeyName key_spelling(int code);
/* Returns the name to show on screen, as keyboards are labelled. */
KeyName key_label(int code);
/* False for a key that has no name in the settings file, such as Ctrl-C. */
bool key_can_be_bound(int code);
/* Returns the code of the key that types a character, which is that character in lower case; or 0
 * for the control characters whose numbers other keys use. */
int key_of_character(uint32_t character);
/* For a letter of another alphabet, returns the key in the same place on a US keyboard; or 0. */
int key_in_place_of(int code);

#endif
