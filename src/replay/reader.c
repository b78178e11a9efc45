/* Following a file or a pipe as it grows. */
#include "replay/reader.h"

#include "base/memory.h"

#include <stdlib.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

enum { STILL_SECONDS = 2, MOST_GAMES = 1000 };

static bool begin_game(Script *script)
{
    ReplayReader *feed = script->context;
    if (feed->game_count == MOST_GAMES) {
        problem_set(&script->problem, "%s: more than %d games are too many to watch", script->name,
                    MOST_GAMES);
        return script_abort(script, STATUS_REFUSED);
    }
    feed->games = grow_array(feed->games, feed->game_count, sizeof(Timeline));
    timeline_init(&feed->games[feed->game_count++], &script->run);
    if (feed->game_count == 1)
        snapshots_start(&feed->snapshots, script->run.game, script->run.state);
    return true;
}

static bool add_frame(Script *script, Controls controls)
{
    ReplayReader *feed = script->context;
    Timeline *timeline = &feed->games[feed->game_count - 1];
    timeline_add(timeline, &script->run, controls);
    if (feed->snapshot_game == feed->game_count - 1)
        snapshots_offer(&feed->snapshots, timeline->inputs.length, script->run.state);
    return true;
}

void replay_reader_open(ReplayReader *feed, int fd, const char *name)
{
    struct stat status;
    *feed = (ReplayReader){.fd = fd,
                           .is_file = fstat(fd, &status) == 0 && S_ISREG(status.st_mode),
                           .script = script_create(name, NULL)};
    feed->script->context = feed;
    feed->script->forgiving = true;
    feed->script->hooks = (ScriptHooks){.begin = begin_game, .frame = add_frame};
}

void replay_reader_open_text(ReplayReader *feed, const Text *replay, const char *name)
{
    replay_reader_open(feed, -1, name);
    lines_feed(&feed->script->lines, text_string(replay), replay->length);
    script_finish(feed->script);
    feed->closed = true;
}

static void forget(ReplayReader *feed)
{
    for (size_t i = 0; i < feed->game_count; i++)
        timeline_free(&feed->games[i]);
    free(feed->games);
    snapshots_free(&feed->snapshots);
    script_destroy(feed->script);
}

void replay_reader_close(ReplayReader *feed)
{
    forget(feed);
    if (feed->fd >= 0)
        close(feed->fd);
}

/* A typed file may just lack its last newline. Once it has been still for a while, that line is
 * taken as whole; should the file grow after all, it is read again from the start. */
static bool read_file(ReplayReader *feed, const ProgressCallback *on_progress)
{
    struct stat status = {0};
    fstat(feed->fd, &status);
    bool again = feed->guessed_at > 0 && status.st_size != feed->guessed_at;
    if (again) {
        const char *name = feed->script->name;
        forget(feed);
        lseek(feed->fd, 0, SEEK_SET);
        replay_reader_open(feed, feed->fd, name);
    }
    Script *script = feed->script;
    script->on_progress = on_progress;
    script_read(script, feed->fd);
    bool still = time(NULL) - status.st_mtime > STILL_SECONDS;
    if (still && lines_unfinished(&script->lines) && !script->run.meta.recorded) {
        feed->guessed_at = status.st_size;
        script_take_last_line(script);
    }
    if (feed->game_count == 0 && (still || script->run.meta.recorded))
        script_begin(script);
    feed->closed = script->stopped; /* not at `end`: a server goes on to add its next match */
    return again;
}

bool replay_reader_read(ReplayReader *feed, const ProgressCallback *on_progress)
{
    if (feed->is_file)
        return read_file(feed, on_progress);
    feed->script->on_progress = on_progress;
    if (lines_read(&feed->script->lines, feed->fd) > 0) {
        feed->closed = !script_advance(feed->script);
    } else {
        script_finish(feed->script);
        feed->closed = true;
    }
    return false;
}

Snapshots *replay_reader_snapshots(ReplayReader *feed, size_t game)
{
    if (feed->snapshot_game != game) {
        const Timeline *timeline = &feed->games[game];
        snapshots_free(&feed->snapshots); /* first, so that two games' are never held at once */
        void *state = timeline->game->create(&timeline->settings);
        snapshots_start(&feed->snapshots, timeline->game, state);
        free(state);
        feed->snapshot_game = game;
    }
    return &feed->snapshots;
}
