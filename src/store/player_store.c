/* Sets a player's folders, and passes on warnings about them. */
#include "store/player_store.h"

#include "store/records/scores.h"

void player_store_init(PlayerStore *store)
{
    *store = (PlayerStore){.scores = scores_folder(), .keep = SIZE_MAX};
    player_store_move(store, data_folder().text);
}

void player_store_move(PlayerStore *store, const char *folder)
{
    store->games = path_of("%s/games", folder);
    store->records = path_of("%s/records", folder);
}

void player_store_warn(PlayerStore *store, const Problem *warning)
{
    if (store->warn && *warning->text)
        store->warn(store->context, warning);
}

void player_store_warn_of_disk(PlayerStore *store, const Problem *warning)
{
    if (!store->warned_of_disk)
        player_store_warn(store, warning);
    store->warned_of_disk = true;
}
