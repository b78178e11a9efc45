/* Starts from the replay files, which are few, and not from the records, which are many. */
#include "arcade/site/site_replays.h"

#include "arcade/db/replays.h"
#include "arcade/policy/replay_access.h"
#include "base/memory.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum { LARGEST_REPLAY = 17 * 1024 * 1024 }; /* a game is stopped soon after 16 MiB */

typedef struct {
    Site *site;
    Listing kept; /* an id comes twice if two folders have it */
} Search;

static int compare_ids(const void *left, const void *right)
{
    return strcmp(*(const char *const *)left, *(const char *const *)right);
}

static void add_id(Listing *ids, const char *id)
{
    ids->names = grow_array(ids->names, ids->count, sizeof *ids->names);
    ids->names[ids->count++] = copy_of_string(id);
}

static bool is_same_folder(const char *one, const char *other)
{
    struct stat a, b;
    return stat(one, &a) == 0 && stat(other, &b) == 0 && a.st_dev == b.st_dev &&
           a.st_ino == b.st_ino;
}

static void search_folder(void *context, const char *folder)
{
    Search *search = context;
    SiteFolder *site_folder = &search->site->folder;
    if (is_same_folder(folder, path_of("%s/replays", site_folder->path).text)) {
        Problem reason;
        problem_set(&reason,
                    "the arcade keeps its own replays in %s/replays; publish in another folder",
                    site_folder->path);
        site_folder_stop(site_folder, &reason);
    }
    Listing ids = list_folder(folder, RECORDING_SUFFIX);
    for (size_t i = 0; i < ids.count; i++)
        add_id(&search->kept, ids.names[i]);
    listing_free(&ids);
}

/* A replay that has just been deleted to make room for a newer one is simply left out. */
static void publish_replay(Site *site, const SpoilerFilter *filter, const char *id)
{
    GameRecord record;
    Path path;
    Text replay = {0};
    if (replay_access_by_id(filter, id, &record, &path) == REPLAY_OPEN &&
        read_file(path.text, LARGEST_REPLAY, &replay) &&
        site_folder_put(&site->folder, site_replay_file(id).text, &replay))
        add_id(&site->replays, id);
    text_free(&replay);
}

void site_publish_replays(Site *site)
{
    Search search = {.site = site};
    replay_folders_visit(site->arcade, search_folder, &search);
    char **ids = search.kept.names;
    if (ids)
        qsort(ids, search.kept.count, sizeof *ids, compare_ids);
    SpoilerFilter filter = spoiler_filter_for(site->arcade, NO_ACCOUNT);
    for (size_t i = 0; ids && i < search.kept.count && !site->folder.has_stopped; i++)
        if (i == 0 || strcmp(ids[i - 1], ids[i]) != 0)
            publish_replay(site, &filter, ids[i]);
    listing_free(&search.kept);
}

bool site_has_replay(const Site *site, const char *id)
{
    const Listing *ids = &site->replays;
    return ids->count > 0 && bsearch(&id, ids->names, ids->count, sizeof *ids->names, compare_ids);
}

Phrase site_replay_file(const char *id)
{
    return phrase_of("replays/%s" RECORDING_SUFFIX, id);
}
