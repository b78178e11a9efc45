/* Follows one runner's ghost, and moves on to another when that one has finished. */
#include "arcade/screens/race_watch.h"

#include "arcade/screens/live_ghosts.h"
#include "ui/sound.h"
#include "ui/widgets/drawing.h"
#include "ui/widgets/footer.h"

#define LINGER (3 * SECOND / 2)

typedef struct {
    Screen screen;
    LiveGhosts ghosts;
    Presenter presenter;
    Nanos due, moves_on_at;
} RaceWatch;

static bool is_worth_watching(const LiveGhosts *ghosts, int lane)
{
    const LiveGhost *ghost = &ghosts->lanes[lane];
    RunnerStatus status = ghosts->race->runners[lane].status;
    if (!ghost->state || live_ghost_has_finished(ghost) || status == RUNNER_LEFT)
        return false;
    return status == RUNNER_DIGGING || ghost->frame < ghost->reader.games->inputs.length;
}

/* Moves to the next lane that has something to show. Returns false if none has. */
static bool move_on(RaceWatch *self, int by)
{
    static const Meta nothing_noted = {0};
    LiveGhosts *ghosts = &self->ghosts;
    int from = ghosts->presenter ? ghosts->watched : MAX_SEATS - 1;
    for (int step = 1; step <= MAX_SEATS; step++) {
        int lane = (from + MAX_SEATS + by * step) % MAX_SEATS;
        if (!is_worth_watching(ghosts, lane))
            continue;
        presenter_start(&self->presenter, ghosts->race->settings.game, &nothing_noted,
                        ghosts->lanes[lane].state, 0);
        ghosts->presenter = &self->presenter;
        ghosts->watched = lane;
        return true;
    }
    return false;
}

static void watch_next(Screen *screen)
{
    move_on((RaceWatch *)screen, 1);
}

static void watch_previous(Screen *screen)
{
    move_on((RaceWatch *)screen, -1);
}

static void advance(RaceWatch *self)
{
    App *app = self->screen.app;
    LiveGhosts *ghosts = &self->ghosts;
    self->due = later(self->due + ghosts->race->settings.game->frame_time, app->now + 1);
    live_ghosts_advance(ghosts, app->now);
    if (ghosts->presenter && is_worth_watching(ghosts, ghosts->watched)) {
        self->moves_on_at = app->now + LINGER;
        app->active_at = app->now;
    } else if (app->now >= self->moves_on_at && !move_on(self, 1) &&
               !race_is_unfinished(ghosts->race)) {
        screen_close(&self->screen);
    }
}

static void take_event(Screen *screen, const Event *event)
{
    RaceWatch *self = (RaceWatch *)screen;
    if (event->kind == EVENT_SHOWN)
        self->due = screen->app->now;
    if (event->kind == EVENT_SHOWN || event->kind == EVENT_WAKE)
        advance(self);
}

static Wake wake(const Screen *screen)
{
    return wake_at(((const RaceWatch *)screen)->due);
}

static void draw(Screen *screen, Canvas *canvas)
{
    RaceWatch *self = (RaceWatch *)screen;
    LiveGhosts *ghosts = &self->ghosts;
    if (!ghosts->presenter) {
        draw_line_centred(canvas, row_of(canvas_bounds(canvas), canvas->height / 2), STYLE_BRIGHT,
                          "The race is about to begin.");
        footer_draw(screen, canvas);
        canvas->hint_area = screen->key_bar.area;
        return;
    }
    const void *state = ghosts->lanes[ghosts->watched].state;
    View *view = &self->presenter.view;
    view->rivals.live_race = live_ghosts_seen_from(ghosts, ghosts->watched);
    Phrase standing = phrase_of("%s: %s", ghosts->race->runners[ghosts->watched].name,
                                view->rivals.live_race.standing);
    view->rivals.live_race.standing = standing.text;
    key_bar_show_in(screen, view);
    presenter_draw(&self->presenter, state, state, screen->app->now, canvas);
    view->rivals.live_race.standing = NULL;
}

static void release(Screen *screen)
{
    sound_stop(screen->app);
    live_ghosts_free(&((RaceWatch *)screen)->ghosts);
}

static const Command commands[] = {
    {K_LEFT, "Player", "Follow another player.", .run = watch_previous},
    {K_RIGHT, "Player", "Follow another player.", .run = watch_next},
    {K_ENTER, "Places", "See the places so far.", .run = screen_close},
    {0},
};

static const ScreenType watch_type = {
    .name = "Watching a race",
    .about =
        "You see the mine as one player does. The others are ghosts, each marked with a letter.",
    .commands = commands,
    .take_event = take_event,
    .draw = draw,
    .wake = wake,
    .release = release,
    .draws_key_bar = true,
};

void race_watch_open(App *app, Race *race)
{
    RaceWatch *self = screen_open(app, &watch_type, sizeof *self);
    self->screen.game = race->settings.game;
    self->ghosts.race = race;
    self->presenter.listener = app->listener;
}
