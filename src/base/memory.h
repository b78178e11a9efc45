/* Allocates memory. These functions never return NULL. */
#ifndef PROSPECTOR_BASE_MEMORY_H
#define PROSPECTOR_BASE_MEMORY_H

#include <stddef.h>

/* Returns zeroed memory, to be released with free(). */
void *allocate(size_t size) __attribute__((returns_nonnull));
void *reallocate(void *memory, size_t size) __attribute__((returns_nonnull));

/* Makes room in a growing array for the item at index `count`. */
void *grow_array(void *items, size_t count, size_t item_size) __attribute__((returns_nonnull));

/* Sets what this thread does when memory runs out, and returns the earlier handler. A handler must
 * not return. */
typedef void (*MemoryFailure)(void);
MemoryFailure memory_on_failure(MemoryFailure handler);

void *copy_of_memory(const void *memory, size_t size) __attribute__((returns_nonnull));
char *copy_of_string(const char *string) __attribute__((returns_nonnull));

#endif
