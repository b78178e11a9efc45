/* Writes any game's frames as a time, and paces the flickering in its pictures. */
#include "games/game_info.h"

Phrase frames_as_time(const Game *game, uint64_t frames, bool tenths)
{
    return phrase_of("%s", duration_of((Nanos)frames * game->frame_time, tenths).text);
}

unsigned flicker_count(const DisplayMode *display, Nanos time)
{
    return display->calm ? 0 : (unsigned)(time / (340 * MILLISECOND));
}
