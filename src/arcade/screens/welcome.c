/* Offers a new visitor a name of their own, or a visit as a guest. */
#include "arcade/screens/welcome.h"

#include "arcade/db/logs.h"
#include "ui/dialogs/prompt.h"
#include "ui/screens/menus/poster_page.h"
#include "ui/widgets/drawing.h"
#include "ui/widgets/footer.h"

#include <ctype.h>

#define EXPLANATION                                                                                \
    "Your SSH key is your account here, so you need no password. Give it a name, and your games "  \
    "and scores are kept for your next visit."

enum { LIST_COLUMNS = 31, PANEL_ROWS = 5 };

typedef struct {
    Screen screen;
    void (*on_named)(Lobby *lobby);
} WelcomeScreen;

static void go_in(Screen *screen)
{
    screen_close(screen);
    ((WelcomeScreen *)screen)->on_named(lobby_of(screen));
}

static bool take_name(Screen *screen, const char *typed, Problem *problem)
{
    const Lobby *lobby = lobby_of(screen);
    const Account *account = &lobby->visitor->account;
    Phrase name = phrase_of("%s", typed);
    for (char *letter = name.text; *letter; letter++)
        *letter = (char)tolower((unsigned char)*letter);
    if (!visitor_claim_name(lobby->arcade, lobby->visitor, name.text, problem))
        return false;
    arcade_log(lobby->arcade, "named %s %s", account->id, account->name);
    go_in(screen);
    return true;
}

static void ask_for_name(Screen *screen, int id)
{
    (void)id;
    prompt_open(screen, (Prompt){"Your name",
                                 "Type the name that others will see. Only the arcade's owner can "
                                 "change it later.",
                                 .limit = NAME_SIZE - 1, .accept = take_name});
}

static void be_a_guest(Screen *screen, int id)
{
    (void)id;
    const Lobby *lobby = lobby_of(screen);
    visitor_as_guest(lobby->arcade, lobby->slot->number, lobby->visitor);
    go_in(screen);
}

static void quit(Screen *screen, int id)
{
    (void)id;
    screen_close(screen);
}

static void fill(Screen *screen, List *list)
{
    list_add(list, (Row){"Choose a name", "Make an account for the SSH key that you came with.",
                         .choose = ask_for_name});
    if (lobby_of(screen)->arcade->guests)
        list_add(list, (Row){"Play as a guest", "Look around. Your games go when you leave.",
                             .choose = be_a_guest});
    list_add(list, (Row){"Quit", "Leave the arcade.", .choose = quit});
}

static void draw(Screen *screen, Canvas *canvas)
{
    PosterPage page = {"Prospector", games[0], &(Poster){0}, LIST_COLUMNS, PANEL_ROWS};
    Rect panel = poster_page_draw(&page, screen, canvas, area_above_footer(screen, canvas));
    if (panel.height <= wrapped_height(EXPLANATION, panel.width))
        return;
    draw_line(canvas, panel, STYLE_HEADING, "WELCOME TO THE ARCADE");
    draw_wrapped(canvas, rows_after(panel, 1), STYLE_TEXT, EXPLANATION);
}

static void select_quit(Screen *screen)
{
    screen->list.selected = screen->list.count - 1;
}

static const ScreenType welcome_type = {
    .name = "Welcome",
    .about = EXPLANATION,
    .commands =
        (const Command[]){{K_ESCAPE, "Quit", "Select Quit. Enter then leaves.", .run = select_quit},
                          {0}},
    .fill = fill,
    .draw = draw,
};

void welcome_open(App *app, void (*on_named)(Lobby *lobby))
{
    WelcomeScreen *self = screen_open(app, &welcome_type, sizeof *self);
    self->on_named = on_named;
}
