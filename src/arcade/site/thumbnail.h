/* Makes a thumbnail picture of a recorded game. */
#ifndef PROSPECTOR_ARCADE_SITE_THUMBNAIL_H
#define PROSPECTOR_ARCADE_SITE_THUMBNAIL_H
#include "base/text.h"

/* Appends a PNG of a moment well into the replay. Returns false if the replay is unreadable, or
 * this build cannot write PNGs. */
bool thumbnail_png(const char *path, Text *out);

#endif
