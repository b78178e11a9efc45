/* A name is typed or, as on the original, spelt with left, right and fire. */
#include "ui/screens/name_entry.h"

#include "base/numbers.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/table.h"

#include <string.h>
#include <wctype.h>

enum { LETTERS = 6 };

static const char alphabet[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.!? ";

typedef struct {
    uint32_t letters[LETTERS];
    int at;
    bool spelling; /* the letter at the cursor has been turned to */
    bool typing;   /* the last letter was typed, so a space is a space and not fire */
    bool offered;  /* it is the last name, which any new letter replaces */
} Name;

static Path last_name_path(const App *app)
{
    return path_of("%s/last-name", app->sessions.store.records.text);
}

static void spell_out(const Name *name, Text *out)
{
    text_cut(out, 0);
    for (int i = 0; i < name->at + name->spelling; i++)
        text_add_character(out, name->letters[i]);
}

static void add_letter(Name *name, uint32_t character)
{
    /* These three would end the name in a file. Beyond ASCII, libc knows only what a locale does.
     */
    bool allowed = character < K_FIRST_BEYOND_ASCII ? character >= ' ' && character < K_BACKSPACE &&
                                                          !strchr("\"#;", (int)character)
                                                    : iswalnum((wint_t)character);
    if (!allowed || name->at == LETTERS)
        return;
    Name longer = *name;
    Text text = {0};
    longer.letters[longer.at++] = (uint32_t)towupper((wint_t)character);
    longer.spelling = false;
    spell_out(&longer, &text);
    *name = text.length < NAME_SIZE ? longer : *name;
    text_free(&text);
}

static Name last_name(const App *app)
{
    Name name = {0};
    Text text = {0};
    read_file(last_name_path(app).text, NAME_SIZE, &text);
    for (const char *at = text_string(&text); *at;)
        add_letter(&name, utf8_next(&at));
    text_free(&text);
    name.offered = name.at > 0;
    return name;
}

static void draw_entry(App *app, const Result *result, const Name *name, const char *text)
{
    Canvas *canvas = app->canvas;
    ScoreTable table = result->table;
    copy_string(table.scores[result->rank].name, NAME_SIZE, text);
    canvas_clear(canvas);
    Rect inside = draw_panel(canvas, LEAST_WIDTH - 4, HIGH_SCORES + 7, "A HIGH SCORE!");
    Rect rows = {inside.x, inside.y + 3, inside.width, HIGH_SCORES};
    canvas_text_centred(canvas, inside, inside.y + 1, STYLE_BRIGHT, "Enter your name");
    draw_table(canvas, rows, &table, result->rank);
    int x = rows.x + (rows.width - TABLE_WIDTH) / 2 + TABLE_NAME_COLUMN, y = rows.y + result->rank;
    uint32_t shown = name->spelling ? name->letters[name->at] : name->at < LETTERS ? '?' : ' ';
    if (name->offered)
        canvas_text(canvas, x, y, STYLE_CHOSEN, text);
    else
        canvas_put(canvas, x + name->at, y, shown == ' ' ? '_' : shown, STYLE_CHOSEN);
    draw_keys_centred(canvas, inside, rows.y + HIGH_SCORES + 1,
                      "type it, or spell with [◄ ►] [space]");
    draw_keys_centred(canvas, inside, rows.y + HIGH_SCORES + 2,
                      name->offered ? "[Enter] keeps this name" : "[Enter] when done");
    app_show(app);
}

static void turn_letter(Name *name, int by)
{
    const char *from = strchr(alphabet, name->spelling ? (int)name->letters[name->at] : '?');
    name->letters[name->at] =
        (uint8_t)alphabet[wrap_int((int)(from - alphabet) + by, (int)strlen(alphabet))];
    name->spelling = true;
    name->typing = false;
}

/* False when the name is done. */
static bool take_input(Name *name, Input input)
{
    int code = pressed(input);
    if (code == K_ENTER || code == K_ESCAPE ||
        (code == ' ' && (name->offered || name->at == LETTERS)))
        return !freshly_pressed(input);
    if (name->offered && (typed(input) || code == K_LEFT || code == K_RIGHT))
        *name = (Name){0};
    if (code == K_BACKSPACE) {
        name->at -= !name->spelling && name->at > 0;
        name->spelling = name->offered = false;
    } else if ((code == K_LEFT || code == K_RIGHT) && name->at < LETTERS) {
        turn_letter(name, code == K_LEFT ? -1 : 1);
    } else if (code == ' ' && !name->typing) {
        add_letter(name, name->spelling ? name->letters[name->at] : '?');
        return name->at < LETTERS;
    } else if (typed(input)) {
        add_letter(name, typed(input));
        name->typing = true;
    }
    return true;
}

void name_entry_run(App *app, Session *session)
{
    Name name = last_name(app);
    Text text = {0};
    for (bool more = true; spell_out(&name, &text), more && !app->quitting;) {
        draw_entry(app, &session->result, &name, text_string(&text));
        more = take_input(&name, app_wait(app, NEVER, -1));
    }
    if (text.length > 0) {
        session_name_score(session, text.data);
        if (make_folders(
                app->sessions.store.records.text)) /* only a convenience, so a failure is let be */
            replace_file(last_name_path(app).text, &text);
    }
    text_free(&text);
}
