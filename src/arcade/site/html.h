/* The header, footer and style sheet of the site's pages. The pages need no script, and fetch
 * nothing from other sites. */
#ifndef PROSPECTOR_ARCADE_SITE_HTML_H
#define PROSPECTOR_ARCADE_SITE_HTML_H
#include "base/text.h"

/* Appends text, escaped so that none of it is read as markup. */
void html_text(Text *out, const char *text);
/* `root` is the path from the page to the top of the site: "" or "../". */
void html_begin(Text *out, const char *root, const char *title);
void html_end(Text *out);

extern const char html_style[];

#endif
