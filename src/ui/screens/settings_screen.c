/* A row for each preference that is for the screen and for each binding, beside a live sample. */
#include "ui/screens/settings_screen.h"

#include "base/numbers.h"
#include "prefs/settings_file.h"
#include "present/demo.h"
#include "ui/widgets/menu.h"
#include "ui/widgets/panel.h"

enum { LIST_WIDTH = 37, VALUE_COLUMN = 18, WIDE = 80, SAMPLE_FRAMES = 200 };
enum { MAX_ROWS = PREFERENCES + MAX_HUMANS * ACTIONS };

typedef struct {
    PreferenceId which; /* PREFERENCES for a binding */
    Action action;
    bool second;
} Row;

typedef struct {
    App *app;
    Row rows[MAX_ROWS];
    int count, chosen;
    bool asking; /* for the chosen binding's key */
    Demo sample;
} Form;

/* This screen has no text field, and nothing reads the mouse. */
static bool is_offered(PreferenceId which)
{
    return preference_table[which].group != GROUP_NOT_ON_SCREEN &&
           !preference_table[which].parse_text && which != PREFER_MOUSE;
}

static void list_rows(Form *form)
{
    for (PreferenceId which = 0; which < PREFERENCES; which++)
        if (is_offered(which))
            form->rows[form->count++] = (Row){.which = which};
    for (Action action = ACT_UP; action < ACTIONS; action++)
        form->rows[form->count++] = (Row){PREFERENCES, action, false};
    for (Action action = ACT_UP; action <= ACT_STOP; action++)
        form->rows[form->count++] = (Row){PREFERENCES, action, true};
}

static void draw_row(const Form *form, Rect area, int index)
{
    Canvas *canvas = form->app->canvas;
    const Preferences *preferences = &form->app->preferences;
    const Row *row = &form->rows[index];
    bool chosen = index == form->chosen;
    Style style = chosen ? STYLE_CHOSEN : STYLE_TEXT;
    Text value = {0};
    canvas_fill(canvas, area, ' ', style);
    canvas_text(canvas, area.x, area.y, style, chosen ? "►" : " ");
    if (row->which < PREFERENCES) {
        canvas_text(canvas, area.x + 2, area.y, style, preference_table[row->which].name);
        preferences_spell(preferences, row->which, &value);
    } else {
        int code =
            keymap_key(&preferences->keymap, row->action, row->second ? FOR_SECOND : FOR_ANYONE);
        canvas_printf(canvas, area.x + 2, area.y, style, "%s%s", row->second ? "2nd " : "key ",
                      action_names[row->action]);
        text_add_string(&value, chosen && form->asking ? "press it now"
                                : code                 ? key_label(code).text
                                                       : "(no key)");
    }
    bool turns = chosen && row->which < PREFERENCES;
    canvas_printf(canvas, area.x + VALUE_COLUMN, area.y, chosen ? style : STYLE_BRIGHT, "%s %s %s",
                  turns ? "◄" : " ", value.data, turns ? "►" : "");
    text_free(&value);
}

/* The middle of the game's picture, as this window would have it. */
static void draw_sample(Form *form, Rect area)
{
    Canvas *canvas = form->app->canvas, whole = {.display = canvas->display};
    if (!form->sample.run.state)
        return;
    canvas_resize(&whole, min_int(canvas->width, WIDE), LEAST_HEIGHT + 1);
    demo_draw(&form->sample, &whole);
    int left = (whole.width - area.width) / 2, top = area.height < LEAST_HEIGHT / 2 ? 2 : 1;
    for (int y = 0; y < area.height; y++)
        for (int x = 0; x < area.width; x++)
            *canvas_cell(canvas, area.x + x, area.y + y) = *canvas_cell(&whole, left + x, top + y);
    canvas_free(&whole);
}

static void draw(Form *form)
{
    enum { NARROW_SAMPLE_ROWS = 5, FOOTER_ROWS = 3 };
    Canvas *canvas = form->app->canvas;
    const Row *row = &form->rows[form->chosen];
    bool wide = canvas->width >= WIDE;
    Rect inside =
        draw_panel(canvas, wide ? WIDE - 4 : LEAST_WIDTH - 4, LEAST_HEIGHT - 2, "SETTINGS");
    Rect list = {inside.x, inside.y, wide ? LIST_WIDTH - 1 : inside.width,
                 inside.height - FOOTER_ROWS};
    if (wide) {
        draw_sample(
            form, (Rect){inside.x + LIST_WIDTH, inside.y, inside.width - LIST_WIDTH, list.height});
    } else {
        draw_sample(form, (Rect){inside.x, inside.y, inside.width, NARROW_SAMPLE_ROWS});
        list.y += NARROW_SAMPLE_ROWS;
        list.height -= NARROW_SAMPLE_ROWS;
    }
    int first = clamp_int(form->chosen - list.height * 2 / 3, 0, form->count - list.height);
    for (int i = 0; i < list.height; i++)
        draw_row(form, (Rect){list.x, list.y + i, list.width, 1}, first + i);
    if (first + list.height < form->count)
        canvas_mark(canvas, list.x + list.width - 1, list.y + list.height - 1, U'▼', INK_GOLD);
    int y = inside.y + inside.height - FOOTER_ROWS;
    draw_wrapped(canvas, (Rect){inside.x, y + wide, inside.width, 2 - wide}, STYLE_DIM,
                 row->which < PREFERENCES ? preference_table[row->which].help
                 : row->second            ? "for the second player at this keyboard"
                                          : "the usual keys go on working too");
    draw_keys_centred(canvas, inside, y + 2,
                      form->asking               ? "press the new key, or [Esc] for none"
                      : row->which < PREFERENCES ? "[↑↓] choose  [◄►] change  [Esc] back"
                                                 : "[Enter] new  [Del] usual  [Esc] back");
}

static void change(App *app, PreferenceId which, int by)
{
    Problem problem;
    preferences_step(&app->preferences, which, by);
    app->muted &= which != PREFER_SOUND;
    app_choose_sound(app);
    if ((preference_table[which].option_sets & OPTIONS_DISPLAY) || which == PREFER_GRAPHICS)
        terminal_restyle();
    if (!settings_file_save(app->settings_file.text, &app->preferences, which, &problem))
        app_warn(app, &problem);
}

/* A code of 0 leaves just the usual keys. */
static void rebind(App *app, const Row *row, int code)
{
    Problem problem;
    keymap_unbind(&app->preferences.keymap, row->action, row->second);
    if (code)
        keymap_bind(&app->preferences.keymap, code, row->action, row->second);
    if (!settings_file_bind(app->settings_file.text, row->action, row->second, code, &problem))
        app_warn(app, &problem);
}

/* False to leave. */
static bool take_key(Form *form, Input input)
{
    App *app = form->app;
    const Row *row = &form->rows[form->chosen];
    int code = pressed(input);
    Action action = menu_action(&app->preferences.keymap, code);
    if (form->asking) {
        form->asking = !freshly_pressed(input) || !key_can_be_bound(code);
        if (!form->asking && code != K_ESCAPE)
            rebind(app, row, code);
    } else if (action == ACT_UP || action == ACT_DOWN) {
        form->chosen = wrap_int(form->chosen + (action == ACT_UP ? -1 : 1), form->count);
    } else if (!freshly_pressed(input)) {
        return true;
    } else if (row->which < PREFERENCES &&
               (action == ACT_LEFT || action == ACT_RIGHT || action == ACT_FIRE)) {
        change(app, row->which, action == ACT_LEFT ? -1 : 1);
    } else if (row->which == PREFERENCES && code == K_BACKSPACE) {
        rebind(app, row, 0);
    } else {
        form->asking = action == ACT_FIRE;
        return action != ACT_PAUSE;
    }
    return true;
}

void settings_screen_run(App *app, const Game *game)
{
    Form form = {.app = app};
    list_rows(&form);
    demo_start_still(&form.sample, game, SAMPLE_FRAMES);
    app_silence(app);
    for (bool staying = true; staying && !app->quitting;) {
        canvas_clear(app->canvas);
        if (app_fits(app))
            draw(&form);
        app_show(app);
        Input input = app_wait(app, NEVER, -1);
        staying = !pressed(input) || !app_fits(app) || take_key(&form, input);
    }
    demo_stop(&form.sample);
}
