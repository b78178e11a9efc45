/* The ways into the viewer, and the way from it into play. */
#include "ui/screens/watch.h"

#include "ui/screens/play.h"
#include "ui/screens/viewer.h"
#include "ui/widgets/menu.h"

#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>

enum { FRAMES_A_BEAT = 4096 };

static void take_over(App *app, const Playback *playback)
{
    const ControlHistory *inputs = &playback_timeline(playback)->inputs;
    Run plan;
    /* It may be cut from a ranked game that is under way, and would go on to that game's next. */
    if (app->is_hosted && playback_timeline(playback)->meta.kind.single_stage) {
        app_notice(app, "Only a whole game can be taken over here");
        return;
    }
    playback_plan_takeover(playback, &plan);
    Session *session = session_start(&app->sessions, &plan, -1);
    for (uint64_t frame = 1; frame <= playback->frame; frame++) {
        if (frame % FRAMES_A_BEAT == 0 &&
            !progress_report(&app->on_progress, frame, playback->frame)) {
            session_finish(session);
            session_close(session);
            return;
        }
        session_repeat_frame(session, control_history_controls(inputs, frame));
    }
    presenter_jump(&session->presenter, session->run.state);
    play_run(app, session, START_READY);
}

static void show_feed(App *app, ReplayReader *reader, Viewing viewing)
{
    if (reader->is_file)
        replay_reader_read(reader, &app->on_progress);
    if (reader->script->status != STATUS_REFUSED && !reader->script->interrupted)
        viewer_run(app, reader, viewing);
}

void watch_reader(App *app, ReplayReader *reader, bool live)
{
    show_feed(app, reader, (Viewing){.live = live, .take_over = take_over});
}

static void show_file(App *app, const char *path, Viewing viewing)
{
    int fd = open(path, O_RDONLY);
    if (fd < 0) {
        message_run(app, "SORRY", "That replay is no longer there.");
        return;
    }
    ReplayReader reader;
    replay_reader_open(&reader, fd, "the replay");
    viewing.live = recording_is_live(path);
    show_feed(app, &reader, viewing);
    if (reader.script->status == STATUS_REFUSED)
        message_run(app, "SORRY", reader.script->problem.text);
    replay_reader_close(&reader);
}

void watch_file(App *app, const char *path)
{
    show_file(app, path, (Viewing){.take_over = take_over});
}

void watch_hands_off(App *app, const char *path)
{
    show_file(app, path, (Viewing){0});
}

void watch_high_scores(App *app, const Game *game, bool of_variant)
{
    ScoreTable tables[2];
    char today[DATE_SIZE];
    today_in_utc(today);
    MenuItem items[2 * HIGH_SCORES] = {0};
    const Score *scores[2 * HIGH_SCORES];
    Menu menu = {.title = "WATCH A HIGH SCORE", .items = items};
    for (int daily = 0; daily < 2; daily++) {
        Problem warning;
        score_table_init(&tables[daily], game, daily || of_variant, daily ? today : "");
        if (!score_table_load(app->sessions.store.scores.text, &tables[daily], &warning))
            app_warn(app, &warning);
        for (int rank = 0; rank < tables[daily].count; rank++) {
            const Score *score = scores[menu.count] = &tables[daily].scores[rank];
            if (*score->replay)
                snprintf(items[menu.count++].text, sizeof items->text, "%s %d %-*s %7" PRIu64,
                         daily ? "today" : "     ", rank + 1,
                         utf8_padded(score->name, NAME_SIZE - 1), score->name, score->points);
        }
    }
    if (menu.count == 0)
        app_notice(app, "No high score has a replay yet");
    while (menu.count > 0 && menu_run(app, &menu) != MENU_CANCELLED)
        watch_file(
            app, recording_path(app->sessions.store.scores.text, scores[menu.chosen]->replay).text);
}
