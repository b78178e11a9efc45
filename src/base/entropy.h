/* Numbers that nobody can foresee, for seeds and tokens. Rules never use them. */
#ifndef PROSPECTOR_BASE_ENTROPY_H
#define PROSPECTOR_BASE_ENTROPY_H

#include <stdint.h>

uint64_t entropy(void);

#endif
