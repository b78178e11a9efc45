/* Finds a file that is built into the program. */
#include "base/data_files.h"

#include "base/problem.h"

#include <stdlib.h>
#include <string.h>

const char *data_file_text(const char *name)
{
    for (const DataFile *file = data_files; file->name; file++)
        if (strcmp(file->name, name) == 0)
            return file->text;
    print_message("%s is missing from data/Makefile.inc", name);
    abort();
}
