/* The rows of a mine's settings, which come from its game's table. */
#include "ui/screens/editor/mine_settings.h"

#include "base/numbers.h"
#include "ui/dialogs/prompt.h"
#include "ui/screens/editor/editor_state.h"
#include "ui/screens/editor/mine_name.h"
#include "ui/widgets/card.h"

#include <string.h>

enum { LONGEST_HINT = 120 };

typedef struct {
    Screen screen;
    Editor *editor;
} MineSettings;

static Editor *editor_of(const Screen *screen)
{
    return ((const MineSettings *)screen)->editor;
}

static bool set_words(Editor *editor, const char *key, const char *words, Problem *problem)
{
    bool is_set = map_file_set_meta(editor->file, key, words, problem);
    editor_check_document(editor);
    return is_set;
}

static bool accept_name(Screen *screen, const char *name, Problem *problem)
{
    return mine_name_check(name, problem) && set_words(editor_of(screen), "title", name, problem);
}

static void ask_name(Screen *screen, int id)
{
    (void)id;
    mine_name_ask(screen, "Name", editor_of(screen)->stage.title, accept_name);
}

static bool accept_hint(Screen *screen, const char *hint, Problem *problem)
{
    if (strlen(hint) >= SENTENCES_SIZE)
        return problem_set(problem, "that hint is too long");
    return set_words(editor_of(screen), "hint", hint, problem);
}

static void ask_hint(Screen *screen, int id)
{
    (void)id;
    prompt_open(screen,
                (Prompt){"Hint", "What would help a player who is stuck?",
                         editor_of(screen)->stage.hint, LONGEST_HINT, .accept = accept_hint});
}

/* The value goes to the next multiple of the step, and stops at the setting's limits. */
static void change_setting(Screen *screen, int id, int by)
{
    Editor *editor = editor_of(screen);
    const EditorSetting *offered = &editor_info(editor)->settings[id];
    const Setting *setting = setting_at(editor->settings.game, offered->index);
    int old = editor_info(editor)->setting_value(&editor->settings, offered->index);
    int steps = by > 0 ? old / offered->step + 1 : (old + offered->step - 1) / offered->step - 1;
    int value = clamp_int(steps * offered->step, (int)setting->least, (int)setting->most);
    Problem problem;
    if (value != old &&
        !map_file_set_setting(editor->file, offered->index, (uint64_t)value, &problem))
        app_notice(screen->app, problem.text);
    editor_check_document(editor);
}

/* Words that are too long for the card are shown whole when their row is chosen. */
static const char *as_value(const char *words)
{
    if (!*words)
        return "None";
    return utf8_length(words) <= LONGEST_MINE_NAME ? words : "Written";
}

static void fill(Screen *screen, List *list)
{
    const Editor *editor = editor_of(screen);
    const EditorInfo *info = editor_info(editor);
    list_add(list, (Row){"Name", "What the mine is called.", ask_name,
                         .value = as_value(editor->stage.title)});
    list_add(list, (Row){"Hint", "Advice that a player is given after failing.", ask_hint,
                         .value = as_value(editor->stage.hint)});
    for (int i = 0; i < info->setting_count; i++) {
        const EditorSetting *setting = &info->settings[i];
        Phrase value = setting->describe(info->setting_value(&editor->settings, setting->index));
        list_add(list, (Row){setting->label, setting->help, .change = change_setting,
                             .value = value.text, .id = i});
    }
}

static void draw(Screen *screen, Canvas *canvas)
{
    card_draw(&(Card){.title = screen->type->name}, screen, canvas);
}

static const ScreenType mine_settings_type = {
    .name = "Mine settings",
    .about = "These are saved in the mine's file as you change them. Changing any but the name and "
             "the hint clears the mine's time to beat.",
    .fill = fill,
    .draw = draw,
    .is_overlay = true,
};

void mine_settings_open(Screen *editor)
{
    editor_save_or_warn((Editor *)editor);
    MineSettings *self = screen_open(editor->app, &mine_settings_type, sizeof *self);
    self->editor = (Editor *)editor;
}
