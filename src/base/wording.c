/* Writes capitals, plurals and ordinals. */
#include "base/wording.h"

#include "base/numbers.h"

#include <ctype.h>
#include <inttypes.h>

Phrase capitalised(const char *words)
{
    Phrase phrase = phrase_of("%s", words);
    phrase.text[0] = (char)toupper((unsigned char)phrase.text[0]);
    return phrase;
}

Phrase in_digits(uint64_t number)
{
    return phrase_of("%" PRIu64, number);
}

Phrase counted(uint64_t count, const char *noun)
{
    return phrase_of("%" PRIu64 " %s%s", count, noun, count == 1 ? "" : "s");
}

Phrase ordinal(int place)
{
    static const char *const endings[] = {"th", "st", "nd", "rd"};
    int last = place % 100 / 10 == 1 ? 0 : place % 10;
    return phrase_of("%d%s", place, endings[last < COUNT_OF(endings) ? last : 0]);
}
