/* Allocation that never returns NULL. */
#include "base/memory.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void (*before_last_words)(void);

void memory_on_failure(void (*restore)(void))
{
    before_last_words = restore;
}

static void *or_exit(void *memory)
{
    if (!memory) {
        if (before_last_words)
            before_last_words();
        fputs("prospector: out of memory\n", stderr);
        exit(EXIT_FAILURE);
    }
    return memory;
}

void *allocate(size_t size)
{
    return or_exit(calloc(1, size ? size : 1));
}

void *reallocate(void *memory, size_t size)
{
    return or_exit(realloc(memory, size ? size : 1));
}

void *grow_array(void *items, size_t count, size_t item_size)
{
    /* Doubling at each power of two means that the capacity need not be stored. */
    if (items && (count & (count - 1)) != 0)
        return items;
    return reallocate(items, (count ? count * 2 : 1) * item_size);
}

char *copy_of_string(const char *string)
{
    return or_exit(strdup(string));
}
