/* Plays, edits, renames or deletes one mine. */
#include "ui/screens/editor/mine_card.h"

#include "store/maps/map_bests.h"
#include "ui/dialogs/dialog.h"
#include "ui/screens/editor/editor.h"
#include "ui/screens/editor/mine_name.h"
#include "ui/screens/editor/own_mine_play.h"
#include "ui/widgets/card.h"
#include "ui/widgets/drawing.h"

typedef struct {
    Screen screen;
    Path *file_name;
    MapEntry entry;
    Settings settings;
    uint64_t best_frames; /* or 0 */
} MineCard;

Problem mine_status(const MapEntry *entry)
{
    Problem status;
    if (entry->condition != MAP_PLAYABLE)
        return as_sentence(entry->fault.text);
    if (entry->stage.par)
        problem_set(&status, "The time to beat is %s.",
                    frames_as_time(game_with_editor(), entry->stage.par, true).text);
    else
        problem_set(&status, "Win it to set its time to beat.");
    return status;
}

static void read_mine(MineCard *self)
{
    const App *app = self->screen.app;
    AttemptList best = {0};
    map_folder_read(self->file_name->text, &self->entry, &self->settings);
    bool has_best = self->entry.condition == MAP_PLAYABLE &&
                    map_best_load(&app->sessions.store, &self->settings,
                                  app->preferences.values[PREFER_SPEED], &best);
    self->best_frames = has_best ? best.attempts->report.frames : 0;
    attempt_list_free(&best);
}

static void note_result(Screen *screen, const Session *session)
{
    Path path = map_folder_path(((MineCard *)screen)->file_name->text);
    MapFile file;
    Problem problem;
    if (map_file_open(&file, game_with_editor(), path.text, &problem))
        own_mine_note_result(screen->app, &file, session);
    else if (session->record_keeper.tracker.last.report.cleared)
        app_warn(screen->app, &problem);
    map_file_close(&file);
}

static void play(Screen *screen, int id)
{
    (void)id;
    MineCard *self = (MineCard *)screen;
    read_mine(self);
    if (self->entry.condition == MAP_PLAYABLE)
        own_mine_play(screen, &self->settings, &self->entry.stage, "Back to your mines",
                      note_result);
}

static void edit(Screen *screen, int id)
{
    (void)id;
    screen_close(screen);
    editor_open_path(screen->app, map_folder_path(((MineCard *)screen)->file_name->text).text);
}

static bool accept_name(Screen *screen, const char *name, Problem *problem)
{
    MineCard *self = (MineCard *)screen;
    Path renamed;
    if (!mine_name_check(name, problem) ||
        !map_folder_rename(self->file_name->text, name, &renamed, problem))
        return false;
    *self->file_name = renamed;
    screen_close(screen);
    return true;
}

static void ask_name(Screen *screen, int id)
{
    (void)id;
    mine_name_ask(screen, "Rename", ((MineCard *)screen)->entry.stage.title, accept_name);
}

static void delete_mine(Screen *screen)
{
    Problem problem;
    screen_close(screen);
    if (!map_folder_delete(((MineCard *)screen)->file_name->text, &problem))
        dialog_tell(screen->app, "Cannot delete", problem.text);
}

static void ask_to_delete(Screen *screen, int id)
{
    (void)id;
    Phrase text = phrase_of("The file of \"%s\" will be deleted. It cannot be brought back.",
                            ((MineCard *)screen)->entry.stage.title);
    dialog_ask(screen,
               (Question){"Delete this mine?", text.text, "Keep it", "Delete it", delete_mine});
}

static void fill(Screen *screen, List *list)
{
    MapCondition condition = ((MineCard *)screen)->entry.condition;
    if (condition == MAP_PLAYABLE)
        list_add(list, (Row){"Play", "Play this mine.", .choose = play});
    if (condition != MAP_UNREADABLE) {
        list_add(list, (Row){"Edit", "Change this mine in the editor.", .choose = edit});
        list_add(list, (Row){"Rename", "Rename this mine and its file.", .choose = ask_name});
    }
    list_add(list, (Row){"Delete", "Delete this mine's file.", .choose = ask_to_delete});
}

static void take_event(Screen *screen, const Event *event)
{
    if (event->kind == EVENT_SHOWN)
        read_mine((MineCard *)screen);
}

static void draw(Screen *screen, Canvas *canvas)
{
    const MineCard *self = (MineCard *)screen;
    bool is_playable = self->entry.condition == MAP_PLAYABLE;
    Card card = {.title = self->entry.stage.title};
    card_add(&card, is_playable ? INK_WHITE : INK_ORANGE, "%s", mine_status(&self->entry).text);
    if (self->best_frames)
        card_add(&card, INK_LIME, "Your best is %s.",
                 frames_as_time(game_with_editor(), self->best_frames, true).text);
    if (self->entry.condition == MAP_UNREADABLE)
        card_add(&card, INK_WHITE, "Mend the file in a text editor.");
    card_add(&card, INK_STONE, "File: %s", self->entry.file_name);
    card_draw(&card, screen, canvas);
}

static const ScreenType mine_card_type = {
    .name = "Your mine",
    .about = "Choose what to do with this mine. To share it, send its file to a friend, who copies "
             "it into their own folder of mines.",
    .fill = fill,
    .take_event = take_event,
    .draw = draw,
    .is_overlay = true,
};

void mine_card_open(App *app, Path *file_name)
{
    MineCard *self = screen_open(app, &mine_card_type, sizeof *self);
    self->file_name = file_name;
}
