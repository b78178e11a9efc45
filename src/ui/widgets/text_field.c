/* Editing and drawing a line of text. */
#include "ui/widgets/text_field.h"

#include "base/numbers.h"
#include "ui/widgets/drawing.h"

#include <string.h>

#define STYLE_FIELD ((Style){INK_WHITE, INK_NAVY})

static const char alphabet[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-.";

static void remove_last_character(Text *text)
{
    size_t length = text->length;
    while (length > 0 && (text->data[--length] & 0xc0) == 0x80)
        continue;
    text_cut(text, length);
}

static bool add_character(TextField *field, uint32_t character)
{
    if (field->is_offered)
        text_cut(&field->text, 0);
    if (utf8_length(text_string(&field->text)) >= field->limit)
        return false;
    text_add_character(&field->text, character);
    return true;
}

static bool spell(TextField *field, int by)
{
    if (!field->is_spelling)
        return field->is_spelling = add_character(field, (uint8_t)alphabet[0]);
    char *last = &field->text.data[field->text.length - 1];
    int index = (int)(strchr(alphabet, *last) - alphabet);
    *last = alphabet[wrap_int(index + by, (int)strlen(alphabet))];
    return true;
}

bool text_field_take_key(TextField *field, Key key)
{
    bool spells = key.code == K_UP || key.code == K_DOWN, fits = true;
    if (key.stroke == STROKE_RELEASE)
        return true;
    if (spells)
        fits = spell(field, key.code == K_DOWN ? 1 : -1);
    else if (key.code == K_BACKSPACE || key.code == K_LEFT)
        remove_last_character(&field->text);
    else if (key.text)
        fits = add_character(field, key.text);
    else if (key.code != K_RIGHT)
        return true;
    field->is_spelling &= spells;
    field->is_offered = false;
    return fits;
}

void text_field_draw(const TextField *field, Canvas *canvas, Rect area)
{
    const char *text = text_string(&field->text);
    int x = area.x;
    canvas_fill(canvas, row_of(area, 0), ' ', STYLE_FIELD);
    for (int length = utf8_length(text); length >= area.width; length--)
        utf8_next(&text);
    while (*text) {
        uint32_t character = utf8_next(&text);
        bool is_marked = field->is_offered || (field->is_spelling && !*text);
        canvas_put(canvas, x++, area.y, field->is_secret ? '*' : character,
                   is_marked ? STYLE_SELECTED : STYLE_FIELD);
    }
    canvas_put(canvas, x, area.y, '_', STYLE_FIELD);
    canvas_place_cursor(canvas, x, area.y);
}
