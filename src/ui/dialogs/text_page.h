/* A page of text to read, which scrolls if it is longer than the window. */
#ifndef PROSPECTOR_UI_DIALOGS_TEXT_PAGE_H
#define PROSPECTOR_UI_DIALOGS_TEXT_PAGE_H

#include "ui/screen.h"

/* The title and text are copied. Each line is a paragraph. If a line has a tab, what stands before
 * that is drawn as a key, and the rest as a second column. */
Screen *text_page_open(App *app, const char *title, const char *text);

/* A picture that follows the text, and scrolls with it. */
typedef struct {
    int rows;
    void (*draw)(const Screen *page, Canvas *canvas, Rect area);
} TextPagePicture;

void text_page_add_picture(Screen *page, TextPagePicture picture);

#endif
