/* A card: a box over another screen, with some text and under it the screen's list. */
#ifndef PROSPECTOR_UI_WIDGETS_CARD_H
#define PROSPECTOR_UI_WIDGETS_CARD_H

#include "ui/screen.h"

/* The columns that a card has for text. It is the same in every window. */
enum { CARD_TEXT_WIDTH = LEAST_WIDTH - 4, MAX_CARD_PARAGRAPHS = 16 };

typedef struct {
    const char *title;
    struct {
        Colour ink;
        Problem words;
    } paragraphs[MAX_CARD_PARAGRAPHS];
    int paragraph_count;
    int extra_rows;  /* rows to leave free under the text, for the caller to draw in */
    Rect keep_clear; /* optional: the part of the picture that the card talks about */
} Card;

/* Adds a paragraph, which is wrapped. Add the most important first: in a low window, those that do
 * not fit are left out whole. */
void card_add(Card *card, Colour ink, const char *format, ...) PRINTF_LIKE(3);

/* Draws the card in the middle or, to leave `keep_clear` in view, to one side of that. Returns the
 * area of the extra rows. */
Rect card_draw(const Card *card, Screen *screen, Canvas *canvas);

#endif
