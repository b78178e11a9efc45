/* The end card, and the screen that shows a game's last picture before it. */
#include "ui/screens/play/end_card.h"

#include "ui/screens/play/player_in_view.h"
#include "ui/sound.h"
#include "ui/widgets/page.h"

typedef struct {
    Screen screen;
    Screen *owner;
    EndCard contents;
} EndCardScreen;

static const EndCard *contents_of(const Screen *screen)
{
    return &((const EndCardScreen *)screen)->contents;
}

static void go_back(Screen *screen)
{
    contents_of(screen)->go_back(screen, 0);
}

static void retry(Screen *screen)
{
    contents_of(screen)->retry(screen, 0);
}

static bool can_retry(const Screen *screen)
{
    return contents_of(screen)->retry != NULL;
}

static void watch(Screen *screen)
{
    contents_of(screen)->watch(screen, 0);
}

static bool can_watch(const Screen *screen)
{
    return contents_of(screen)->watch != NULL;
}

static const Command card_commands[] = {
    {'r', "Retry", "Play it again.", retry, .is_available = can_retry},
    {'w', "Watch", "Watch how it ended.", watch, .is_available = can_watch},
    {K_ESCAPE, "Back", "Go back to where you came from.", .run = go_back},
    {0},
};

static void fill_card(Screen *screen, List *list)
{
    const EndCardScreen *self = (EndCardScreen *)screen;
    self->contents.fill(self->owner, list);
}

static void draw_card(Screen *screen, Canvas *canvas)
{
    const EndCardScreen *self = (EndCardScreen *)screen;
    Card card = {.keep_clear = make_room_beside_figure(canvas)};
    self->contents.describe(self->owner, &card);
    card_draw(&card, screen, canvas);
}

static const ScreenType card_type = {
    .name = "Results",
    .about = "This card says how you did. Choose what to do next.",
    .commands = card_commands,
    .fill = fill_card,
    .draw = draw_card,
    .is_overlay = true,
};

Screen *end_card_open(Screen *owner, EndCard contents)
{
    App *app = owner->app;
    EndCardScreen *self = screen_open(app, &card_type, sizeof *self);
    self->screen.game = owner->game;
    self->owner = owner;
    self->contents = contents;
    sound_stop(app);
    if (!contents.is_expected)
        stale_keys_note_unexpected_screen(&app->stale_keys, app->now);
    return &self->screen;
}

static const Command picture_commands[] = {
    {K_ENTER, "Results", "Go on to the results.", .run = screen_close},
    {0},
};

static void take_picture_event(Screen *screen, const Event *event)
{
    if (event_is_click(event))
        screen_close(screen);
}

/* An overlay hides the overlays under it, so this one has nothing of its own to draw. */
static const ScreenType picture_type = {
    .name = "End of the game",
    .about = "This is how the game ended. The results come next.",
    .commands = picture_commands,
    .take_event = take_picture_event,
    .draw = draw_nothing,
    .is_overlay = true,
};

void final_picture_open(App *app)
{
    screen_open(app, &picture_type, sizeof(Screen));
}

void choose_final_picture(Screen *card, int id)
{
    (void)id;
    final_picture_open(card->app);
}
