/* Gives unpredictable numbers, for seeds and tokens. Game rules never use them. */
#ifndef PROSPECTOR_BASE_ENTROPY_H
#define PROSPECTOR_BASE_ENTROPY_H

#include <stdint.h>

uint64_t entropy(void);

#endif
