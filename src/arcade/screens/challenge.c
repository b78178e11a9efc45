/* Opens the chosen kind of room, in which the challenger waits. */
#include "arcade/screens/challenge.h"

#include "arcade/screens/matches.h"
#include "arcade/screens/race_room.h"
#include "ui/widgets/card.h"

typedef enum { TO_A_RACE, TO_A_RATED_MATCH, TO_A_CASUAL_MATCH } ChallengeKind;

typedef struct {
    Screen screen;
    char name[NAME_SIZE];
} ChallengeScreen;

static void choose(Screen *screen, int kind)
{
    const char *name = ((ChallengeScreen *)screen)->name;
    screen_close(screen);
    if (kind == TO_A_RACE)
        race_room_open(screen->app, name);
    else
        match_start(screen->app, kind == TO_A_RATED_MATCH, name);
}

static void fill(Screen *screen, List *list)
{
    (void)screen;
    list_add(list,
             (Row){"To a race", "Dig through the same mine at once.", choose, .id = TO_A_RACE});
    list_add(list, (Row){"To a rated match", "Fight in tanks, for rating points.", choose,
                         .id = TO_A_RATED_MATCH});
    list_add(list, (Row){"To a casual match", "Fight in tanks. No rating changes.", choose,
                         .id = TO_A_CASUAL_MATCH});
}

static void draw(Screen *screen, Canvas *canvas)
{
    const char *name = ((ChallengeScreen *)screen)->name;
    Phrase title = phrase_of("Challenge %s", name);
    Card card = {.title = title.text};
    card_add(&card, INK_WHITE, "You wait in a room, and the lobby asks %s to join you.", name);
    card_draw(&card, screen, canvas);
}

static const ScreenType challenge_type = {
    .name = "Challenge",
    .about = "A challenge lasts for as long as you wait in the room. Other visitors can join too.",
    .fill = fill,
    .draw = draw,
    .is_overlay = true,
};

void challenge_open(App *app, const char *name)
{
    ChallengeScreen *self = screen_open(app, &challenge_type, sizeof *self);
    copy_string(self->name, sizeof self->name, name);
}
