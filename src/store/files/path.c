/* Builds paths, and follows symbolic links. */
#include "store/files/path.h"

#include <errno.h>
#include <libgen.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum { MOST_LINKS = 40 };

Path path_of(const char *format, ...)
{
    Path path;
    va_list arguments;
    va_start(arguments, format);
    if ((size_t)vsnprintf(path.text, sizeof path.text, format, arguments) >= sizeof path.text)
        memset(path.text, '?', sizeof path.text - 1);
    va_end(arguments);
    return path;
}

Path folder_of(const char *path)
{
    Path copy = path_of("%s", path);
    return path_of("%s", dirname(copy.text));
}

bool follow_links(const char *path, Path *target)
{
    *target = path_of("%s", path);
    for (int links = 0; links < MOST_LINKS; links++) {
        Path next = {0};
        if (readlink(target->text, next.text, sizeof next.text - 1) < 0)
            return errno == EINVAL || errno == ENOENT;
        *target =
            *next.text == '/' ? next : path_of("%s/%s", folder_of(target->text).text, next.text);
    }
    errno = ELOOP;
    return false;
}
