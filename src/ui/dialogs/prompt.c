/* The card that holds a text field. */
#include "ui/dialogs/prompt.h"

#include "ui/dialogs/help.h"
#include "ui/widgets/card.h"
#include "ui/widgets/drawing.h"
#include "ui/widgets/text_field.h"

#include <string.h>

typedef struct {
    Screen screen;
    Screen *owner;
    Prompt prompt;
    Phrase title, question;
    TextField field;
    Problem refusal; /* or empty */
} PromptScreen;

static void finish(Screen *screen)
{
    PromptScreen *self = (PromptScreen *)screen;
    Text answer = {0};
    const char *typed = text_string(&self->field.text);
    text_add_string(&answer, self->prompt.is_secret ? typed : typed + strspn(typed, " "));
    while (!self->prompt.is_secret && answer.length > 0 && answer.data[answer.length - 1] == ' ')
        text_cut(&answer, answer.length - 1);

    /* It closes first, so that a screen which `accept` opens is not closed with it. */
    screen_close(screen);
    Problem problem = {""};
    if (!self->prompt.accept(self->owner, text_string(&answer), &problem)) {
        screen->is_closed = false;
        self->refusal = as_sentence(problem.text);
    }
    text_free(&answer);
}

static void cancel(Screen *screen)
{
    const PromptScreen *self = (PromptScreen *)screen;
    screen_close(screen);
    if (self->prompt.cancel)
        self->prompt.cancel(self->owner);
}

/* A password may have a question mark in it. */
static bool has_help_key(const Screen *screen)
{
    return !((const PromptScreen *)screen)->prompt.is_secret;
}

static const Command commands[] = {
    {K_ENTER, "Done", "Use what you have typed.", .run = finish},
    {K_ESCAPE, "Back", "Go back without using it.", .run = cancel},
    {'?', "Help", "Show this help.", help_open, .is_available = has_help_key},
    {0},
};

static void take_event(Screen *screen, const Event *event)
{
    PromptScreen *self = (PromptScreen *)screen;
    if (event->kind != EVENT_KEY || event->key.stroke == STROKE_RELEASE)
        return;
    self->refusal = (Problem){""};
    if (!text_field_take_key(&self->field, event->key))
        problem_set(&self->refusal, "There is room for only %d characters.", self->field.limit);
}

static void draw(Screen *screen, Canvas *canvas)
{
    const PromptScreen *self = (PromptScreen *)screen;
    Card card = {.title = self->title.text};
    card.extra_rows = 2 + wrapped_height(self->refusal.text, CARD_TEXT_WIDTH);
    card_add(&card, INK_WHITE, "%s", self->question.text);
    Rect area = card_draw(&card, screen, canvas);
    text_field_draw(&self->field, canvas, row_of(area, 1));
    draw_wrapped(canvas, rows_after(area, 2), STYLE_BAD, self->refusal.text);
}

static void release(Screen *screen)
{
    text_free(&((PromptScreen *)screen)->field.text);
}

static const ScreenType prompt_type = {
    .name = "Text entry",
    .about = "Type or paste your answer. Backspace deletes. To spell with the arrows alone, pick a "
             "letter with Up and Down, keep it with Right, and delete with Left.",
    .commands = commands,
    .take_event = take_event,
    .draw = draw,
    .release = release,
    .is_overlay = true,
    .has_own_keys = true,
};

void prompt_open(Screen *owner, Prompt prompt)
{
    PromptScreen *self = screen_open(owner->app, &prompt_type, sizeof *self);
    self->owner = owner;
    self->prompt = prompt;
    self->title = phrase_of("%s", prompt.title);
    self->question = phrase_of("%s", prompt.question);
    self->field = (TextField){.limit = prompt.limit, .is_secret = prompt.is_secret};
    self->field.is_offered = prompt.offer && *prompt.offer;
    text_add_string(&self->field.text, prompt.offer ? prompt.offer : "");
}
