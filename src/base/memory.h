/* Allocation that never returns NULL. */
#ifndef PROSPECTOR_BASE_MEMORY_H
#define PROSPECTOR_BASE_MEMORY_H

#include <stddef.h>

/* Zeroed memory, for free(). */
void *allocate(size_t size) __attribute__((returns_nonnull));
void *reallocate(void *memory, size_t size) __attribute__((returns_nonnull));

/* Makes room in a growing array for the item at index `count`. */
void *grow_array(void *items, size_t count, size_t item_size) __attribute__((returns_nonnull));

/* What this thread does when there is none left; it must not return. Gives back the last one. */
typedef void (*MemoryFailure)(void);
MemoryFailure memory_on_failure(MemoryFailure handler);

char *copy_of_string(const char *string) __attribute__((returns_nonnull));

#endif
