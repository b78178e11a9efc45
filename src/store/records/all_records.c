/* Reads each game's file of records. */
#include "store/records/all_records.h"

bool all_records_load(const char *folder, AllRecords *all, Problem *warning)
{
    bool loaded = true;
    for (all->count = 0; games[all->count]; all->count++) {
        Problem problem;
        if (!records_load(folder, games[all->count], &all->of[all->count], &problem)) {
            *warning = problem;
            loaded = false;
        }
    }
    return loaded;
}

void all_records_free(AllRecords *all)
{
    for (int i = 0; i < all->count; i++)
        records_free(&all->of[i]);
}
