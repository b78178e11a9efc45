/* The frame and the look of the site's pages. They need no script, and fetch nothing from
 * elsewhere. */
#ifndef ARCADE_OWNER_HTML_H
#define ARCADE_OWNER_HTML_H
#include "base/text.h"

/* Adds text, so that no browser takes any of it for markup. */
void html_text(Text *out, const char *text);
/* `root` leads from the page to the site's top, as "" or "../". */
void html_begin(Text *out, const char *root, const char *title);
void html_end(Text *out);

extern const char html_style[];

#endif
