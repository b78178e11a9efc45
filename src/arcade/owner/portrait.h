/* A picture that stands for a whole game. */
#ifndef ARCADE_OWNER_PORTRAIT_H
#define ARCADE_OWNER_PORTRAIT_H
#include "base/text.h"

/* Adds a PNG of a moment well into the replay. False if it cannot be read, or drawn by this build.
 */
bool portrait_png(const char *path, Text *out);

#endif
