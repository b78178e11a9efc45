/* The table of standard commands: moving in a list, going back, help and sound. */
#include "ui/standard_commands.h"

#include "ui/dialogs/help.h"
#include "ui/sound.h"

static bool has_rows_to_select(const Screen *screen)
{
    return list_selectable_count(&screen->list) > 1;
}

static bool row_has_values(const Screen *screen)
{
    const Row *row = list_selected_row(&screen->list);
    return row && row->change;
}

static bool row_can_be_chosen(const Screen *screen)
{
    const Row *row = list_selected_row(&screen->list);
    return row && (row->choose || row->change);
}

static void select_previous(Screen *screen)
{
    list_step(&screen->list, -1);
}

static void select_next(Screen *screen)
{
    list_step(&screen->list, 1);
}

static void page_up(Screen *screen)
{
    list_scroll(&screen->list, -screen->list.area.height);
}

static void page_down(Screen *screen)
{
    list_scroll(&screen->list, screen->list.area.height);
}

static void change_to_previous(Screen *screen)
{
    list_change(&screen->list, screen, -1);
}

static void change_to_next(Screen *screen)
{
    list_change(&screen->list, screen, 1);
}

static void choose(Screen *screen)
{
    list_choose(&screen->list, screen);
}

static bool is_not_help(const Screen *screen)
{
    return !screen->is_help;
}

const Command standard_commands[] = {
    {K_UP, "Select", "Select a row.", select_previous, has_rows_to_select, .repeats = true},
    {K_DOWN, "Select", "Select a row.", select_next, has_rows_to_select, .repeats = true},
    {K_PAGE_UP, "Page", "Move up or down by a page.", page_up, has_rows_to_select, .repeats = true,
     .help_only = true},
    {K_PAGE_DOWN, "Page", "Move up or down by a page.", page_down, has_rows_to_select,
     .repeats = true, .help_only = true},
    {K_LEFT, "Change", "Change the value.", change_to_previous, row_has_values, .repeats = true},
    {K_RIGHT, "Change", "Change the value.", change_to_next, row_has_values, .repeats = true},
    {K_ENTER, "Choose", "Choose the selected row.", choose, .is_available = row_can_be_chosen},
    {K_ESCAPE, "Back", "Go back one step.", .run = screen_close},
    {'?', "Help", "Show the help for this screen.", help_open, .is_available = is_not_help},
    {0, "Sound", "Turn the sound off or on.", sound_toggle, .action = ACT_MUTE, .help_only = true},
    {0},
};

static void select_quit(Screen *screen)
{
    screen->list.selected = screen->list.count - 1;
}

const Command first_screen_commands[] = {
    {K_ESCAPE, "Quit", "Select Quit. Enter then leaves.", .run = select_quit},
    {0},
};

void choose_back(Screen *screen, int id)
{
    (void)id;
    screen_close(screen);
}
