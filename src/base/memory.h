/* Allocation that ends the program with a message instead of returning NULL. */
#ifndef PROSPECTOR_BASE_MEMORY_H
#define PROSPECTOR_BASE_MEMORY_H

#include <stddef.h>

/* Zeroed memory, for free(). */
void *allocate(size_t size) __attribute__((returns_nonnull));
void *reallocate(void *memory, size_t size) __attribute__((returns_nonnull));

/* Makes room in a growing array for the item at index `count`. */
void *grow_array(void *items, size_t count, size_t item_size) __attribute__((returns_nonnull));

/* `restore` is called before the message, which would otherwise be lost with the screen. */
void memory_on_failure(void (*restore)(void));

char *copy_of_string(const char *string) __attribute__((returns_nonnull));

#endif
