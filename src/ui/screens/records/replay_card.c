/* Watches, races or exports a stored replay. */
#include "ui/screens/records/replay_card.h"

#include "play/game_setup.h"
#include "ui/dialogs/dialog.h"
#include "ui/dialogs/work.h"
#include "ui/screens/play/play.h"
#include "ui/screens/records/gif_file.h"
#include "ui/screens/watch/take_over.h"
#include "ui/screens/watch/viewer.h"
#include "ui/widgets/card.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>

typedef struct {
    Screen screen;
    Phrase title, text;
    Path path;
    const Game *game;
    bool watch_only;
    const Records *records; /* NULL unless the replay is that of `best` */
    Best best;

    /* The arguments and results of the latest task that work_start ran. */
    bool races_bot, has_succeeded;
    GhostChoice ghost;
    Path gif;
    Problem problem;
} ReplayScreen;

static void watch(Screen *screen)
{
    const ReplayScreen *self = (ReplayScreen *)screen;
    viewer_open_file(screen->app, self->path.text,
                     (ViewerOptions){.take_over = self->watch_only ? NULL : take_over_replay});
}

static int open_replay(ReplayScreen *self)
{
    int fd = open(self->path.text, O_RDONLY | O_CLOEXEC);
    if (fd < 0)
        problem_set(&self->problem, "the replay cannot be opened: %s", strerror(errno));
    return fd;
}

static void read_ghost(Screen *screen)
{
    ReplayScreen *self = (ReplayScreen *)screen;
    if (self->records) {
        self->has_succeeded = ghost_choice_from_best(&self->ghost, &screen->app->sessions.store,
                                                     self->records, &self->best, &self->problem);
        return;
    }
    int fd = open_replay(self);
    self->has_succeeded = fd >= 0 && ghost_choice_from_file(&self->ghost, fd, "the replay",
                                                            &task_progress, &self->problem);
}

/* A race over a whole game is practice, because the player may have seen its stages. */
static bool set_up_race(ReplayScreen *self, Run *new_run)
{
    const AttemptList *replay = &self->ghost.replay;
    if (self->records || replay->count == 1) {
        set_up_single_stage(&replay->attempts[0].settings, new_run);
        return true;
    }
    if (!set_up_with_settings(&self->screen.app->preferences, &replay->settings, new_run,
                              &self->problem))
        return false;
    new_run->meta.kind.practice = true;
    return true;
}

static void start_race(Screen *screen, bool was_stopped)
{
    ReplayScreen *self = (ReplayScreen *)screen;
    App *app = screen->app;
    Run new_run;
    if (!was_stopped && self->has_succeeded && set_up_race(self, &new_run)) {
        PlayOptions options = {.way_back = "Back to the list", .ghost = self->ghost};
        options.ghost.races_bot = self->races_bot;
        self->ghost = (GhostChoice){0};
        screen_close(screen);
        play_open(app, session_start(&app->sessions, &new_run, -1), options);
        return;
    }
    ghost_choice_free(&self->ghost);
    if (!was_stopped)
        dialog_tell(app, "Cannot race", self->problem.text);
}

static void choose_race(Screen *screen, int races_bot)
{
    ((ReplayScreen *)screen)->races_bot = races_bot;
    work_start(screen, "Reading the replay.", read_ghost, start_race);
}

static void write_gif(Screen *screen)
{
    ReplayScreen *self = (ReplayScreen *)screen;
    bool is_calm = screen->app->preferences.values[PREFER_CALM];
    self->has_succeeded = gif_file_save(self->path.text, is_calm, &self->gif, &self->problem);
}

static void report_gif(Screen *screen, bool was_stopped)
{
    const ReplayScreen *self = (ReplayScreen *)screen;
    if (self->has_succeeded) {
        Problem message;
        problem_set(&message, "The GIF is saved as\n%s\nin the folder\n%s",
                    strrchr(self->gif.text, '/') + 1, folder_of(self->gif.text).text);
        dialog_tell(screen->app, "GIF saved", message.text);
    } else if (!was_stopped) {
        dialog_tell(screen->app, "Cannot save a GIF", self->problem.text);
    }
}

static void save_gif(Screen *screen)
{
    work_start(screen, "Making the GIF.", write_gif, report_gif);
}

/* An arcade's visitor could not fetch a file from the host. */
static bool can_save_gif(const Screen *screen)
{
    return !screen->app->arcade;
}

static void choose_watch(Screen *screen, int id)
{
    (void)id;
    watch(screen);
}

static void choose_gif(Screen *screen, int id)
{
    (void)id;
    save_gif(screen);
}

static void fill(Screen *screen, List *list)
{
    const ReplayScreen *self = (ReplayScreen *)screen;
    list_add(list, (Row){"Watch", "Watch this game from its start.", .choose = choose_watch});
    if (self->game && self->game->stages && !self->watch_only) {
        list_add(list, (Row){"Race", "Play it yourself, against a ghost that repeats this game.",
                             .choose = choose_race, .id = false});
        list_add(list, (Row){"Race the bot", "Play it yourself, against the bot's ghost.",
                             .choose = choose_race, .id = true});
    }
    if (can_save_gif(screen))
        list_add(list, (Row){"Save as GIF", "Save this game as an animated picture to share.",
                             .choose = choose_gif});
}

static void draw(Screen *screen, Canvas *canvas)
{
    const ReplayScreen *self = (ReplayScreen *)screen;
    Card card = {.title = self->title.text};
    card_add(&card, INK_WHITE, "%s", self->text.text);
    card_draw(&card, screen, canvas);
}

static void release(Screen *screen)
{
    ghost_choice_free(&((ReplayScreen *)screen)->ghost);
}

static const Command commands[] = {
    {'w', "Watch", "Watch this game.", .run = watch, .help_only = true},
    {'g', "Save as GIF", "Save this game as a GIF.", save_gif, can_save_gif, .help_only = true},
    {0},
};

static const ScreenType replay_type = {
    .name = "Stored game",
    .about = "Choose what to do with this game. In a race you play the same mine, and a ghost "
             "shows where the other player was at each moment.",
    .commands = commands,
    .fill = fill,
    .draw = draw,
    .release = release,
    .is_overlay = true,
};

void replay_card_open(App *app, ReplayCard card)
{
    ReplayScreen *self = screen_open(app, &replay_type, sizeof *self);
    self->title = phrase_of("%s", card.title);
    self->text = phrase_of("%s", card.text);
    self->path = path_of("%s", card.path);
    self->game = card.game;
    self->watch_only = card.watch_only;
    if (card.best) {
        self->records = card.records;
        self->best = *card.best;
    }
}
