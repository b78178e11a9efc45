/* The dialog, with one answer or two. */
#include "ui/dialogs/dialog.h"

#include "ui/dialogs/text_page.h"
#include "ui/widgets/card.h"
#include "ui/widgets/drawing.h"

/* A longer message might not fit a card in the smallest window. */
enum { MOST_MESSAGE_ROWS = 8 };

typedef struct {
    Screen screen;
    Screen *owner;
    Phrase title;
    Problem text;
    Question question;
} Dialog;

static void answer(Screen *screen, int is_risky)
{
    const Dialog *dialog = (Dialog *)screen;
    screen_close(screen);
    if (is_risky)
        dialog->question.on_risky_answer(dialog->owner);
}

static void fill(Screen *screen, List *list)
{
    const Question *question = &((Dialog *)screen)->question;
    list_add(list, (Row){question->safe_answer, .choose = answer, .id = false});
    if (question->risky_answer)
        list_add(list, (Row){question->risky_answer, .choose = answer, .id = true});
}

static void draw(Screen *screen, Canvas *canvas)
{
    const Dialog *dialog = (Dialog *)screen;
    Card card = {.title = dialog->title.text};
    card_add(&card, INK_WHITE, "%s", dialog->text.text);
    card_draw(&card, screen, canvas);
}

static const ScreenType dialog_type = {
    .name = "Message",
    .about = "Read the message, and choose an answer. Going back changes nothing.",
    .fill = fill,
    .draw = draw,
    .is_overlay = true,
};

static Dialog *open_dialog(App *app, Question question)
{
    Dialog *dialog = screen_open(app, &dialog_type, sizeof *dialog);
    dialog->title = phrase_of("%s", question.title);
    dialog->text = as_sentence(question.text);
    dialog->question = question;
    return dialog;
}

void dialog_tell(App *app, const char *title, const char *message)
{
    if (wrapped_height(message, CARD_TEXT_WIDTH) > MOST_MESSAGE_ROWS)
        text_page_open(app, title, as_sentence(message).text);
    else
        open_dialog(app, (Question){title, message, .safe_answer = "OK"});
}

void dialog_ask(Screen *owner, Question question)
{
    open_dialog(owner->app, question)->owner = owner;
}
