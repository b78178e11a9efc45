/* The card that runs a task slice by slice, with a progress bar. */
#include "ui/dialogs/work.h"

#include "ui/app.h"
#include "ui/widgets/card.h"
#include "ui/widgets/drawing.h"

typedef struct {
    Screen screen;
    Screen *owner;
    Phrase title;
    void (*work)(Screen *owner);
    void (*done)(Screen *owner, bool was_stopped);
    Task *task; /* NULL once it has ended */
    TaskProgress progress;
} WorkScreen;

static void do_work(void *context)
{
    const WorkScreen *self = context;
    self->work(self->owner);
}

static void release(Screen *screen)
{
    WorkScreen *self = (WorkScreen *)screen;
    if (self->task)
        task_destroy(self->task);
    self->task = NULL;
}

static void finish(Screen *screen)
{
    const WorkScreen *self = (WorkScreen *)screen;
    release(screen);
    screen_close(screen);
    if (self->done)
        self->done(self->owner, !self->progress.is_finished);
}

static void run_slice(WorkScreen *self)
{
    self->progress = task_run_slice(self->task);
    if (self->progress.is_finished)
        finish(&self->screen);
}

static void take_event(Screen *screen, const Event *event)
{
    if (event->kind == EVENT_WAKE)
        run_slice((WorkScreen *)screen);
}

static Wake wake(const Screen *screen)
{
    return wake_at(screen->app->now);
}

static void draw(Screen *screen, Canvas *canvas)
{
    const WorkScreen *self = (WorkScreen *)screen;
    TaskProgress progress = self->progress;
    Card card = {.title = "Please wait", .extra_rows = 1};
    card_add(&card, INK_WHITE, "%s", self->title.text);
    Rect bar = card_draw(&card, screen, canvas);
    if (progress.total == 0 || progress.done > progress.total) {
        draw_line(canvas, bar, STYLE_DIM,
                  phrase_of("%llu steps so far", (unsigned long long)progress.done).text);
        return;
    }
    bar.width -= (int)sizeof " 100%" - 1;
    canvas_printf(canvas, bar.x + bar.width, bar.y, STYLE_TEXT, " %3d%%",
                  (int)(100 * progress.done / progress.total));
    canvas_fill(canvas, bar, U'░', STYLE_DIM);
    bar.width = (int)(progress.done * (uint64_t)bar.width / progress.total);
    canvas_fill(canvas, bar, U'█', STYLE_KEY);
}

static const Command commands[] = {
    {K_ESCAPE, "Stop", "Stop waiting, and go back.", .run = finish},
    {0},
};

/* It is not an overlay, because the screen below may be half way through a change. */
static const ScreenType work_type = {
    .name = "Please wait",
    .commands = commands,
    .take_event = take_event,
    .draw = draw,
    .wake = wake,
    .release = release,
    .has_own_keys = true,
};

void work_start(Screen *owner, const char *title, void (*work)(Screen *owner),
                void (*done)(Screen *owner, bool was_stopped))
{
    WorkScreen *self = screen_open(owner->app, &work_type, sizeof *self);
    self->owner = owner;
    self->title = phrase_of("%s", title);
    self->work = work;
    self->done = done;
    self->task = task_create(do_work, self);
    run_slice(self);
}
