/* A menu, whose note is the results. */
#include "ui/screens/game_card.h"

#include "base/numbers.h"
#include "play/game_setup.h"
#include "replay/summary.h"
#include "ui/screens/viewer.h"
#include "ui/widgets/menu.h"

#include <inttypes.h>
#include <stdio.h>

#define LOOK_BACK (10 * SECOND)

typedef struct {
    App *app;
    Session *session;
} Backdrop;

static void draw_game(void *context)
{
    const Backdrop *backdrop = context;
    Session *session = backdrop->session;
    presenter_draw(&session->presenter, session->run.state, session->run.state, NEVER,
                   backdrop->app->canvas);
}

static void add_figure(Text *out, const char *label, uint64_t value, const char *note_frame)
{
    text_printf(out, "\n%-17s%5" PRIu64 "  %-10s", label, value, note_frame);
}

static void add_against_best(Text *out, const char *label, uint64_t value, const Best *best,
                             bool counts)
{
    char note_frame[32] = "";
    if (counts && value > best->score)
        snprintf(note_frame, sizeof note_frame, "NEW BEST");
    else if (best->score)
        snprintf(note_frame, sizeof note_frame, "best %" PRIu64, best->score);
    add_figure(out, label, value, note_frame);
}

static void describe(const Session *session, const GameSummary *summary, Text *out)
{
    const Run *run = &session->run;
    const RecordKeeper *record_keeper = &session->record_keeper;
    const PlayedGame *played = records_played(&record_keeper->records, session->save.file.id);
    bool counts = played && played->kind <= PLAYED_DAILY;
    text_add_string(out, summary->verdict);
    if (*run->meta.kind.daily)
        text_printf(out, "\nDaily game, %s", run->meta.kind.practice ? "practice" : "first try");
    add_against_best(out, run->game->info->score_name, run_outcome(run, session->live.seat).score,
                     &record_keeper->before[BEST_GAME], counts);
    if (run->game->ranking == RANKED_BY_SCORE || summary->feat)
        add_against_best(out, run->game->info->feat_name, summary->feat,
                         &record_keeper->before[BEST_FEAT], counts);
    for (int i = 0; i < SUMMARY_FIGURES && summary->figures[i].label; i++)
        add_figure(out, summary->figures[i].label, summary->figures[i].value, "");
}

static void watch_the_end(App *app, const Session *session)
{
    uint64_t frames = run_outcome(&session->run, 0).frame,
             back = (uint64_t)(LOOK_BACK / session->run.game->frame_time);
    Text replay = {0};
    ReplayReader reader;
    if (save_read_back(&session->save, &session->run, &replay)) {
        replay_reader_open_text(&reader, &replay, "the replay");
        viewer_run(app, &reader,
                   (Viewing){.from = frames > back ? frames - back : 0, .upto = frames});
        replay_reader_close(&reader);
    } else {
        app_notice(app, "This game could not be saved, so it cannot be watched");
    }
    text_free(&replay);
}

static bool plan_again(App *app, const Run *run, Run *plan, Problem *problem)
{
    bool planned = plan_with_settings(&app->preferences, &run->settings, plan, problem);
    copy_string(plan->meta.kind.daily, DATE_SIZE, run->meta.kind.daily);
    /* Nothing in it is hidden now. */
    plan->meta.kind.practice |= run->game->ranking == RANKED_BY_SCORE || *run->meta.kind.daily;
    return planned;
}

bool game_card_run(App *app, Session *session, Run *plan)
{
    enum { ANOTHER, AGAIN, WATCH, TITLE, STRONGER, ITEMS };
    MenuItem items[ITEMS] = {[ANOTHER] = {.text = "A new game"},
                             [AGAIN] = {.key = 'r', .text = "The same one again"},
                             [WATCH] = {.key = 'v', .text = "Watch the last ten seconds"},
                             [TITLE] = {.key = 't', .text = "Title screen"},
                             [STRONGER] = {.key = 'n'}};
    const Run *run = &session->run;
    GameSummary summary = run_summary(run, session->live.seat);
    bool climbs =
        run->game->ranking == RANKED_BY_WINNER && summary.feat > 0 && summary.feat < SKILL_HARD;
    if (climbs)
        snprintf(items[STRONGER].text, sizeof items->text, "On to bot %d, %s",
                 (int)summary.feat + 1, bot_names[summary.feat + 1]);
    Text note = {0};
    describe(session, &summary, &note);
    Menu menu = {"GAME OVER",
                 note.data,
                 items,
                 ITEMS - !climbs,
                 climbs ? STRONGER : ANOTHER,
                 run->game,
                 draw_game,
                 &(Backdrop){app, session},
                 NULL};
    int choice;
    while ((choice = menu_run(app, &menu)) == WATCH)
        watch_the_end(app, session);
    text_free(&note);

    Problem problem = {0};
    if (choice == STRONGER)
        preferences_set(&app->preferences, "bots", bot_names[summary.feat + 1], false, &problem);
    bool planned = choice == AGAIN ? plan_again(app, run, plan, &problem)
                                   : (choice == ANOTHER || choice == STRONGER) &&
                                         plan_another(&app->preferences, run->game, &run->settings,
                                                      plan, &problem);
    if (!planned && *problem.text)
        app_notice(app, problem.text);
    return planned;
}
