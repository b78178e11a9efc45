/* Lists, orders and removes recordings. */
#include "store/saves/saved_games.h"

#include "base/memory.h"
#include "base/words.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { ORDER_SIZE_LIMIT = 16 * 1024 * 1024 };

typedef struct {
    const char *id;
    size_t rank; /* Its line in the order file, or SIZE_MAX. */
    uint64_t size, finished_size;
    struct timespec changed;
} FoundFile;

static Path order_path(const char *folder)
{
    return path_of("%s/order", folder);
}

static int by_id(const void *id, const void *found)
{
    return strcmp(id, ((const FoundFile *)found)->id);
}

/* Each line is an id and, if the game is finished, its size: that spares reading it again. */
static void read_order(const char *folder, FoundFile *found, size_t count)
{
    Text text = {0};
    Lines lines = {0};
    Problem ignored;
    read_file(order_path(folder).text, ORDER_SIZE_LIMIT, &text);
    lines_feed(&lines, text_string(&text), text.length);
    for (char *line; lines_next(&lines, &line, &ignored) == LINE_READY;) {
        const char *size = statement_value(line);
        FoundFile *one = bsearch(line, found, count, sizeof *found, by_id);
        if (one && parse_number(size, &one->finished_size))
            one->rank = (size_t)lines.number;
    }
    lines_free(&lines);
    text_free(&text);
}

static int last_played_first(const void *left, const void *right)
{
    const FoundFile *a = left, *b = right;
    if (a->rank != b->rank)
        return a->rank < b->rank ? -1 : 1;
    if (a->changed.tv_sec != b->changed.tv_sec)
        return a->changed.tv_sec < b->changed.tv_sec ? 1 : -1;
    if (a->changed.tv_nsec != b->changed.tv_nsec)
        return a->changed.tv_nsec < b->changed.tv_nsec ? 1 : -1;
    return strcmp(b->id, a->id);
}

static bool forget_earlier_games(Script *script)
{
    script->frames = 0;
    return true;
}

static SavedGameState read_summary(const char *path, SavedGame *listed, Problem *problem)
{
    int fd = open(path, O_RDONLY | O_NONBLOCK);
    if (fd < 0) {
        problem_set(problem, "%s: %s", path, strerror(errno));
        return GAME_UNREADABLE;
    }
    Script *script = script_create(path, NULL);
    script->skimming = true;
    script->hooks.begin = forget_earlier_games;
    bool readable = recording_run(fd, script);
    listed->game = script->run.game;
    listed->meta = script->run.meta;
    listed->frames = script->frames;
    SavedGameState state = !readable            ? GAME_UNREADABLE
                           : script->run.ended  ? GAME_FINISHED
                           : script->frames > 0 ? GAME_UNFINISHED
                                                : GAME_UNPLAYED;
    *problem = script->problem;
    script_destroy(script);
    close(fd);
    return state;
}

static void list_game(SavedGames *saved_games, const char *folder, const FoundFile *found)
{
    SavedGame *listed = &saved_games->games[saved_games->count++];
    Path path = recording_path(folder, found->id);
    Problem problem;
    copy_string(listed->id, sizeof listed->id, found->id);
    listed->size = found->size;
    listed->state = found->size > 0 && found->size == found->finished_size ? GAME_FINISHED
                    : recording_is_live(path.text)                         ? GAME_LIVE
                                                   : read_summary(path.text, listed, &problem);
    if (listed->state == GAME_UNREADABLE && !*saved_games->unreadable.text)
        problem_set(&saved_games->unreadable, "%s; that saved game is left as it is", problem.text);
}

SavedGames saved_games_read(const char *folder)
{
    Listing listing = list_folder(folder, RECORDING_SUFFIX);
    FoundFile *found = allocate(listing.count * sizeof *found);
    size_t count = 0;
    for (size_t i = 0; i < listing.count; i++) {
        struct stat status;
        if (strlen(listing.names[i]) < RECORDING_ID_SIZE &&
            stat(recording_path(folder, listing.names[i]).text, &status) == 0 &&
            S_ISREG(status.st_mode))
            found[count++] = (FoundFile){listing.names[i], SIZE_MAX, (uint64_t)status.st_size, 0,
                                         status.st_mtim};
    }
    read_order(folder, found, count);
    qsort(found, count, sizeof *found, last_played_first);
    SavedGames saved_games = {.games = allocate(count * sizeof(SavedGame))};
    for (size_t i = 0; i < count; i++)
        list_game(&saved_games, folder, &found[i]);
    free(found);
    listing_free(&listing);
    return saved_games;
}

bool saved_game_read_fully(const char *folder, SavedGame *saved)
{
    Problem ignored;
    return read_summary(recording_path(folder, saved->id).text, saved, &ignored) != GAME_UNREADABLE;
}

void saved_games_free(SavedGames *saved_games)
{
    free(saved_games->games);
    saved_games->games = NULL;
    saved_games->count = 0;
}

/* Losing the order loses no game, so a failure to write it is not worth a warning. */
static void reorder(const char *folder, const char *first, size_t others_kept)
{
    SavedGames saved_games = saved_games_read(folder);
    Text order = {0};
    if (*first)
        text_printf(&order, "%s 0\n", first);
    size_t removable_games = 0;
    for (const SavedGame *game = saved_games.games; game < saved_games.games + saved_games.count;
         game++) {
        bool finished = game->state == GAME_FINISHED && !game->meta.storage.needs_storing;
        if (strcmp(game->id, first) == 0)
            continue;
        if ((finished || game->state == GAME_UNPLAYED) && removable_games++ >= others_kept)
            unlink(recording_path(folder, game->id).text);
        else
            text_printf(&order, "%s %" PRIu64 "\n", game->id, finished ? game->size : 0);
    }
    if (order.length <= ORDER_SIZE_LIMIT)
        replace_file(order_path(folder).text, &order);
    text_free(&order);
    saved_games_free(&saved_games);
}

bool saved_games_add(const char *folder, Recording *recording, size_t keep)
{
    int lock = lock_folder(folder);
    if (lock >= 0)
        reorder(folder, recording->id, keep - 1);
    bool created = recording_create(folder, recording);
    return lock >= 0 ? close_keeping_errno(lock, created) : created;
}

static void reorder_locked(const char *folder, const char *first, size_t others_kept)
{
    int lock = lock_folder(folder);
    if (lock < 0)
        return;
    reorder(folder, first, others_kept);
    unlock_folder(lock);
}

void saved_games_promote(const char *folder, const char *id)
{
    reorder_locked(folder, id, SIZE_MAX);
}

void saved_games_prune(const char *folder)
{
    reorder_locked(folder, "", 0);
}
