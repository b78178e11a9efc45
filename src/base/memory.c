/* Wraps the C library's allocation, and calls the failure handler when it fails. */
#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

static _Thread_local MemoryFailure on_failure;

MemoryFailure memory_on_failure(MemoryFailure handler)
{
    MemoryFailure last = on_failure;
    on_failure = handler;
    return last;
}

static void *or_fail(void *memory)
{
    if (!memory && on_failure)
        on_failure();
    if (!memory)
        abort();
    return memory;
}

void *allocate(size_t size)
{
    return or_fail(calloc(1, size ? size : 1));
}

void *reallocate(void *memory, size_t size)
{
    return or_fail(realloc(memory, size ? size : 1));
}

void *grow_array(void *items, size_t count, size_t item_size)
{
    /* Doubling at each power of two means that the capacity need not be stored. */
    if (items && (count & (count - 1)) != 0)
        return items;
    return reallocate(items, (count ? count * 2 : 1) * item_size);
}

void *copy_of_memory(const void *memory, size_t size)
{
    return memcpy(allocate(size), memory, size);
}

char *copy_of_string(const char *string)
{
    return or_fail(strdup(string));
}
