/* Lists the folder of mines, with a picture of the one that is selected. */
#include "ui/screens/editor/my_mines.h"

#include "base/numbers.h"
#include "ui/dialogs/work.h"
#include "ui/screens/editor/editor.h"
#include "ui/screens/editor/map_cells.h"
#include "ui/screens/editor/mine_card.h"
#include "ui/screens/editor/mine_name.h"
#include "ui/widgets/drawing.h"
#include "ui/widgets/page.h"

#include <stdlib.h>
#include <string.h>

enum { NO_MINE = -1, LIST_COLUMNS = 30, NARROW_PANEL_ROWS = 3, MOST_FOLDER_ROWS = 3 };

typedef struct {
    Screen screen;
    MapList mines;
    Path chosen;          /* the name of the file that was last made or opened */
    bool was_just_listed; /* the screen comes to the top again after a slow listing */
    Problem folder;       /* the sentence that says where the files are */
} MyMines;

static void list_mines(Screen *screen)
{
    MyMines *self = (MyMines *)screen;
    free(self->mines.entries);
    self->mines = map_folder_list(&task_progress);
    if (*self->chosen.text)
        screen->list.has_selection = false;
}

static void read_folder(Screen *screen, int id)
{
    (void)id;
    work_start(screen, "Reading your mines.", list_mines, NULL);
    ((MyMines *)screen)->was_just_listed = screens_top(screen->app) != screen;
}

static bool create_mine(Screen *screen, const char *name, Problem *problem)
{
    MyMines *self = (MyMines *)screen;
    if (!mine_name_check(name, problem) || !map_folder_create(name, &self->chosen, problem))
        return false;
    editor_open_path(screen->app, map_folder_path(self->chosen.text).text);
    return true;
}

static void ask_name(Screen *screen, int id)
{
    (void)id;
    MyMines *self = (MyMines *)screen;
    self->chosen = (Path){0};
    mine_name_ask(screen, "New mine", phrase_of("Mine %zu", self->mines.count + 1).text,
                  create_mine);
}

static void choose_mine(Screen *screen, int index)
{
    MyMines *self = (MyMines *)screen;
    self->chosen = path_of("%s", self->mines.entries[index].file_name);
    mine_card_open(screen->app, &self->chosen);
}

static void look_again(Screen *screen, int id)
{
    ((MyMines *)screen)->chosen = (Path){0};
    read_folder(screen, id);
}

static void fill(Screen *screen, List *list)
{
    const MyMines *self = (MyMines *)screen;
    list_add(list, (Row){"New mine", "Draw a mine of your own.", ask_name, .id = NO_MINE});
    for (size_t i = 0; i < self->mines.count; i++) {
        const MapEntry *entry = &self->mines.entries[i];
        bool is_bad = entry->condition > MAP_EMPTY;
        list_add(list, (Row){phrase_of("%s%s", is_bad ? "! " : "", entry->stage.title).text,
                             "Play, edit, rename or delete it.", choose_mine, .id = (int)i,
                             .ink = is_bad ? INK_ORANGE : INK_WHITE,
                             .is_default = strcmp(entry->file_name, self->chosen.text) == 0});
    }
    list_add(list, (Row){"Look for new files", "List mines that were just copied in.", look_again,
                         .id = NO_MINE});
}

static void take_event(Screen *screen, const Event *event)
{
    MyMines *self = (MyMines *)screen;
    if (event->kind != EVENT_SHOWN)
        return;
    if (self->was_just_listed)
        self->was_just_listed = false;
    else
        read_folder(screen, NO_MINE);
}

static void draw_mine(Canvas *canvas, Rect panel, const MapEntry *entry)
{
    const EditorInfo *info = game_with_editor()->stages->editor_info;
    bool is_roomy = panel.width >= OVERVIEW_WIDTH && panel.height >= overview_height(info) + 5;
    if (is_roomy) {
        draw_line(canvas, panel, STYLE_HEADING, entry->stage.title);
        panel = rows_after(panel, 1);
    }
    if (is_roomy && entry->condition != MAP_UNREADABLE) {
        draw_map_overview(canvas, panel.x, panel.y, info, entry->cells);
        panel = rows_after(panel, overview_height(info) + 1);
    }
    Style style = entry->condition == MAP_PLAYABLE ? STYLE_BRIGHT : STYLE_BAD;
    panel = rows_after(panel, draw_wrapped(canvas, panel, style, mine_status(entry).text));
    Phrase file = phrase_of("File: %s", entry->file_name);
    if (wrapped_height(file.text, panel.width) <= panel.height)
        draw_wrapped(canvas, panel, STYLE_DIM, file.text);
}

static void draw_introduction(Canvas *canvas, Rect panel)
{
    const char *text = "Dig tunnels, bury goodies, and set the water and the creatures. Then play "
                       "your mine to set its time to beat.\n\nEach mine is one file. Copy a "
                       "friend's into the folder below, and it is listed here.";
    if (wrapped_height(text, panel.width) <= panel.height)
        draw_wrapped(canvas, panel, STYLE_TEXT, text);
}

static void draw(Screen *screen, Canvas *canvas)
{
    const MyMines *self = (MyMines *)screen;
    const Row *row = list_selected_row(&screen->list);
    Rect body = page_begin(screen, canvas, "Mine editor: your mines");
    int folder_rows = min_int(wrapped_height(self->folder.text, body.width - 2), MOST_FOLDER_ROWS);
    body.height -= folder_rows;
    draw_wrapped(canvas, (Rect){body.x + 1, body.y + body.height, body.width - 2, folder_rows},
                 STYLE_DIM, self->folder.text);
    Rect panel = page_draw_list_and_panel(screen, canvas, body, LIST_COLUMNS, NARROW_PANEL_ROWS);
    if (row && row->id != NO_MINE)
        draw_mine(canvas, panel, &self->mines.entries[row->id]);
    else
        draw_introduction(canvas, panel);
}

static void release(Screen *screen)
{
    free(((MyMines *)screen)->mines.entries);
}

static const ScreenType my_mines_type = {
    .name = "Your mines",
    .about = "These are the files that end in .mine in the folder that this screen names. One that "
             "is marked with ! has a mistake; choose it to read which.",
    .fill = fill,
    .take_event = take_event,
    .draw = draw,
    .release = release,
};

static Problem describe_folder(void)
{
    Path folder = map_folder();
    const char *home = getenv("HOME");
    size_t length = home ? strlen(home) : 0;
    bool is_in_home =
        length > 1 && strncmp(folder.text, home, length) == 0 && folder.text[length] == '/';
    Problem sentence;
    problem_set(&sentence, "Your mines are files in %s%s", is_in_home ? "~" : "",
                folder.text + (is_in_home ? length : 0));
    return sentence;
}

void my_mines_open(App *app)
{
    if (app->arcade) /* the folder would be the host's, and not the visitor's */
        return;
    make_folders(map_folder().text); /* so that there is somewhere to copy a file to */
    MyMines *self = screen_open(app, &my_mines_type, sizeof *self);
    self->folder = describe_folder();
}
