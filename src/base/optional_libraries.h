/* The libraries that the program can be built without. */
#ifndef PROSPECTOR_BASE_OPTIONAL_LIBRARIES_H
#define PROSPECTOR_BASE_OPTIONAL_LIBRARIES_H

#include "base/problem.h"

typedef enum { LIBRARY_NONE, LIBRARY_PNG, LIBRARY_GIF, LIBRARY_AO, LIBRARY_SQLITE } Library;

/* If the library is missing, this returns false and the problem says what to install. */
bool library_is_built_in(Library library, Problem *problem);

#endif
