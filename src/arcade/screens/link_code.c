/* Shows a link code, and says how to use it. */
#include "arcade/screens/link_code.h"

#include "arcade/db/link_codes.h"
#include "arcade/screens/lobby_state.h"
#include "ui/dialogs/dialog.h"
#include "ui/standard_commands.h"
#include "ui/widgets/card.h"

typedef struct {
    Screen screen;
    Phrase code;
} CodeScreen;

static void fill(Screen *screen, List *list)
{
    (void)screen;
    list_add(list, (Row){"Back", "The code still works after you leave this card.",
                         .choose = choose_back});
}

static void draw(Screen *screen, Canvas *canvas)
{
    Card card = {.title = "Add an SSH key"};
    card_add(&card, INK_GOLD, "Your code is %s", ((CodeScreen *)screen)->code.text);
    card_add(&card, INK_WHITE, "Connect with the other key, and choose \"I have an account\".");
    card_add(&card, INK_SILVER, "The code works once, within %d minutes. Keep it to yourself.",
             LINK_CODE_MINUTES);
    card_draw(&card, screen, canvas);
}

static const ScreenType code_type = {
    .name = "Add an SSH key",
    .about = "An account can have several SSH keys, such as one on each of your computers. Whoever "
             "types this code gets into your account. Only the arcade's owner can remove a key.",
    .fill = fill,
    .draw = draw,
    .is_overlay = true,
};

void link_code_open(App *app)
{
    const Lobby *lobby = app->arcade->context;
    Phrase code;
    Problem problem;
    if (!visitor_make_link_code(lobby->arcade, lobby->visitor, &code, &problem)) {
        dialog_tell(app, "Cannot add a key", problem.text);
        return;
    }
    CodeScreen *self = screen_open(app, &code_type, sizeof *self);
    self->code = code;
}
