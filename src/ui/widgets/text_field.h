/* One line of text that the player types or pastes. */
#ifndef PROSPECTOR_UI_WIDGETS_TEXT_FIELD_H
#define PROSPECTOR_UI_WIDGETS_TEXT_FIELD_H

#include "gfx/canvas.h"
#include "ui/event.h"

typedef struct {
    Text text;        /* for text_free */
    int limit;        /* in characters */
    bool is_secret;   /* it is shown as stars */
    bool is_offered;  /* the text is a suggestion, which the first character typed replaces */
    bool is_spelling; /* the last character was picked with Up and Down, and can still change */
} TextField;

/* Takes typing, pasting and Backspace. With the arrows alone, Up and Down pick a letter, Right
 * keeps it and Left takes one back. Returns false if a character was refused as one too many. */
bool text_field_take_key(TextField *field, Key key);

/* Draws the end of the text if it is too long for the area, and puts the cursor after it. */
void text_field_draw(const TextField *field, Canvas *canvas, Rect area);

#endif
