/* Gives ncurses its built-in terminfo entries, and keeps glibc from loading the machine's modules.
 */
#include "platform/static_program.h"

#ifdef STATIC_PROGRAM
#include "base/text.h"

#include <stdlib.h>

#ifdef __GLIBC__
#include <nss.h>
#endif

/* Each entry has a colon before it. */
static const char built_in_terminfo[] = {
#include "built_in_terminfo.h"
    '\0'};

void static_program_prepare(void)
{
    const char *folders = getenv("TERMINFO_DIRS");
    Text list = {0};
    text_printf(&list, "%s%s", folders ? folders : "", built_in_terminfo);
    setenv("TERMINFO_DIRS", list.data, true);
    text_free(&list);

#ifdef __GLIBC__
    /* These two are inside glibc. Any other would come from the machine's own, and might crash. */
    __nss_configure_lookup("hosts", "files dns");
    __nss_configure_lookup("passwd", "files");
#endif
}
#else
void static_program_prepare(void)
{
}
#endif
