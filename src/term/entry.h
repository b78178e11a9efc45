/* The terminal's terminfo entry, and what it and the locale allow. */
#ifndef PROSPECTOR_TERM_ENTRY_H
#define PROSPECTOR_TERM_ENTRY_H

#include "term/screen.h"

/* The entry to use, which for an unknown terminal is a common one. NULL if none will do. */
const char *entry_choose(LookChoice choice, Look *look, Problem *problem);

/* A capability, or "" if the terminal lacks it. */
const char *entry_string(const char *name);

/* Adds the bytes that a capability sends. */
void entry_expand(const char *capability, Text *out);

#endif
