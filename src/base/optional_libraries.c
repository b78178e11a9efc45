/* Reports which optional libraries configure found. */
#include "base/optional_libraries.h"

static const unsigned built_in = 1U << LIBRARY_NONE
#ifdef HAVE_PNG
                                 | 1U << LIBRARY_PNG
#endif
#ifdef HAVE_GIF
                                 | 1U << LIBRARY_GIF
#endif
#ifdef HAVE_AO
                                 | 1U << LIBRARY_AO
#endif
#ifdef HAVE_SQLITE
                                 | 1U << LIBRARY_SQLITE
#endif
    ;

bool library_is_built_in(Library library, Problem *problem)
{
    static const char *const advice[] = {
        [LIBRARY_PNG] = "PNG or real pixels: install libpng (on Debian, libpng-dev)",
        [LIBRARY_GIF] = "GIF: install giflib (on Debian, libgif-dev)",
        [LIBRARY_AO] = "sound but the bell: install libao (on Debian, libao-dev)",
        [LIBRARY_SQLITE] = "arcade: install SQLite (on Debian, libsqlite3-dev)"};
    return built_in >> library & 1 ||
           problem_set(problem, "this build has no %s, and build it again", advice[library]);
}
