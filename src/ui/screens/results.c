/* The results card's keys, and its look back at the last seconds. */
#include "ui/screens/results.h"

#include "replay/excerpt.h"
#include "ui/screens/viewer.h"
#include "ui/widgets/menu.h"
#include "ui/widgets/panel.h"

#define LOOK_BACK (10 * SECOND)
#define LOOK_BEYOND SECOND
#define REPEATS_WITHIN (250 * MILLISECOND)

enum { MOST_CHOICES = 6 };

static void watch_the_end(App *app, const Session *session)
{
    const Attempt *attempt = &session->record_keeper.tracker.last;
    Nanos frame_time = session->run.game->frame_time;
    int64_t frames = (int64_t)attempt->report.frames;
    Attempt longer = {0};
    Text replay = {0};
    ReplayReader reader;
    attempt_copy(&longer, attempt);
    while ((int64_t)longer.inputs.length < frames + LOOK_BEYOND / frame_time)
        control_history_add(&longer.inputs, 0);
    attempt_write(&longer, &(Meta){0}, &replay);
    replay_reader_open_text(&reader, &replay, "the replay");
    viewer_run(app, &reader,
               (Viewing){.from = (uint64_t)later(frames - LOOK_BACK / frame_time, 0),
                         .upto = longer.inputs.length});
    replay_reader_close(&reader);
    text_free(&replay);
    attempt_free(&longer);
}

static bool is_set_piece(const Results *results)
{
    return results->session->run.meta.kind.lesson || results->session->record_keeper.puzzle;
}

/* Until a player has cleared anything, each card points to the lessons. */
static bool offers_lessons(const Results *results)
{
    const RecordKeeper *record_keeper = &results->session->record_keeper;
    return record_keeper->records.lessons == 0 && record_keeper->records.best_count <= 1 &&
           !record_keeper->tracker.last.report.cleared && !is_set_piece(results) &&
           !results->is_visit && results->session->run.game->stages->lesson_count > 0;
}

static int list_choices(const Results *results, const Keymap *keymap, Hint choices[MOST_CHOICES])
{
    const Run *run = &results->session->run;
    int count = 0;
    choices[count++] = keymap_hint(keymap, "{fire}\t%s", results->onward);
    choices[count++] = keymap_hint(keymap, "{r}\tThis %s again",
                                   run->meta.kind.lesson ? "lesson" : run->game->stages->noun);
    if (!is_set_piece(results))
        choices[count++] = keymap_hint(keymap, "{b}\tRace the bot in it");
    choices[count++] = keymap_hint(keymap, "{v}\tWatch the last ten seconds");
    if (offers_lessons(results))
        choices[count++] = keymap_hint(keymap, "{n}\tNew here? Short lessons");
    if (!results->is_visit)
        choices[count++] = keymap_hint(keymap, "{t}\tTitle screen");
    return count;
}

Next results_run(App *app, const Results *results)
{
    Session *session = results->session;
    Keymap keymap = preferred_keymap(&app->preferences, session->run.game);
    Hint choices[MOST_CHOICES];
    keymap_add_commands(&keymap, "rbvntq");
    int count = list_choices(results, &keymap, choices);
    Nanos stale_until = clock_now() + REPEATS_WITHIN;
    app_silence(app);
    while (!app->quitting) {
        canvas_clear(app->canvas);
        if (app_fits(app))
            results_draw(app->canvas, results, choices, count);
        app_show(app);
        Input input = app_wait(app, NEVER, -1);
        int code = freshly_pressed(input);
        if (code && code == results->stale_key && input.read_at < stale_until) {
            stale_until = input.read_at + REPEATS_WITHIN;
            continue;
        }
        char command = keymap_find(&keymap, code).command;
        Action action = code && !command ? menu_action(&keymap, code) : ACT_NOTHING;
        if (action == ACT_FIRE)
            return NEXT_ON;
        if (command == 'r' || (command == 'b' && !is_set_piece(results)))
            return command == 'r' ? NEXT_AGAIN : NEXT_RACE_BOT;
        if (command == 'n' && offers_lessons(results))
            return NEXT_LESSONS;
        if (command == 't' || action == ACT_PAUSE)
            break;
        app->quitting |= command == 'q';
        if (command == 'v')
            watch_the_end(app, session);
        else if (action == ACT_MUTE)
            app_toggle_mute(app);
    }
    return NEXT_LEAVE;
}
