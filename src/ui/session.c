#include "ui/session.h"

#include "base/memory.h"
#include "replay/script.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { REPLAY_SIZE_LIMIT = 256 * 1024 * 1024 };

bool session_plan(App *app, const Game *game, bool daily, Run *plan, Problem *problem)
{
    Preferences *preferences = &app->preferences;
    *plan = (Run){.settings = *preferred_settings(preferences, game)};
    today_in_utc(plan->meta.date);
    copy_string(plan->meta.names[0], NAME_SIZE, app->hosting.name);
    if (daily) {
        settings_init(&plan->settings, game);
        memcpy(plan->meta.daily, plan->meta.date, DATE_SIZE);
        settings_put(&plan->settings, SETTING_SEED, daily_seed(plan->meta.daily));
    }
    settings_choose_unset(&plan->settings);
    if (!settings_check(&plan->settings, problem))
        return false;
    plan->meta.practice = settings_are_practice(&plan->settings);
    run_begin(plan);
    if (preferences->humans >= plan->seats ||
        bots_parse(preferences->bots, preferences->humans, plan->seats, plan->meta.bots, problem))
        return true;
    run_free(plan);
    return false;
}

static void warn_of_disk(App *app, const char *what, const char *reason)
{
    Problem warning;
    problem_set(&warning, "cannot save %s (%s); play goes on", what, reason);
    if (!app->warned_of_disk)
        app_warn(app, &warning);
    app->warned_of_disk = true;
}

static Session *take_run(App *app, Run *run, int copy_fd)
{
    Session *session = allocate(sizeof *session);
    *session = (Session){.app = app, .run = *run, .file.fd = -1, .copy_fd = copy_fd};
    *run = (Run){0};
    for (int seat = session->run.seats - 1; seat >= 0; seat--)
        if (session->run.meta.bots[seat] == SKILL_NONE) {
            session->seat = seat;
            session->humans = session->humans ? MAX_HUMANS : 1;
        }
    run_seat_bots(&session->run);
    return session;
}

static void announce(const Session *session)
{
    App *app = session->app;
    if (app->hosting.playing && session->recording)
        app->hosting.playing(app, session->run.game,
                             recording_path(app->recordings.text, session->file.id).text);
}

Session *session_start(App *app, Run *plan, int copy_fd)
{
    Session *session = take_run(app, plan, copy_fd);
    Problem refusal;
    recordings_prune(app->recordings.text, app->preferences.keep - 1);
    if (app->hosting.may_record && !app->hosting.may_record(app, &refusal))
        warn_of_disk(app, "this game", refusal.text);
    else if (!recording_create(app->recordings.text, session->run.game, &session->file))
        warn_of_disk(app, "this game", strerror(errno));
    session->recording = session->file.fd >= 0;
    run_record(&session->run, &session->recorder, true);
    session_save(session);
    announce(session);
    return session;
}

/* Runs the whole lines of a saved game. One that cannot be run must not hide the older ones. */
static bool load(App *app, const Recording *file, Script *script, Problem *problem)
{
    if (script_read(script, file->fd) && script_begin(script))
        return true;
    Path aside;
    *problem = script->problem;
    if (set_aside(recording_path(app->recordings.text, file->id).text, &aside))
        problem_set(problem, "%s; the saved game is set aside as %s", problem->text, aside.text);
    return false;
}

Session *session_resume(App *app, Problem *problem)
{
    char id[RECORDING_ID_SIZE];
    Recording file;
    if (!recordings_last(app->recordings.text, true, id)) {
        problem_set(problem, "there is no unfinished game to resume");
        return NULL;
    }
    if (!recording_reopen(app->recordings.text, id, &file)) {
        problem_set(problem, "cannot open the saved game %s: %s", id, strerror(errno));
        return NULL;
    }
    Script *script = script_create(id, NULL);
    Session *session = NULL;
    if (load(app, &file, script, problem)) {
        session = take_run(app, &script->run, -1);
        session->file = file;
        session->recording =
            ftruncate(file.fd, (off_t)script->lines.whole_bytes) == 0; /* a torn line */
        if (!session->recording)
            warn_of_disk(app, "this game", "its file is read-only");
        run_record(&session->run, &session->recorder, false);
        announce(session);
    } else {
        close(file.fd);
    }
    script_destroy(script);
    return session;
}

/* What the disk will not take is kept, so the file stays whole if room is made later. */
void session_save(Session *session)
{
    Text *out = &session->recorder.out;
    recorder_flush(&session->recorder);
    if (session->copy_fd >= 0) {
        text_add(&session->copy, text_string(out) + session->copied, out->length - session->copied);
        if (!text_write(&session->copy, session->copy_fd))
            warn_of_disk(session->app, "the --record file", strerror(errno));
    }
    if (session->recording && !text_write(out, session->file.fd))
        warn_of_disk(session->app, "this game", strerror(errno));
    session->copied = out->length;
}

static void enter_score(Session *session, Result *result)
{
    App *app = session->app;
    Score score = {.points = result->score};
    copy_string(score.name, sizeof score.name, *app->hosting.name ? app->hosting.name : "??????");
    copy_string(score.replay, sizeof score.replay, session->file.id);
    Text replay = {0};
    if (session->file.fd >= 0)
        read_whole(session->file.fd, REPLAY_SIZE_LIMIT, &replay);
    text_add(&replay, text_string(&session->recorder.out), session->recorder.out.length);
    Problem warning;
    if (!table_add(app->scores.text, &result->table, &score, &replay, &result->rank, &warning) &&
        !app->warned_of_disk)
        app_warn(app, &warning);
    text_free(&replay);
}

Result session_finish(Session *session)
{
    Run *run = &session->run;
    Result result = {.game = run->game, .score = run_outcome(run, session->seat).score, .rank = -1};
    table_init(&result.table, run->game, run->meta.daily);
    session_save(session);
    run_end(run);
    bool counts =
        !run->meta.practice && !settings_are_practice(&run->settings) && !run->game->cover->versus;
    if (counts && result.score > 0 && *session->file.id)
        enter_score(session, &result);
    session_save(session);
    return result;
}

void session_close(Session *session)
{
    App *app = session->app;
    if (!session->run.ended)
        recorder_check(&session->recorder, session->run.state);
    session_save(session);
    bool saved = session->recording && session->recorder.out.length == 0;
    if (!session->run.ended && saved && app->quitting)
        app_say_later(app, *app->hosting.name
                               ? "your game is saved"
                               : "the game is saved; 'prospector resume' goes on with it");
    if (app->hosting.playing)
        app->hosting.playing(app, NULL, NULL);
    if (session->file.fd >= 0)
        close(session->file.fd);
    run_free(&session->run);
    text_free(&session->recorder.out);
    text_free(&session->copy);
    free(session);
}
