/* A page of text to read, which scrolls if it is longer than the window. */
#ifndef PROSPECTOR_UI_DIALOGS_TEXT_PAGE_H
#define PROSPECTOR_UI_DIALOGS_TEXT_PAGE_H

#include "ui/screen.h"

/* The title and text are copied. Each line is a paragraph. If a line has a tab, what stands before
 * that is drawn as a key, and the rest as a second column. */
Screen *text_page_open(App *app, const char *title, const char *text);

#endif
