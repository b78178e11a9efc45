/* Makes a row from each preference in the table, and saves the ones that the player changes. */
#include "ui/screens/settings/settings.h"

#include "prefs/settings_file.h"
#include "ui/dialogs/prompt.h"
#include "ui/screens/settings/key_list.h"
#include "ui/screens/settings/sample.h"
#include "ui/sound.h"
#include "ui/widgets/drawing.h"
#include "ui/widgets/page.h"

#include <string.h>

enum { LIST_COLUMNS = 40, NARROW_SAMPLE_ROWS = 7 };

typedef struct {
    Screen screen;
    Demo sample;
    PreferenceId being_typed;
} SettingsScreen;

/* If the file cannot be written, the change still holds until the program ends. */
static void apply_and_save(App *app, PreferenceId which)
{
    Problem problem;
    app->preferences_changed = true;
    if (preference_table[which].group == GROUP_SOUND)
        app->muted = false;
    if (!settings_file_save(app->settings_file.text, &app->preferences, which, &problem))
        app_warn(app, &problem);
}

static void change_value(Screen *screen, int id, int by)
{
    preferences_step(&screen->app->preferences, (PreferenceId)id, by);
    apply_and_save(screen->app, (PreferenceId)id);
}

static bool accept_text(Screen *screen, const char *text, Problem *problem)
{
    PreferenceId which = ((SettingsScreen *)screen)->being_typed;
    if (!preferences_set(&screen->app->preferences, preference_table[which].name, text, false,
                         problem))
        return false;
    apply_and_save(screen->app, which);
    return true;
}

static void ask_for_text(Screen *screen, int id)
{
    const Preference *preference = &preference_table[id];
    ((SettingsScreen *)screen)->being_typed = (PreferenceId)id;
    prompt_open(screen, (Prompt){.title = preference->label,
                                 .question = phrase_of("Type %s.", preference->help).text,
                                 .offer = preference->text_in_use(&screen->app->preferences),
                                 .limit = preference->longest,
                                 .accept = accept_text});
}

static Phrase number_with_unit(int number, const char *unit)
{
    if (!unit)
        return phrase_of("%d", number);
    return phrase_of("%d%s%s", number, strcmp(unit, "%") == 0 ? "" : " ", unit);
}

static void add_preference(List *list, const Preferences *preferences, PreferenceId which)
{
    const Preference *preference = &preference_table[which];
    const PreferenceWord *word = preference_word(which, preferences->values[which]);
    Problem help = as_sentence(preference->help);
    Phrase number = number_with_unit(preferences->values[which], preference->unit);
    Row row = {preference->label, help.text, .change = change_value, .id = (int)which};
    if (preference->text_in_use) {
        row.value = preference->text_in_use(preferences);
        row.change = NULL;
        row.choose = ask_for_text;
    } else if (strchr(preferences->texts[which], ',')) {
        row.value = "Mixed"; /* a list of words, which can only have been typed */
    } else if (word) {
        row.value = word->label;
        row.help = word->explanation;
    } else {
        row.value = number.text;
    }
    list_add(list, row);
}

static void add_group(List *list, const App *app, PreferenceGroup group)
{
    for (PreferenceId which = 0; which < PREFERENCES; which++) {
        const Preference *preference = &preference_table[which];
        if (preference->group == group && !(app->arcade && preference->is_ignored_on_arcade))
            add_preference(list, &app->preferences, which);
    }
}

static void choose_keys(Screen *screen, int id)
{
    (void)id;
    key_list_open(screen->app, screen->game);
}

/* The player's name needs no heading, so it stands first. */
static void fill(Screen *screen, List *list)
{
    add_group(list, screen->app, GROUP_PLAYER);
    for (PreferenceGroup group = GROUP_CONTROLS; group < GROUP_PLAYER; group++) {
        if (list->count > 0)
            list_add_gap(list);
        list_add(list, (Row){preference_group_labels[group], .is_heading = true});
        add_group(list, screen->app, group);
        if (group == GROUP_CONTROLS)
            list_add(list, (Row){"Change keys", "See which keys do what, and choose your own.",
                                 .choose = choose_keys});
    }
}

static void draw(Screen *screen, Canvas *canvas)
{
    Rect body = page_begin(screen, canvas, screen->type->name);
    Rect panel = page_draw_list_and_panel(screen, canvas, body, LIST_COLUMNS, NARROW_SAMPLE_ROWS);
    sample_draw(&((SettingsScreen *)screen)->sample, canvas, panel);
}

static void release(Screen *screen)
{
    demo_stop(&((SettingsScreen *)screen)->sample);
}

static const ScreenType settings_type = {
    .name = "Settings",
    .about = "Select a setting, and change it with the left and right arrows. Each change takes "
             "effect at once, and is saved for the next time that you play.",
    .fill = fill,
    .draw = draw,
    .release = release,
};

void settings_open(App *app, const Game *game)
{
    SettingsScreen *self = screen_open(app, &settings_type, sizeof *self);
    self->screen.game = game;
    sample_start(&self->sample, game);
    sound_stop(app);
}
