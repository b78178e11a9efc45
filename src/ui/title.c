#include "ui/title.h"

#include "base/numbers.h"
#include "base/words.h"
#include "ui/demo.h"
#include "ui/help.h"
#include "ui/menu.h"
#include "ui/play.h"
#include "ui/viewer.h"

#include <inttypes.h>
#include <stdio.h>

#define SCROLL_EVERY (120 * MILLISECOND)
#define PREPARE_DEMO_AFTER (12 * SECOND)
#define DEMO_AFTER (20 * SECOND)
#define SLEEP_AFTER (110 * SECOND)

int title_choices(const Game *game, int choices[static MAX_CHOICES])
{
    int count = 0;
    for (int i = 0; setting_at(game, i); i++)
        if (setting_at(game, i)->on_title)
            choices[count++] = i;
    if (game->cover->versus) {
        choices[count++] = CHOICE_BOTS;
        choices[count++] = CHOICE_HUMANS;
    }
    return count;
}

static void change_choice(Preferences *preferences, const Game *game, int choice, int by)
{
    if (choice == CHOICE_HUMANS) {
        preferences->humans = MAX_HUMANS + 1 - preferences->humans;
    } else if (choice == CHOICE_BOTS) {
        int skill =
            wrap_int(word_index(preferences->bots, skill_names + SKILL_EASY) + by, SKILL_HARD);
        copy_string(preferences->bots, sizeof preferences->bots, skill_names[SKILL_EASY + skill]);
    } else {
        Settings *settings = preferred_settings(preferences, game);
        const Setting *setting = setting_at(game, choice);
        int count = setting->words ? 0 : (int)(setting->most - setting->least) + 1;
        while (setting->words && setting->words[count])
            count++;
        int place =
            wrap_int((int)(settings->values[choice] - setting->least) + by, max_int(count, 1));
        settings_put(settings, choice, setting->least + (uint64_t)place);
    }
}

static void load_table(App *app, Table *table)
{
    Problem warning;
    if (!table_load(app->scores.text, table, &warning))
        app_warn(app, &warning);
}

static void show_game(App *app, Title *title, const Game *game, const Result *last)
{
    char id[RECORDING_ID_SIZE];
    title->choice = 0;
    title->game = game;
    title->marked = last ? last->rank : -1;
    title->can_resume = recordings_last(app->recordings.text, true, id);
    table_init(&title->table, game, "");
    if (last && last->rank >= 0)
        title->table = last->table;
    else
        load_table(app, &title->table);

    title->scrolled = 0;
    text_cut(&title->message, 0);
    text_add_string(&title->message, "            ");
    if (last && last->score > 0 && game->cover->verdict)
        text_printf(&title->message, "%s ... ", game->cover->verdict(last->score));
    text_printf(&title->message, "%s ...", game->cover->greeting);
}

void title_watch_scores(App *app, const Game *game)
{
    Table tables[2];
    char today[DATE_SIZE];
    today_in_utc(today);
    MenuItem items[2 * HIGH_SCORES] = {0};
    const Score *scores[2 * HIGH_SCORES];
    Menu menu = {.title = "WATCH A HIGH SCORE", .items = items, .keymap = &app->preferences.keymap};
    for (int daily = 0; daily < 2; daily++) {
        table_init(&tables[daily], game, daily ? today : "");
        load_table(app, &tables[daily]);
        for (int rank = 0; rank < tables[daily].count; rank++) {
            const Score *score = scores[menu.count] = &tables[daily].scores[rank];
            if (*score->replay)
                snprintf(items[menu.count++].text, sizeof items->text, "%s %d %-12s %7" PRIu64,
                         daily ? "today" : "     ", rank + 1, score->name, score->points);
        }
    }
    if (menu.count == 0)
        app_notice(app, "No high score has a replay yet");
    while (menu.count > 0 && menu_run(app, &menu) != MENU_CANCELLED)
        viewer_open(app, recording_path(app->scores.text, scores[menu.chosen]->replay).text);
}

static void play(App *app, Title *title, int code)
{
    Run plan;
    Problem problem;
    Session *session = NULL;
    if (code == 'r')
        session = session_resume(app, &problem);
    else if (session_plan(app, title->game, code == 't', &plan, &problem))
        session = session_start(app, &plan, -1);
    if (!session) {
        app_notice(app, problem.text);
        return;
    }
    Result result = play_run(app, session, code == 'r' ? START_PAUSED : START_READY);
    show_game(app, title, result.game, &result);
}

static const Game *game_for_key(const Game *current, int code)
{
    int count = 0, index = 0;
    for (; games[count]; count++)
        index = games[count] == current ? count : index;
    if (code == K_TAB || code == K_BACK_TAB)
        return games[wrap_int(index + (code == K_TAB ? 1 : -1), max_int(count, 1))];
    return code >= '1' && code < '1' + count ? games[code - '1'] : NULL;
}

/* False to leave. */
static bool take_key(App *app, Title *title, Key key)
{
    Action action = app_keymap(app, title->game).keys[key.code].action;
    const Game *other = game_for_key(title->game, key.code);
    int choices[MAX_CHOICES];
    int count = title_choices(title->game, choices);
    if (other) {
        show_game(app, title, other, NULL);
    } else if (count > 0 && (action == ACT_LEFT || action == ACT_RIGHT)) {
        change_choice(&app->preferences, title->game, choices[title->choice],
                      action == ACT_LEFT ? -1 : 1);
    } else if (count > 0 && (action == ACT_UP || action == ACT_DOWN)) {
        title->choice = wrap_int(title->choice + (action == ACT_UP ? -1 : 1), count);
    } else if (key.stroke != STROKE_PRESS) {
        return true;
    } else if (key.code == K_ENTER && title->game->cover->own_keys) {
        app->preferences.own_keys = !app->preferences.own_keys;
    } else if (action == ACT_FIRE || key.code == 't' || key.code == 'r') {
        play(app, title, action == ACT_FIRE ? 0 : key.code);
    } else if (key.code == 'v' && !title->game->cover->versus) {
        title_watch_scores(app, title->game);
    } else if (action == ACT_HELP) {
        help_run(app, title->game, title->game->cover->versus ? app->preferences.humans : 1);
    } else if (action == ACT_MUTE) {
        app_toggle_mute(app);
    } else {
        return key.code != 'q' && key.code != K_ESCAPE;
    }
    return true;
}

/* Moves the scroller or, after a while, the demonstration. Returns whether that is showing. */
static bool idle_tick(App *app, Title *title, Demo *demo, bool showing, Nanos idle)
{
    const Settings *settings = preferred_settings(&app->preferences, title->game);
    Problem ignored;
    if (!demo->run.state && title->game->bot && idle >= PREPARE_DEMO_AFTER &&
        settings_check(settings, &ignored))
        demo_start(demo, settings);
    if (demo->run.state && (showing || (demo_think(demo) && idle >= DEMO_AFTER))) {
        if (demo_step(demo))
            return true;
        if (run_is_over(&demo->run))
            demo_stop(demo);
    }
    title->scrolled++;
    return false;
}

void title_run(App *app, const Game *game, const Result *last)
{
    Title title = {0};
    Demo demo = {0};
    bool demo_showing = false;
    show_game(app, &title, game, last);
    Nanos active_at = clock_now(), due = active_at + SCROLL_EVERY;
    for (bool staying = true; staying && !app->quitting;) {
        bool asleep = clock_now() - active_at >= SLEEP_AFTER || !app_fits(app);
        demo_showing &= !asleep;
        canvas_clear(app->canvas);
        if (demo_showing)
            demo_draw(&demo, app->canvas);
        else if (app_fits(app))
            title_draw(app, &title);
        app_show(app);

        Input input = app_wait(app, asleep ? NEVER : due, -1);
        if (pressed(input)) {
            demo_stop(&demo);
            staying = demo_showing || take_key(app, &title, input.key);
            demo_showing = false;
            active_at = clock_now();
        } else if (!asleep && clock_now() >= due) {
            demo_showing = idle_tick(app, &title, &demo, demo_showing, clock_now() - active_at);
            due = later(due + (demo_showing ? title.game->frame_time : SCROLL_EVERY), clock_now());
        }
    }
    demo_stop(&demo);
    text_free(&title.message);
}
