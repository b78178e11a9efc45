/* Waits for file descriptors. It uses select(), because on macOS poll() fails on a terminal. */
#ifndef PROSPECTOR_BASE_AWAIT_H
#define PROSPECTOR_BASE_AWAIT_H

#include "base/clock.h"

#include <stdbool.h>

/* Returns a bit for each descriptor that is readable: none after a signal or at the deadline.
 * Those that are -1 are left out. */
unsigned await_readable(const int *fds, int count, Nanos deadline);
/* Waits until a short write would return at once. Returns false after a signal or at the
 * deadline. */
bool await_writable(int fd, Nanos deadline);

#endif
