/* Offers a new visitor a name of their own, a link to an account that they have, or a visit as a
 * guest. In an arcade for members only, a new name waits here for the owner's approval. */
#include "arcade/screens/welcome.h"

#include "arcade/db/logs.h"
#include "arcade/screens/presence.h"
#include "ui/dialogs/prompt.h"
#include "ui/screens/menus/poster_page.h"
#include "ui/standard_commands.h"
#include "ui/widgets/drawing.h"
#include "ui/widgets/footer.h"

#include <ctype.h>

#define EXPLANATION                                                                                \
    "Your SSH key is your account here, so you need no password. Give it a name, and your games "  \
    "and scores are kept for your next visit."

#define WAITING                                                                                    \
    "This arcade is for members only. Ask its owner to approve your name. You can wait here, or "  \
    "come back later."

enum { LIST_COLUMNS = 31, PANEL_ROWS = 5, LONGEST_TYPED_CODE = 16 };

typedef struct {
    Screen screen;
    void (*on_named)(Lobby *lobby);
    Phrase linked_name; /* of the account whose code is being asked for */
} WelcomeScreen;

static bool is_waiting(const Screen *screen)
{
    const Lobby *lobby = lobby_of(screen);
    const Account *account = &lobby->visitor->account;
    return *account->name && account_must_wait(lobby->arcade, account);
}

static void go_in_unless_waiting(Screen *screen)
{
    if (is_waiting(screen))
        return;
    screen_close(screen);
    ((WelcomeScreen *)screen)->on_named(lobby_of(screen));
}

static Phrase in_lower_case(const char *typed)
{
    Phrase name = phrase_of("%s", typed);
    for (char *letter = name.text; *letter; letter++)
        *letter = (char)tolower((unsigned char)*letter);
    return name;
}

static bool take_name(Screen *screen, const char *typed, Problem *problem)
{
    const Lobby *lobby = lobby_of(screen);
    const Account *account = &lobby->visitor->account;
    if (!visitor_claim_name(lobby->arcade, lobby->visitor, in_lower_case(typed).text, problem))
        return false;
    arcade_log(lobby->arcade, "named %s %s", account->id, account->name);
    if (is_waiting(screen))
        arcade_log(lobby->arcade, "waiting %s %s %s", account->id, account->name,
                   lobby->visitor->fingerprint);
    go_in_unless_waiting(screen);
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

static bool take_code(Screen *screen, const char *typed, Problem *problem)
{
    const Lobby *lobby = lobby_of(screen);
    const char *name = ((WelcomeScreen *)screen)->linked_name.text;
    if (!*typed)
        return problem_set(problem, "type the code, or go back");
    if (!visitor_link_key(lobby->arcade, lobby->visitor, name, typed, problem))
        return false;
    go_in_unless_waiting(screen);
    return true;
}

static bool take_linked_name(Screen *screen, const char *typed, Problem *problem)
{
    Phrase name = in_lower_case(typed);
    const Arcade *arcade = lobby_of(screen)->arcade;
    if (!account_by_name(arcade, name.text, &(Account){0}))
        return problem_set(problem, "no account has that name");
    ((WelcomeScreen *)screen)->linked_name = name;
    screen_close_above(screen);
    prompt_open(screen,
                (Prompt){"Your code",
                         "Connect with your old key, and choose \"Add an SSH key\". Type the "
                         "code that it shows.",
                         .limit = LONGEST_TYPED_CODE, .accept = take_code});
    return true;
}

static void ask_for_account(Screen *screen, int id)
{
    (void)id;
    prompt_open(screen, (Prompt){"Your account", "Type the name that you have in this arcade.",
                                 .limit = NAME_SIZE - 1, .accept = take_linked_name});
}

static void be_a_guest(Screen *screen, int id)
{
    (void)id;
    const Lobby *lobby = lobby_of(screen);
    visitor_as_guest(lobby->arcade, lobby->slot->number, lobby->visitor);
    go_in_unless_waiting(screen);
}

static void quit(Screen *screen, int id)
{
    (void)id;
    screen_close(screen);
}

static void fill(Screen *screen, List *list)
{
    if (is_waiting(screen)) {
        const char *name = lobby_of(screen)->visitor->account.name;
        list_add(list, (Row){phrase_of("Your name is %s.", name).text, .is_heading = true});
        list_add(list, (Row){"The owner must approve it.", .is_heading = true});
        list_add_gap(list);
    } else {
        list_add(list, (Row){"Choose a name", "Make an account for the SSH key that you came with.",
                             .choose = ask_for_name});
        list_add(list, (Row){"I have an account", "Add this SSH key to it, with a one-time code.",
                             .choose = ask_for_account});
    }
    if (lobby_of(screen)->arcade->guests)
        list_add(list, (Row){"Play as a guest", "Look around. Your games go when you leave.",
                             .choose = be_a_guest});
    list_add(list, (Row){"Quit", "Leave the arcade.", .choose = quit});
}

static void draw(Screen *screen, Canvas *canvas)
{
    PosterPage page = {"Prospector", games[0], &(Poster){0}, LIST_COLUMNS, PANEL_ROWS};
    Rect panel = poster_page_draw(&page, screen, canvas, area_above_footer(screen, canvas));
    const char *text = is_waiting(screen) ? WAITING : EXPLANATION;
    if (panel.height <= wrapped_height(text, panel.width))
        return;
    draw_line(canvas, panel, STYLE_HEADING,
              is_waiting(screen) ? "WAITING FOR APPROVAL" : "WELCOME TO THE ARCADE");
    draw_wrapped(canvas, rows_after(panel, 1), STYLE_TEXT, text);
}

static void take_event(Screen *screen, const Event *event)
{
    Lobby *lobby = lobby_of(screen);
    if (event->kind != EVENT_WAKE)
        return;
    Account *account = &lobby->visitor->account;
    presence_read(lobby);
    account_by_number(lobby->arcade, account->number, account);
    go_in_unless_waiting(screen);
}

static Wake wake(const Screen *screen)
{
    return is_waiting(screen) ? presence_wake(screen) : wake_at(NEVER);
}

static const ScreenType welcome_type = {
    .name = "Welcome",
    .about = EXPLANATION,
    .commands = first_screen_commands,
    .fill = fill,
    .take_event = take_event,
    .draw = draw,
    .wake = wake,
};

void welcome_open(App *app, void (*on_named)(Lobby *lobby))
{
    WelcomeScreen *self = screen_open(app, &welcome_type, sizeof *self);
    self->on_named = on_named;
}
