/* The screen that shows an earlier moment of a try, and starts a new try from it. */
#include "ui/screens/play/rewind.h"

#include "base/numbers.h"
#include "replay/single_stage.h"
#include "ui/widgets/drawing.h"
#include "ui/widgets/footer.h"

#include <stdlib.h>

enum { FIRST_STEP_SECONDS = 3 };

typedef struct {
    Screen screen;
    Play *play;
    const Attempt *attempt; /* it belongs to the play screen's session */
    int seconds_back;
    void *state; /* the try as it stood then */
    Presenter presenter;
} RewindScreen;

static bool is_contest_under_way(const Session *session)
{
    const MetaKind *kind = &session->run.meta.kind;
    bool is_contest =
        session_is_timed(session) || kind->contest || (*kind->daily && !kind->practice);
    return is_contest && !session->is_finished;
}

bool rewind_is_offered(const Play *play, const Attempt *attempt)
{
    return attempt && !attempt->report.cleared && !is_contest_under_way(play->session) &&
           !(play->waiting && is_contest_under_way(play->waiting));
}

static uint64_t chosen_frame(const RewindScreen *self)
{
    uint64_t back = (uint64_t)(self->seconds_back * SECOND / self->screen.game->frame_time);
    uint64_t length = self->attempt->inputs.length;
    return length > back ? length - back : 0;
}

static void go_to(RewindScreen *self, int seconds_back)
{
    const Game *game = self->screen.game;
    self->seconds_back = seconds_back;
    free(self->state);
    self->state = game->create(&self->attempt->settings);
    for (uint64_t frame = 1, last = chosen_frame(self); frame <= last; frame++)
        game->step(self->state, control_history_controls(&self->attempt->inputs, frame));
    presenter_start(&self->presenter, game, &self->play->session->run.meta, self->state, 0);
}

static bool can_go_back(const Screen *screen)
{
    return chosen_frame((const RewindScreen *)screen) > 0;
}

static void go_back(Screen *screen)
{
    RewindScreen *self = (RewindScreen *)screen;
    if (can_go_back(screen))
        go_to(self, self->seconds_back + 1);
}

static void go_forward(Screen *screen)
{
    RewindScreen *self = (RewindScreen *)screen;
    go_to(self, max_int(self->seconds_back - 1, 1));
}

/* A lesson or a puzzle stays the one that it was, so that the rewound try can finish it. */
static void set_up_rewound_attempt(const Run *run, const Attempt *attempt, Run *new_run)
{
    if (run->meta.kind.single_stage)
        set_up_same_stage(run, new_run);
    else
        set_up_single_stage(&attempt->settings, new_run);
    new_run->meta.kind.rewound = true;
    new_run->meta.assists = run->meta.assists;
}

static void play_on(Screen *screen)
{
    const RewindScreen *self = (RewindScreen *)screen;
    Play *play = self->play;
    uint64_t last = chosen_frame(self);
    ControlHistory inputs = control_history_copy(&self->attempt->inputs);
    Run new_run;
    set_up_rewound_attempt(&play->session->run, self->attempt, &new_run);
    screen_close(screen->below);
    play->is_retry = true;
    play_switch_to(play, &new_run);

    Session *session = play->session;
    for (uint64_t frame = 1; frame <= last; frame++)
        session_repeat_frame(session, control_history_controls(&inputs, frame));
    presenter_jump(&session->presenter, session->run.state);
    control_history_free(&inputs);
}

static void draw(Screen *screen, Canvas *canvas)
{
    RewindScreen *self = (RewindScreen *)screen;
    presenter_draw(&self->presenter, self->state, self->state, NEVER, canvas);
    canvas_unclip(canvas);
    Rect above_footer = area_above_footer(screen, canvas);
    Rect row = row_of(above_footer, above_footer.height - 1);
    Phrase place = can_go_back(screen) ? phrase_of("%d s before the end", self->seconds_back)
                                       : phrase_of("At the start");
    const char *cost = row.width >= 2 * LEAST_WIDTH ? "A rewound try wins no medal." : "No medal.";
    canvas_fill(canvas, row, ' ', STYLE_SELECTED);
    draw_line_centred(canvas, row, STYLE_SELECTED, phrase_of("%s. %s", place.text, cost).text);
}

static void release(Screen *screen)
{
    free(((RewindScreen *)screen)->state);
}

static const Command commands[] = {
    {K_LEFT, "Earlier", "Go back one second more.", go_back, .repeats = true},
    {K_RIGHT, "Later", "Go forward one second.", go_forward, .repeats = true},
    {K_ENTER, "Play from here", "Play on from this moment.", .run = play_on},
    {0},
};

static const ScreenType rewind_type = {
    .name = "Rewind",
    .about = "Choose a moment of your last try, and play on from there. A rewound try can finish a "
             "lesson or a puzzle, but it wins no medal and sets no high score.",
    .commands = commands,
    .draw = draw,
    .release = release,
};

void rewind_open(Play *play, const Attempt *attempt)
{
    RewindScreen *self = screen_open(app_of(play), &rewind_type, sizeof *self);
    const Game *game = self->screen.game = attempt->settings.game;
    self->play = play;
    self->attempt = attempt;
    go_to(self, FIRST_STEP_SECONDS);
    /* There is no use in playing on from a moment at which the stage was already lost. */
    while (can_go_back(&self->screen) && game->stages->is_lost(self->state))
        go_to(self, self->seconds_back + FIRST_STEP_SECONDS);
}
