/* A player's folders, and warnings about them. */
#include "play/player_store.h"

#include "store/scores.h"

void locker_init(Locker *locker)
{
    *locker = (Locker){.scores = scores_folder(), .keep = SIZE_MAX};
    locker_move(locker, data_folder().text);
}

void locker_move(Locker *locker, const char *folder)
{
    locker->games = path_of("%s/games", folder);
    locker->records = path_of("%s/records", folder);
}

void locker_warn(Locker *locker, const Problem *warning)
{
    if (locker->warn && *warning->text)
        locker->warn(locker->context, warning);
}

void locker_warn_of_disk(Locker *locker, const Problem *warning)
{
    if (!locker->warned_of_disk)
        locker_warn(locker, warning);
    locker->warned_of_disk = true;
}
