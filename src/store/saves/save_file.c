/* Creates, reopens and adds to a game's file. */
#include "store/saves/save_file.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { REPLAY_SIZE_LIMIT = 256 * 1024 * 1024, WRITES_BETWEEN_RETRIES = 20 };
enum { BYTES_BETWEEN_QUOTA_CHECKS = 32 * 1024, MOST_UNSAVED_BYTES = 4 * 1024 * 1024 };

static void warn(const SaveFile *save, const char *what, const char *reason)
{
    Problem warning;
    problem_set(&warning, "cannot save %s (%s); play goes on", what, reason);
    player_store_warn_of_disk(save->store, &warning);
}

Path save_path(const SaveFile *save)
{
    return recording_path(save->store->games.text, save->file.id);
}

/* Asks the quota whether the file may grow, and notes by how much. */
static bool check_quota(SaveFile *save, Problem *refusal)
{
    const DiskQuota *quota = &save->quota;
    struct stat status = {0};
    if (!quota->recording_may_grow)
        return true;
    if (save->file.fd >= 0)
        fstat(save->file.fd, &status);
    if (quota->recording_may_grow(quota->context, (uint64_t)status.st_size, refusal))
        save->room = BYTES_BETWEEN_QUOTA_CHECKS;
    return save->room > 0;
}

bool save_has_room(SaveFile *save, Problem *refusal)
{
    return !*save->file.id || save->room > 0 || check_quota(save, refusal);
}

void save_begin(SaveFile *save, PlayerStore *store, DiskQuota quota, Run *run, int copy_fd)
{
    Problem refusal;
    *save = (SaveFile){.store = store, .quota = quota, .file.fd = -1, .copy.fd = copy_fd};
    if (check_quota(save, &refusal))
        save->file = recording_named(run->game);
    else
        warn(save, "this game", refusal.text);
    output_queue_hold(&save->copy);
    run_record(run, &save->recorder, true);
    save_write(save);
}

bool save_reopen(SaveFile *save, PlayerStore *store, DiskQuota quota, const SavedGame *listed,
                 Script *script, Problem *problem)
{
    *save = (SaveFile){.store = store, .quota = quota, .copy.fd = -1};
    if (!recording_reopen(store->games.text, listed->id, &save->file))
        return problem_set(problem, "cannot open the saved game %s: %s", listed->id,
                           strerror(errno));
    script->on_progress = store->on_progress;
    script->expected_frames = listed->frames;
    if (recording_run(save->file.fd, script)) {
        save->read_only = !recording_trim(&save->file, script);
        if (save->read_only)
            warn(save, "this game", strerror(errno));
        return true;
    }
    /* No release can play a game whose checks fail, so it must not be offered again. */
    Path aside;
    *problem = script->problem;
    if (script->status == STATUS_FAILED && !script->interrupted &&
        set_aside(save_path(save).text, &aside))
        problem_set(problem, "%s; the saved game is set aside as %s", problem->text, aside.text);
    close(save->file.fd);
    return false;
}

/* Creates the file if there is none yet, and says whether there is one. After a failure, it waits
 * for some writes before it tries again. */
static bool ensure_file(SaveFile *save)
{
    if (save->file.fd >= 0 || save->writes_before_retry-- > 0)
        return save->file.fd >= 0;
    save->writes_before_retry = WRITES_BETWEEN_RETRIES;
    if (!saved_games_add(save->store->games.text, &save->file, save->store->keep))
        warn(save, "this game", strerror(errno));
    return save->file.fd >= 0;
}

bool save_write(SaveFile *save)
{
    Text *out = &save->recorder.out;
    recorder_flush(&save->recorder);
    if (save->recorder.has_frames)
        output_queue_release(&save->copy);
    if (!output_queue_send(&save->copy, text_string(out) + save->copied,
                           out->length - save->copied))
        warn(save, "the --record file", strerror(save->copy.error));
    bool is_kept = *save->file.id && !save->read_only;
    save->room -= out->length < save->room ? out->length : save->room;
    if (is_kept && ensure_file(save) && !text_write(out, save->file.fd))
        warn(save, "this game", strerror(errno));
    if (!*save->file.id && out->length > MOST_UNSAVED_BYTES) {
        text_cut(out, 0);
        save->has_lost_text = true;
    }
    save->copied = out->length;
    return (!is_kept || out->length == 0) && (save->copy.is_held || save->copy.backlog.length == 0);
}

bool save_read_back(const SaveFile *save, const Run *run, Text *replay)
{
    if (save->has_lost_text ||
        (save->file.fd >= 0 && !read_whole(save->file.fd, REPLAY_SIZE_LIMIT, replay)))
        return false;
    /* A copy of the recorder adds the `end`, so that the game's own recording is not ended. */
    Recorder rest = save->recorder;
    rest.out = *replay;
    text_add(&rest.out, text_string(&save->recorder.out), save->recorder.out.length);
    if (!run->ended)
        recorder_end(&rest, run->state);
    *replay = rest.out;
    return true;
}

void save_close(SaveFile *save, bool remove_file)
{
    if (!output_queue_finish(&save->copy))
        warn(save, "the --record file", strerror(errno));
    if (save->copy.fd >= 0)
        close(save->copy.fd);
    if (save->file.fd >= 0 && remove_file)
        unlink(save_path(save).text);
    if (save->file.fd >= 0 && close(save->file.fd) != 0)
        warn(save, "this game", strerror(errno));
    text_free(&save->recorder.out);
}
