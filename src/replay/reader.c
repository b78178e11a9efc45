/* Follows a replay in a file or a pipe as it grows. */
#include "replay/reader.h"

#include "base/memory.h"

#include <poll.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

enum { UNCHANGED_SECONDS = 2, MOST_GAMES = 1000 };

static bool begin_game(Script *script)
{
    ReplayReader *reader = script->context;
    if (reader->game_count == MOST_GAMES) {
        problem_set(&script->problem, "%s: more than %d games are too many to watch", script->name,
                    MOST_GAMES);
        return script_abort(script, STATUS_REFUSED);
    }
    reader->games = grow_array(reader->games, reader->game_count, sizeof(Timeline));
    timeline_init(&reader->games[reader->game_count++], &script->run);
    if (reader->game_count == 1)
        snapshots_start(&reader->snapshots, script->run.game, script->run.state);
    return true;
}

static bool add_frame(Script *script, Controls controls)
{
    ReplayReader *reader = script->context;
    Timeline *timeline = &reader->games[reader->game_count - 1];
    timeline_add(timeline, &script->run, controls);
    if (reader->snapshot_game == reader->game_count - 1)
        snapshots_offer(&reader->snapshots, timeline->inputs.length, script->run.state);
    return true;
}

void replay_reader_open(ReplayReader *reader, int fd, const char *name)
{
    struct stat status;
    *reader = (ReplayReader){.fd = fd,
                             .is_file = fstat(fd, &status) == 0 && S_ISREG(status.st_mode),
                             .read_up_to = -1,
                             .script = script_create(name, NULL)};
    reader->script->context = reader;
    reader->script->forgiving = true;
    reader->script->hooks = (ScriptHooks){.begin = begin_game, .frame = add_frame};
}

void replay_reader_open_text(ReplayReader *reader, const Text *replay, const char *name)
{
    replay_reader_open(reader, -1, name);
    lines_feed(&reader->script->lines, text_string(replay), replay->length);
    script_finish(reader->script);
    reader->closed = true;
}

static void free_contents(ReplayReader *reader)
{
    for (size_t i = 0; i < reader->game_count; i++)
        timeline_free(&reader->games[i]);
    free(reader->games);
    snapshots_free(&reader->snapshots);
    script_destroy(reader->script);
}

void replay_reader_close(ReplayReader *reader)
{
    free_contents(reader);
    if (reader->fd >= 0)
        close(reader->fd);
}

/* A hand-written file may just lack its last newline. Once it has not changed for a while, that
 * line is taken as whole; should the file grow after all, it is read again from the start. */
static bool read_file(ReplayReader *reader, const ProgressCallback *on_progress)
{
    struct stat status = {0};
    fstat(reader->fd, &status);
    bool again = reader->size_when_guessed > 0 && status.st_size != reader->size_when_guessed;
    if (again) {
        const char *name = reader->script->name;
        free_contents(reader);
        lseek(reader->fd, 0, SEEK_SET);
        replay_reader_open(reader, reader->fd, name);
    }
    Script *script = reader->script;
    script->on_progress = on_progress;
    script_read(script, reader->fd);
    bool unchanged = time(NULL) - status.st_mtime > UNCHANGED_SECONDS;
    if (unchanged && lines_unfinished(&script->lines) && !script->run.meta.recorded) {
        reader->size_when_guessed = status.st_size;
        script_take_last_line(script);
    }
    if (reader->game_count == 0 && (unchanged || script->run.meta.recorded))
        script_begin(script);
    bool waits_for_time = reader->game_count == 0 || lines_unfinished(&script->lines);
    reader->read_up_to = waits_for_time && !unchanged ? -1 : status.st_size;
    reader->closed = script->stopped; /* not at `end`: a server goes on to add its next match */
    return again;
}

bool replay_reader_has_more(const ReplayReader *reader)
{
    struct stat status;
    if (reader->closed)
        return false;
    if (!reader->is_file)
        return poll(&(struct pollfd){reader->fd, POLLIN, 0}, 1, 0) > 0;
    return fstat(reader->fd, &status) != 0 || status.st_size != reader->read_up_to;
}

bool replay_reader_read(ReplayReader *reader, const ProgressCallback *on_progress)
{
    if (reader->is_file)
        return read_file(reader, on_progress);
    reader->script->on_progress = on_progress;
    if (lines_read(&reader->script->lines, reader->fd) > 0) {
        reader->closed = !script_advance(reader->script);
    } else {
        script_finish(reader->script);
        reader->closed = true;
    }
    return false;
}

Snapshots *replay_reader_snapshots(ReplayReader *reader, size_t game)
{
    if (reader->snapshot_game != game) {
        const Timeline *timeline = &reader->games[game];
        snapshots_free(&reader->snapshots); /* first, so that two games' are never held at once */
        void *state = timeline->game->create(&timeline->settings);
        snapshots_start(&reader->snapshots, timeline->game, state);
        free(state);
        reader->snapshot_game = game;
    }
    return &reader->snapshots;
}
