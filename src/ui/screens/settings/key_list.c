/* Lists the actions with their keys, asks for a new key, and explains what that would displace. */
#include "ui/screens/settings/key_list.h"

#include "prefs/settings_file.h"
#include "ui/commands.h"
#include "ui/dialogs/dialog.h"
#include "ui/screens/settings/key_names.h"
#include "ui/widgets/card.h"
#include "ui/widgets/drawing.h"
#include "ui/widgets/page.h"

enum { LIST_COLUMNS = 40 };

#define ABOUT_KEYS                                                                                 \
    "A key that you choose is added to the usual keys for its action. If it had another use, it "  \
    "loses that.\n\nWhen two people play at one keyboard, the keys under Player 2 are the second " \
    "player's. Otherwise you can use them all."

typedef struct {
    Screen screen;
    Binding wanted; /* the change that is being asked about */
} KeyList;

/* A row's id is its action, plus ACTIONS for the second player. */
static Binding binding_of_row(int id)
{
    return (Binding){.action = (Action)(id % ACTIONS), .second = id >= ACTIONS};
}

static int count_chosen_keys(const Keymap *keymap, Binding use)
{
    int count = 0;
    for (int i = 0; i < keymap->count; i++) {
        const Binding *binding = &keymap->bindings[i];
        count += binding->chosen && binding->action == use.action && binding->second == use.second;
    }
    return count;
}

/* Replaces the keys that the player chose for an action. A code of 0 leaves only the usual ones. */
static void bind_and_save(App *app, Binding use, int code)
{
    Problem problem;
    keymap_unbind(&app->preferences.keymap, use.action, use.second);
    if (code && !keymap_bind(&app->preferences.keymap, code, use.action, use.second))
        dialog_tell(app, "Cannot change the key", "Too many keys are bound. Reset some first.");
    else if (!settings_file_bind(app->settings_file.text, use.action, use.second, code, &problem))
        app_warn(app, &problem);
}

static void bind_wanted_key(Screen *screen)
{
    App *app = screen->app;
    Binding wanted = ((KeyList *)screen)->wanted;
    Binding old = keymap_find(&app->preferences.keymap, wanted.code);
    /* If the old line stayed in the file, it would come back into force after a reset. */
    if (old.chosen && count_chosen_keys(&app->preferences.keymap, old) == 1)
        bind_and_save(app, old, 0);
    bind_and_save(app, wanted, wanted.code);
}

static void ask_about_conflict(KeyList *self, Keymap keymap, Binding old)
{
    keymap_bind(&keymap, old.code, self->wanted.action, self->wanted.second);
    Phrase left = keys_for_action(&keymap, old.action, old.second ? FOR_SECOND : FOR_ANYONE);
    Phrase old_use = binding_label(old);
    Phrase text =
        phrase_of("%s is the key for %s. If you use it for %s, %s will have %s%s",
                  key_on_screen(old.code).text, old_use.text, binding_label(self->wanted).text,
                  old_use.text, *left.text ? "these left: " : "no key.", left.text);
    dialog_ask(&self->screen, (Question){"That key is in use", text.text, "Leave it as it is",
                                         "Change it", bind_wanted_key});
}

static void offer_key(KeyList *self, int code)
{
    /* A key that is free among this game's original keys may still be used in the other games. */
    Keymap keymap = screen_keymap(&self->screen);
    if (keymap_find(&keymap, code).action == ACT_NOTHING)
        keymap = self->screen.app->preferences.keymap;
    Binding old = keymap_find(&keymap, code);
    bool is_same_use = old.action == self->wanted.action && old.second == self->wanted.second;
    self->wanted.code = code;
    if (old.action == ACT_NOTHING || is_same_use)
        bind_wanted_key(&self->screen);
    else
        ask_about_conflict(self, keymap, old);
}

/* The card that waits for a key. It stands directly on the list. */

static void take_new_key(Screen *screen, const Event *event)
{
    if (event->kind != EVENT_KEY || event->key.stroke != STROKE_PRESS)
        return;
    if (!key_can_be_bound(event->key.code)) {
        app_notice(screen->app, "That key cannot be used. Press another.");
        return;
    }
    screen_close(screen);
    offer_key((KeyList *)screen->below, event->key.code);
}

static void draw_key_card(Screen *screen, Canvas *canvas)
{
    const KeyList *owner = (KeyList *)screen->below;
    Card card = {.title = "Change key"};
    card_add(&card, INK_WHITE, "Press the new key for %s.", binding_label(owner->wanted).text);
    card_draw(&card, screen, canvas);
}

static const Command key_card_commands[] = {
    {K_ESCAPE, "Back", "Go back without changing the key.", .run = screen_close},
    {0},
};

static const ScreenType key_card_type = {
    .name = "Change key",
    .commands = key_card_commands,
    .take_event = take_new_key,
    .draw = draw_key_card,
    .is_overlay = true,
    .has_own_keys = true,
};

/* The list of actions. */

static void ask_for_key(Screen *screen, int id)
{
    ((KeyList *)screen)->wanted = binding_of_row(id);
    screen_open(screen->app, &key_card_type, sizeof(Screen));
}

static bool is_on_action(const Screen *screen)
{
    const Row *row = list_selected_row(&screen->list);
    return row && row->choose == ask_for_key;
}

static void change_selected(Screen *screen)
{
    list_choose(&screen->list, screen);
}

static void reset_selected(Screen *screen)
{
    Binding use = binding_of_row(list_selected_row(&screen->list)->id);
    if (count_chosen_keys(&screen->app->preferences.keymap, use) > 0)
        bind_and_save(screen->app, use, 0);
    else
        app_notice(screen->app, "You have chosen no key for this.");
}

static void reset_all(Screen *screen)
{
    for (int id = 0; id < MAX_HUMANS * ACTIONS; id++)
        if (count_chosen_keys(&screen->app->preferences.keymap, binding_of_row(id)) > 0)
            bind_and_save(screen->app, binding_of_row(id), 0);
}

static void ask_to_reset_all(Screen *screen, int id)
{
    (void)id;
    dialog_ask(screen, (Question){"Reset all keys?", "Every key will get its usual meaning back.",
                                  "Keep my keys", "Reset them", reset_all});
}

static void add_action(List *list, const Keymap *keymap, int id)
{
    Binding use = binding_of_row(id);
    Phrase keys = keys_for_action(keymap, use.action, use.second ? FOR_SECOND : FOR_ANYONE);
    Row row = {action_label(use.action), action_help(use.action), ask_for_key, .value = keys.text,
               .id = id};
    if (!*keys.text) {
        row.value = "No key";
        row.ink = STYLE_BAD.ink;
    } else if (count_chosen_keys(keymap, use) > 0) {
        row.ink = STYLE_GOOD.ink;
    }
    list_add(list, row);
}

static void fill(Screen *screen, List *list)
{
    Keymap keymap = screen_keymap(screen);
    for (int action = ACT_UP; action < ACTIONS; action++)
        add_action(list, &keymap, action);
    list_add_section(list, "Player 2");
    for (int action = ACT_UP; action <= ACT_STOP; action++)
        add_action(list, &keymap, ACTIONS + action);
    list_add_gap(list);
    list_add(list, (Row){"Reset all keys", "Give every key its usual meaning back.",
                         .choose = ask_to_reset_all});
}

static void draw(Screen *screen, Canvas *canvas)
{
    Rect body = page_begin(screen, canvas, screen->type->name);
    Rect panel = page_draw_list_and_panel(screen, canvas, body, LIST_COLUMNS, 0);
    if (panel.height >= wrapped_height(ABOUT_KEYS, panel.width))
        draw_wrapped(canvas, panel, STYLE_TEXT, ABOUT_KEYS);
}

static const Command commands[] = {
    {K_ENTER, "Change key", "Choose a key for this action.", change_selected,
     .is_available = is_on_action},
    {K_BACKSPACE, "Reset", "Remove the key that you chose for this action.", reset_selected,
     .is_available = is_on_action},
    {0},
};

static const ScreenType key_list_type = {
    .name = "Change keys",
    .about = ABOUT_KEYS,
    .commands = commands,
    .fill = fill,
    .draw = draw,
};

void key_list_open(App *app, const Game *game)
{
    Screen *screen = screen_open(app, &key_list_type, sizeof(KeyList));
    screen->game = game;
}
