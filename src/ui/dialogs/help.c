/* The help for a screen, and the menu of its commands. */
#include "ui/dialogs/help.h"

#include "ui/app.h"
#include "ui/commands.h"
#include "ui/dialogs/text_page.h"
#include "ui/widgets/card.h"

#include <string.h>

void help_open(Screen *screen)
{
    CommandSet set = commands_of(screen);
    Text text = {0};
    if (screen->type->about)
        text_printf(&text, "%s\n\n", screen->type->about);
    for (int i = 0; i < set.count; i++) {
        const char *help = set.all[i].command->help;
        bool shares_line = i + 1 < set.count && strcmp(help, set.all[i + 1].command->help) == 0;
        text_add_string(&text, set.all[i].key ? key_on_screen(set.all[i].key).text : "(no key)");
        if (shares_line)
            text_add_string(&text, " ");
        else
            text_printf(&text, "\t%s\n", help);
    }
    text_add_string(&text, "Ctrl-C\tSave and quit.\n"
                           "Mouse\tClick a row, or a key on the bottom line.\n");
    if (screen->app->arcade && !screen->below)
        text_printf(&text, "\n%s\n", screen->app->arcade->rules);
    Phrase title = phrase_of("Help: %s", screen->type->name);
    text_page_open(screen->app, title.text, text_string(&text))->is_help = true;
    text_free(&text);
}

typedef struct {
    Screen screen;
    Screen *owner;
    CommandSet commands;
} CommandMenu;

static void run_command(Screen *screen, int index)
{
    const CommandMenu *menu = (CommandMenu *)screen;
    const Command *command = menu->commands.all[index].command;
    screen_close(screen);
    if (!command->is_available || command->is_available(menu->owner))
        command->run(menu->owner);
}

/* The arrows need no menu, and the command that opens the menu has no place in it. */
static bool belongs_in_menu(const Command *command)
{
    return command->run != command_menu_open && (command->key < K_UP || command->key > K_RIGHT);
}

static void fill_menu(Screen *screen, List *list)
{
    const CommandSet *set = &((CommandMenu *)screen)->commands;
    for (int i = 0; i < set->count; i++) {
        const Command *command = set->all[i].command;
        if (belongs_in_menu(command))
            list_add(list,
                     (Row){command->label, command->help, run_command, .id = i,
                           .value = set->all[i].key ? key_on_screen(set->all[i].key).text : ""});
    }
}

static void draw_menu(Screen *screen, Canvas *canvas)
{
    card_draw(&(Card){.title = ((CommandMenu *)screen)->owner->type->name}, screen, canvas);
}

static const ScreenType command_menu_type = {
    .name = "Menu of commands",
    .about = "This is everything that you can do here. Beside each is the key that does it without "
             "the menu.",
    .fill = fill_menu,
    .draw = draw_menu,
    .is_overlay = true,
};

void command_menu_open(Screen *screen)
{
    CommandMenu *menu = screen_open(screen->app, &command_menu_type, sizeof *menu);
    menu->owner = screen;
    menu->commands = commands_of(screen);
}
