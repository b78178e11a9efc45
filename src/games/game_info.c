/* Puts any game's score into words, and paces the flickering in its pictures. */
#include "games/game_info.h"

#include <inttypes.h>

Phrase score_in_words(const GameInfo *info, uint64_t score)
{
    return phrase_of("%" PRIu64 " %s%s", score, info->score_unit, score == 1 ? "" : "s");
}

unsigned flicker_count(const DisplayMode *display, Nanos time)
{
    return display->calm ? 0 : (unsigned)(time / (340 * MILLISECOND));
}
