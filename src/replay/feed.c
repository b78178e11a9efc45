#include "replay/feed.h"

#include "base/memory.h"

#include <stdlib.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

enum { STILL_SECONDS = 2, MOST_GAMES = 1000 };

static bool begin_game(Script *script)
{
    Feed *feed = script->context;
    if (feed->game_count == MOST_GAMES) {
        problem_set(&script->problem, "%s: more than %d games are too many to watch", script->name,
                    MOST_GAMES);
        return script_abort(script, STATUS_REFUSED);
    }
    feed->games = grow_array(feed->games, feed->game_count, sizeof(Timeline));
    timeline_init(&feed->games[feed->game_count++], &script->run);
    return true;
}

static void add_frame(Script *script, Controls controls)
{
    Feed *feed = script->context;
    timeline_add(&feed->games[feed->game_count - 1], &script->run, controls);
}

void feed_open(Feed *feed, int fd, const char *name)
{
    struct stat status;
    *feed = (Feed){.fd = fd,
                   .is_file = fstat(fd, &status) == 0 && S_ISREG(status.st_mode),
                   .script = script_create(name, NULL)};
    feed->script->context = feed;
    feed->script->forgiving = true;
    feed->script->hooks = (ScriptHooks){.begin = begin_game, .frame = add_frame};
}

static void forget(Feed *feed)
{
    for (size_t i = 0; i < feed->game_count; i++)
        timeline_free(&feed->games[i]);
    free(feed->games);
    script_destroy(feed->script);
}

void feed_close(Feed *feed)
{
    forget(feed);
    close(feed->fd);
}

/* A typed file may just lack its last newline. Once it has been still for a while, that line is
 * taken as whole; should the file grow after all, it is read again from the start. */
static bool read_file(Feed *feed)
{
    struct stat status = {0};
    fstat(feed->fd, &status);
    bool again = feed->guessed_at > 0 && status.st_size != feed->guessed_at;
    if (again) {
        const char *name = feed->script->name;
        forget(feed);
        lseek(feed->fd, 0, SEEK_SET);
        feed_open(feed, feed->fd, name);
    }
    Script *script = feed->script;
    script_read(script, feed->fd);
    bool still = time(NULL) - status.st_mtime > STILL_SECONDS;
    if (still && lines_unfinished(&script->lines) && !script->run.meta.recorded) {
        feed->guessed_at = status.st_size;
        script_take_last_line(script);
    }
    if (feed->game_count == 0 && (still || script->run.meta.recorded))
        script_begin(script);
    feed->closed = script->stopped || script->run.ended;
    return again;
}

bool feed_read(Feed *feed)
{
    if (feed->is_file)
        return read_file(feed);
    if (lines_read(&feed->script->lines, feed->fd) > 0) {
        feed->closed = !script_advance(feed->script);
    } else {
        script_finish(feed->script);
        feed->closed = true;
    }
    return false;
}
