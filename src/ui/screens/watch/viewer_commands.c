/* What each of the viewer's commands does, and when it is offered. */
#include "ui/screens/watch/viewer_commands.h"

#include "base/numbers.h"
#include "ui/dialogs/help.h"
#include "ui/dialogs/prompt.h"
#include "ui/sound.h"

#include <stdlib.h>
#include <string.h>

#define SHORT_SKIP (5 * SECOND)
#define LONG_SKIP (60 * SECOND)
#define BEFORE_A_DEATH (2 * SECOND)

enum { LONGEST_TYPED_TIME = 11 };

static bool has_game(const Screen *screen)
{
    return ((const Viewer *)screen)->playback.state != NULL;
}

static bool is_playing(const Screen *screen)
{
    return has_game(screen) && !((const Viewer *)screen)->is_paused;
}

static bool is_paused(const Screen *screen)
{
    return has_game(screen) && ((const Viewer *)screen)->is_paused;
}

static bool has_several_seats(const Screen *screen)
{
    return has_game(screen) && viewer_timeline((const Viewer *)screen)->seats > 1;
}

static bool has_one_seat(const Screen *screen)
{
    return has_game(screen) && !has_several_seats(screen);
}

static bool may_show_more(const Screen *screen)
{
    return has_game(screen) && viewer_may_show_more((const Viewer *)screen);
}

static bool may_change_seat(const Screen *screen)
{
    return has_several_seats(screen) && may_show_more(screen);
}

static bool has_insight(const Screen *screen)
{
    return may_show_more(screen) &&
           viewer_timeline((const Viewer *)screen)->game->info->insights > 0;
}

static bool can_take_over(const Screen *screen)
{
    return has_game(screen) && ((const Viewer *)screen)->options.take_over;
}

static void toggle_pause(Screen *screen)
{
    Viewer *viewer = (Viewer *)screen;
    viewer->is_paused = !viewer->is_paused;
    presenter_silence(&viewer->playback.presenter);
    viewer_restart_timing(viewer);
}

static void play_faster(Screen *screen)
{
    Viewer *viewer = (Viewer *)screen;
    viewer->speed = min_int(viewer->speed + 1, FASTEST_SPEED);
}

static void play_slower(Screen *screen)
{
    Viewer *viewer = (Viewer *)screen;
    viewer->speed = max_int(viewer->speed - 1, SLOWEST_SPEED);
}

static void step(Viewer *viewer, int frames)
{
    viewer->is_paused = true;
    viewer_seek(viewer, (int64_t)viewer->playback.frame + frames);
}

static void step_back(Screen *screen)
{
    step((Viewer *)screen, -1);
}

static void step_forward(Screen *screen)
{
    step((Viewer *)screen, 1);
}

static void skip(Viewer *viewer, Nanos time)
{
    viewer_seek(viewer, (int64_t)viewer->playback.frame + viewer_frames_in(viewer, time));
}

static void skip_back(Screen *screen)
{
    skip((Viewer *)screen, -SHORT_SKIP);
}

static void skip_forward(Screen *screen)
{
    skip((Viewer *)screen, SHORT_SKIP);
}

static void skip_far_back(Screen *screen)
{
    skip((Viewer *)screen, -LONG_SKIP);
}

static void skip_far_forward(Screen *screen)
{
    skip((Viewer *)screen, LONG_SKIP);
}

static void go_to_start(Screen *screen)
{
    viewer_seek((Viewer *)screen, 0);
}

static void go_to_end(Screen *screen)
{
    viewer_seek((Viewer *)screen, INT64_MAX);
}

/* A full stop or a semicolon may stand for the colon, which needs Shift on many keyboards. */
static bool go_to_typed_time(Screen *screen, const char *answer, Problem *problem)
{
    if (!strpbrk(answer, "0123456789") || answer[strspn(answer, "0123456789:;.")])
        return problem_set(problem, "type minutes and seconds, such as 2:30");
    int64_t seconds = 0;
    for (char *end; *answer; answer = *end ? end + 1 : end)
        seconds = 60 * seconds + strtoll(answer, &end, 10);
    Viewer *viewer = (Viewer *)screen;
    viewer_seek(viewer, viewer_frames_in(viewer, earlier(seconds, INT32_MAX) * SECOND));
    return true;
}

static void ask_for_time(Screen *screen)
{
    prompt_open(screen, (Prompt){"Go to a time", "Type minutes and seconds, as in 2:30.",
                                 .limit = LONGEST_TYPED_TIME, .accept = go_to_typed_time});
}

/* Goes to a little before the nearest mark. Going back skips a mark that has only just passed. */
static bool go_to_mark(Viewer *viewer, unsigned event, Nanos lead_time, bool is_forward)
{
    int64_t lead = viewer_frames_in(viewer, lead_time);
    int64_t from = (int64_t)viewer->playback.frame + lead;
    if (!is_forward)
        from = later(from - viewer_frames_in(viewer, SECOND), 0);
    const TimelineEvent *mark =
        timeline_find(viewer_timeline(viewer), event, (uint64_t)from, is_forward);
    if (mark)
        viewer_seek(viewer, later((int64_t)mark->frame - lead, 0));
    return mark != NULL;
}

static void go_to_previous_death(Screen *screen)
{
    if (!go_to_mark((Viewer *)screen, GAME_EVENT_DEATH, BEFORE_A_DEATH, false))
        app_notice(screen->app, "There is no earlier death.");
}

static void go_to_next_death(Screen *screen)
{
    if (!go_to_mark((Viewer *)screen, GAME_EVENT_DEATH, BEFORE_A_DEATH, true))
        app_notice(screen->app, "There is no later death.");
}

static void go_to_previous_level(Screen *screen)
{
    if (!go_to_mark((Viewer *)screen, GAME_EVENT_LEVEL_DONE, 0, false))
        go_to_start(screen);
}

static void go_to_next_level(Screen *screen)
{
    if (!go_to_mark((Viewer *)screen, GAME_EVENT_LEVEL_DONE, 0, true))
        app_notice(screen->app, "There is no later level.");
}

static View *view_of(Screen *screen)
{
    return &((Viewer *)screen)->playback.presenter.view;
}

static void toggle_whole_map(Screen *screen)
{
    view_of(screen)->options.whole_map = !view_of(screen)->options.whole_map;
}

static void toggle_small_map(Screen *screen)
{
    view_of(screen)->options.small_map = !view_of(screen)->options.small_map;
}

static void show_next_seat(Screen *screen)
{
    View *view = view_of(screen);
    view->seat = (view->seat + 1) % viewer_timeline((Viewer *)screen)->seats;
}

static void show_next_insight(Screen *screen)
{
    ViewOptions *options = &view_of(screen)->options;
    int insights = viewer_timeline((Viewer *)screen)->game->info->insights;
    options->insight = (options->insight + 1) % (insights + 1);
}

static void take_over(Screen *screen)
{
    Viewer *viewer = (Viewer *)screen;
    if (viewer_timeline(viewer)->game->outcome(viewer->playback.state, 0).over) {
        app_notice(screen->app, "The game is over here. Go back a little first.");
        return;
    }
    viewer->is_paused = true;
    presenter_silence(&viewer->playback.presenter);
    viewer->options.take_over(screen, &viewer->playback);
}

const Command viewer_commands[] = {
    {K_ENTER, "Menu", "List everything that you can do here.", command_menu_open,
     .is_available = has_game},
    {' ', "Pause", "Pause the replay.", toggle_pause, .is_available = is_playing},
    {' ', "Play", "Play the replay on.", toggle_pause, .is_available = is_paused},
    {K_LEFT, "Seek", "Go five seconds back or forward.", skip_back, has_game, .repeats = true},
    {K_RIGHT, "Seek", "Go five seconds back or forward.", skip_forward, has_game, .repeats = true},
    {K_UP, "Speed", "Play faster or slower.", play_faster, has_game, .repeats = true},
    {K_DOWN, "Speed", "Play faster or slower.", play_slower, has_game, .repeats = true},
    {'t', "Take over", "Take the controls, and play on from here as practice.", take_over,
     .is_available = can_take_over},
    {'+', "Faster", "Double the speed, up to 64 times the usual.", play_faster, has_game,
     .repeats = true, .help_only = true},
    {'-', "Slower", "Halve the speed, down to an eighth of the usual.", play_slower, has_game,
     .repeats = true, .help_only = true},
    {',', "Previous frame", "Pause, and go one frame back.", step_back, has_game, .repeats = true,
     .help_only = true},
    {'.', "Next frame", "Pause, and go one frame forward.", step_forward, has_game, .repeats = true,
     .help_only = true},
    {'b', "Previous death", "Go to just before the previous death.", go_to_previous_death, has_game,
     .help_only = true},
    {'n', "Next death", "Go to just before the next death.", go_to_next_death, has_game,
     .help_only = true},
    {'o', "Previous level", "Go back to the start of a level.", go_to_previous_level, has_game,
     .help_only = true},
    {'p', "Next level", "Go to the start of the next level.", go_to_next_level, has_game,
     .help_only = true},
    {K_PAGE_UP, "Back a minute", "Go one minute back.", skip_far_back, has_game, .repeats = true,
     .help_only = true},
    {K_PAGE_DOWN, "Forward a minute", "Go one minute forward.", skip_far_forward, has_game,
     .repeats = true, .help_only = true},
    {K_HOME, "Go to the start", "Go to the start.", go_to_start, has_game, .help_only = true},
    {K_END, "Go to the end", "Go to the end.", go_to_end, has_game, .help_only = true},
    {'g', "Go to a time", "Go to a time that you type.", ask_for_time, has_game, .help_only = true},
    {'v', "Whole map", "Show or hide the whole map.", toggle_whole_map, may_show_more,
     .help_only = true},
    {K_TAB, "Small map", "Show or hide the small map.", toggle_small_map, has_one_seat,
     .help_only = true},
    {K_TAB, "Next player", "Show the next player's view.", show_next_seat,
     .is_available = may_change_seat},
    {'c', "Creature routes", "Show which way a creature would chase. Press again for the next.",
     show_next_insight, has_insight, .help_only = true},
    {0, "Sound", "Turn the sound off or on.", sound_toggle, .action = ACT_MUTE, .help_only = true},
    {K_ESCAPE, "Back", "Stop watching.", .run = screen_close},
    {0, "Help", "Show the help for this screen.", help_open, .action = ACT_HELP},
    {0},
};

void viewer_take_other_key(Viewer *viewer, int code)
{
    Screen *screen = &viewer->screen;
    Binding binding = keymap_find(&screen->app->preferences.keymap, code);
    if (code == 'q' && !binding.chosen)
        screen_close(screen);
    else if (!has_game(screen))
        return;
    else if (code >= '0' && code <= '9')
        viewer_seek(viewer, (int64_t)viewer_timeline(viewer)->inputs.length * (code - '0') / 10);
    else if (binding.action == ACT_FIRE)
        toggle_pause(screen);
    else if (code == '=')
        play_faster(screen);
}
