/* Lists the unfinished games, and resumes the one that is chosen. */
#include "ui/screens/menus/saved_list.h"

#include "base/wording.h"
#include "ui/dialogs/dialog.h"
#include "ui/dialogs/work.h"
#include "ui/screens/campaign/campaign.h"
#include "ui/screens/daily/daily_menu.h"
#include "ui/screens/menus/game_menu.h"
#include "ui/screens/play/play.h"
#include "ui/widgets/page.h"

typedef struct {
    Screen screen;
    SavedGames saved;
    int chosen;
    bool has_read;    /* the folder of saved games */
    Session *session; /* the chosen game, once it has been read */
    Problem problem;

    /* These two are NULL unless the list is the only screen. */
    void (*open_first)(App *app);
    Problem *failure;
} SavedList;

void saved_games_keep_unfinished(SavedGames *saved_games)
{
    size_t kept = 0;
    for (size_t i = 0; i < saved_games->count; i++)
        if (saved_games->games[i].state == GAME_UNFINISHED)
            saved_games->games[kept++] = saved_games->games[i];
    saved_games->count = kept;
}

Phrase saved_game_name(const SavedGame *saved)
{
    const MetaKind *kind = &saved->meta.kind;
    Phrase game = capitalised(saved->game->name);
    if (kind->lesson)
        return phrase_of("%s, lesson %d", game.text, kind->lesson);
    if (kind->puzzle)
        return phrase_of("%s, puzzle %d", game.text, kind->puzzle);
    if (kind->practice)
        return phrase_of("%s, practice", game.text);
    return *kind->daily ? phrase_of("%s, daily", game.text) : game;
}

static Phrase length_played(const SavedGame *saved)
{
    const Game *game = saved->game;
    if (game->turn_based)
        return counted(saved->frames, "turn");
    return phrase_of("%s played", frames_as_time(game, saved->frames, false).text);
}

Phrase saved_game_progress(const SavedGame *saved)
{
    if (!*saved->meta.date)
        return length_played(saved);
    return phrase_of("%s, %s", length_played(saved).text, date_in_words(saved->meta.date).text);
}

void play_from_its_menu(App *app, Session *session, GhostChoice ghost)
{
    const MetaKind *kind = &session->run.meta.kind;
    if (kind->lesson || kind->puzzle) {
        campaign_open(app);
        play_open(app, session, (PlayOptions){"Back to the campaign", .ghost = ghost});
    } else if (*kind->daily) {
        daily_menu_open(app);
        play_open(app, session, (PlayOptions){BACK_TO_DAILY_GAMES, .ghost = ghost});
    } else {
        game_menu_play(game_menu_open(app, session->run.game), session, ghost);
    }
}

static void read_game(Screen *screen)
{
    SavedList *self = (SavedList *)screen;
    self->session =
        session_resume(&screen->app->sessions, &self->saved.games[self->chosen], &self->problem);
}

static void fail(SavedList *self)
{
    if (self->failure)
        *self->failure = self->problem;
    if (self->failure || self->saved.count <= 1)
        screen_close(&self->screen);
    if (!self->failure)
        dialog_tell(self->screen.app, "Cannot continue", self->problem.text);
}

static void play_game(Screen *screen, bool was_stopped)
{
    SavedList *self = (SavedList *)screen;
    Session *session = self->session;
    self->session = NULL;
    if (session) {
        screen_close(screen);
        if (self->open_first)
            self->open_first(screen->app);
        play_from_its_menu(screen->app, session, (GhostChoice){0});
    } else if (!was_stopped) {
        fail(self);
    }
}

static void resume(Screen *screen, int index)
{
    ((SavedList *)screen)->chosen = index;
    work_start(screen, "Reading the saved game.", read_game, play_game);
}

static void fill(Screen *screen, List *list)
{
    const SavedGames *saved = &((SavedList *)screen)->saved;
    bool has_room_for_dates = screen->app->terminal.width >= 50;
    for (int i = 0; i < (int)saved->count; i++) {
        const SavedGame *game = &saved->games[i];
        Phrase progress = has_room_for_dates ? saved_game_progress(game) : length_played(game);
        list_add(list, (Row){saved_game_name(game).text,
                             "Continue this game. The one that you played last is at the top.",
                             resume, .value = progress.text, .id = i});
    }
}

static void take_event(Screen *screen, const Event *event)
{
    SavedList *self = (SavedList *)screen;
    if (event->kind != EVENT_SHOWN || self->has_read)
        return;
    self->has_read = true;
    self->saved = saved_games_read(screen->app->sessions.store.games.text);
    saved_games_keep_unfinished(&self->saved);
    const Problem *unreadable = &self->saved.unreadable;
    if (self->saved.count == 0) {
        problem_set(&self->problem, "%s",
                    *unreadable->text ? unreadable->text : "there is no unfinished game to resume");
        fail(self);
        return;
    }
    if (*unreadable->text)
        app_warn(screen->app, unreadable);
    if (self->saved.count == 1)
        resume(screen, 0);
}

static void release(Screen *screen)
{
    SavedList *self = (SavedList *)screen;
    if (self->session)
        session_close(self->session);
    saved_games_free(&self->saved);
}

static const ScreenType saved_list_type = {
    .name = "Saved games",
    .about = "A game is saved whenever you leave it. Each row shows how long you have played, and "
             "the day on which you began.",
    .fill = fill,
    .take_event = take_event,
    .draw = page_draw,
    .release = release,
};

void saved_list_open(App *app)
{
    screen_open(app, &saved_list_type, sizeof(SavedList));
}

void saved_list_open_alone(App *app, void (*open_first)(App *app), Problem *failure)
{
    SavedList *self = screen_open(app, &saved_list_type, sizeof *self);
    self->open_first = open_first;
    self->failure = failure;
    *failure = (Problem){""};
}
