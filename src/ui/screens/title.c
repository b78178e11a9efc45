/* The title's keys, and its demonstration. */
#include "ui/screens/title.h"

#include "base/numbers.h"
#include "play/game_setup.h"
#include "present/demo.h"
#include "ui/screens/friends.h"
#include "ui/screens/help.h"
#include "ui/screens/lessons.h"
#include "ui/screens/play.h"
#include "ui/screens/records_screen.h"
#include "ui/screens/saves.h"
#include "ui/screens/settings_screen.h"
#include "ui/screens/title_choices.h"
#include "ui/screens/title_picture.h"
#include "ui/screens/watch.h"
#include "ui/widgets/menu.h"

#include <string.h>

#define SCROLL_EVERY (120 * MILLISECOND)
#define PREPARE_DEMO_AFTER (12 * SECOND)
#define DEMO_AFTER (20 * SECOND)
#define SLEEP_AFTER (110 * SECOND)

static void refresh_keys(const App *app, Title *title)
{
    char commands[MAX_GAMES + 16] = "qtrvob";
    size_t count = strlen(commands);
    for (int i = 0; games[i]; i++)
        commands[count++] = (char)('1' + i);
    if (title->game->stages)
        commands[count++] = 'n';
    if (title->game->stages && title->game->stages->puzzle_count)
        commands[count++] = 'z';
    if (title->game->seats_setting && !app->is_hosted)
        commands[count++] = 'f';
    if (title->game->info->own_keys)
        commands[count] = K_ENTER;
    title->keymap = preferred_keymap(&app->preferences, title->game);
    keymap_add_commands(&title->keymap, commands);
}

static bool is_new_to(App *app, const Game *game)
{
    Records records = {0};
    Problem warning;
    if (game->stages && !records_load(app->sessions.store.records.text, game, &records, &warning))
        app_warn(app, &warning);
    bool is_new = records.lessons == 0 && records.cleared == 0;
    records_free(&records);
    return is_new;
}

static void load_table(App *app, Title *title)
{
    Settings settings;
    Problem warning;
    preferences_resolve(&app->preferences, title->game, &settings, &warning);
    title->marked = -1;
    score_table_init(&title->table, title->game, is_variant(&settings), "");
    if (!score_table_load(app->sessions.store.scores.text, &title->table, &warning))
        app_warn(app, &warning);
    if (app->is_hosted)
        score_table_hide_repeats(&title->table);
}

static void show_game(App *app, Title *title, const Game *game, const Result *last)
{
    title->choice = 0;
    title->game = game;
    title->marked = last ? last->rank : -1;
    title->can_resume = saves_exist(app, game);
    title->is_new = is_new_to(app, game);
    refresh_keys(app, title);
    preferences_take_title_defaults(&app->preferences, game);
    if (last && last->rank >= 0)
        title->table = last->table;
    else
        load_table(app, title);

    title->scrolled = 0;
    text_cut(&title->message, 0);
    text_add_string(&title->message, "            ");
    if (last && last->score > 0 && game->info->verdict)
        text_printf(&title->message, "%s ... ", game->info->verdict(last->score));
    text_printf(&title->message, "%s ...", game->info->greeting);
}

/* `command` is 't' for today's game, 'r' to resume, or 0. */
static void play(App *app, Title *title, char command)
{
    Run plan;
    Problem problem;
    Session *session = NULL;
    if (command == 'r')
        session = saves_resume(app, title->game, &problem);
    else if (command == 't' && app->host.start_daily)
        session = app->host.start_daily(app->host.context, title->game, &problem);
    else if (plan_game(&app->preferences, title->game, command == 't', &plan, &problem))
        session = session_start(&app->sessions, &plan, -1);
    if (session) {
        Result result = play_run(app, session, session->is_new ? START_READY : START_PAUSED);
        show_game(app, title, result.game, &result);
    } else if (*problem.text) {
        app_notice(app, problem.text);
    }
}

static const Game *game_after(const Game *current, int by)
{
    int count = 0, index = 0;
    for (; games[count]; count++)
        index = games[count] == current ? count : index;
    return games[wrap_int(index + by, max_int(count, 1))];
}

static void take_command(App *app, Title *title, char command)
{
    if (command == 't' || command == 'r')
        play(app, title, command);
    else if (command == 'v' && app->host.show_scores)
        app->host.show_scores(app->host.context, title->game);
    else if (command == 'v' && title->game->ranking == RANKED_BY_SCORE)
        watch_high_scores(app, title->game, title->table.of_variant);
    else if (command == 'o')
        settings_screen_run(app, title->game);
    else if (command == 'b')
        records_screen_run(app, title->game);
    else if (command == 'f')
        friends_run(app, title->game);
    else if (command == 'n')
        lessons_run(app, title->game);
    else if (command == 'z')
        puzzles_run(app, title->game);
    else if (command == K_ENTER)
        preferences_step(&app->preferences, PREFER_KEY_SET, 1);
    else if (command >= '1' && command <= '9')
        show_game(app, title, games[command - '1'], NULL);
    if (strchr("bnvz", command)) /* a game may have been played there */
        show_game(app, title, title->game, NULL);
    refresh_keys(app, title);
}

static void change_choice(App *app, Title *title, Choice choice, int by)
{
    choice_step(&app->preferences, title->game, choice, by);
    if (title->game->variant.name)
        load_table(app, title);
}

/* False to leave. */
static bool take_key(App *app, Title *title, Key key)
{
    Binding binding = keymap_find(&title->keymap, key.code);
    Action action = binding.command ? ACT_NOTHING
                    : binding.chosen && binding.action == ACT_FIRE
                        ? ACT_FIRE
                        : menu_action(&title->keymap, key.code);
    Choice choices[MAX_CHOICES];
    int count = title_choices(title->game, choices);
    if (count > 0 && (action == ACT_LEFT || action == ACT_RIGHT))
        change_choice(app, title, choices[title->choice], action == ACT_LEFT ? -1 : 1);
    else if (count > 0 && (action == ACT_UP || action == ACT_DOWN))
        title->choice = wrap_int(title->choice + (action == ACT_UP ? -1 : 1), count);
    else if (key.stroke != STROKE_PRESS)
        return true;
    else if (binding.command == 'q' || key.code == K_ESCAPE)
        return false;
    else if (binding.command)
        take_command(app, title, binding.command);
    else if (action == ACT_FIRE)
        play(app, title, 0);
    else if (action == ACT_HELP)
        help_run(app, title->game,
                 title->game->seats_setting ? app->preferences.values[PREFER_HUMANS] : 1);
    else if (action == ACT_MUTE)
        app_toggle_mute(app);
    else if (key.code == K_TAB || key.code == K_BACK_TAB)
        show_game(app, title, game_after(title->game, key.code == K_TAB ? 1 : -1), NULL);
    return true;
}

/* Moves the scroller or, after a while, the demonstration. Returns whether that is showing. */
static bool idle_tick(App *app, Title *title, Demo *demo, bool showing, Nanos idle)
{
    Settings settings;
    Problem ignored;
    if (!demo->run.state && title->game->bot && !title->game->turn_based &&
        idle >= PREPARE_DEMO_AFTER &&
        preferences_resolve(&app->preferences, title->game, &settings, &ignored) &&
        settings_check(&settings, &ignored))
        demo_start(demo, &settings);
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
