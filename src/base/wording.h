/* Puts words and numbers into the forms that English sentences need. */
#ifndef PROSPECTOR_BASE_WORDING_H
#define PROSPECTOR_BASE_WORDING_H

#include "base/text.h"

/* Returns the words with their first letter as a capital. */
Phrase capitalised(const char *words);
Phrase in_digits(uint64_t number);
/* Returns a phrase such as "1 day" or "2 days". The noun's plural must end in a plain "s". */
Phrase counted(uint64_t count, const char *noun);
/* Returns a word such as "2nd". */
Phrase ordinal(int place);

#endif
