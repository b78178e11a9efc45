/* Finds a place for a card, and fits its text and list into that. */
#include "ui/widgets/card.h"

#include "base/numbers.h"
#include "ui/widgets/drawing.h"
#include "ui/widgets/footer.h"

#include <stdarg.h>
#include <stdio.h>

enum { CARD_WIDTH = CARD_TEXT_WIDTH + 4, FRAME_ROWS = 2, FEWEST_LIST_ROWS = 3 };

void card_add(Card *card, Colour ink, const char *format, ...)
{
    if (card->paragraph_count == MAX_CARD_PARAGRAPHS)
        return;
    Problem *words = &card->paragraphs[card->paragraph_count].words;
    card->paragraphs[card->paragraph_count++].ink = ink;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(words->text, sizeof words->text, format, arguments);
    va_end(arguments);
}

/* The rows that the first `count` paragraphs take. An empty one is a blank row. */
static int text_height(const Card *card, int count)
{
    int height = 0;
    for (int i = 0; i < count; i++)
        height += max_int(wrapped_height(card->paragraphs[i].words.text, CARD_TEXT_WIDTH), 1);
    return height;
}

static Rect centred_in(Rect room, int height)
{
    height = min_int(height, room.height);
    return (Rect){room.x + (room.width - CARD_WIDTH) / 2, room.y + (room.height - height) / 2,
                  CARD_WIDTH, height};
}

/* Of the parts of `room` to the left, right, top and bottom of `clear`, the one with most rows. */
static Rect room_beside(Rect room, Rect clear)
{
    int right = clear.x + clear.width, bottom = clear.y + clear.height;
    Rect sides[] = {{room.x, room.y, clear.x - room.x, room.height},
                    {right, room.y, room.x + room.width - right, room.height},
                    {room.x, room.y, room.width, clear.y - room.y},
                    {room.x, bottom, room.width, room.y + room.height - bottom}};
    Rect best = {0};
    for (int i = 0; i < COUNT_OF(sides); i++)
        if (sides[i].width >= CARD_WIDTH && sides[i].height > best.height)
            best = sides[i];
    return best;
}

static Rect place(const Card *card, Rect room, int height, int least_height)
{
    Rect frame = centred_in(room, height), hidden = rect_overlap(frame, card->keep_clear);
    if (hidden.width <= 0 || hidden.height <= 0)
        return frame;
    Rect beside = room_beside(room, card->keep_clear);
    return beside.height >= least_height ? centred_in(beside, height) : frame;
}

Rect card_draw(const Card *card, Screen *screen, Canvas *canvas)
{
    List *list = &screen->list;
    int shown = card->paragraph_count;
    int gap = list->count > 0 && shown + card->extra_rows > 0;
    int fixed_rows = FRAME_ROWS + card->extra_rows;
    int least_list = min_int(list->count, FEWEST_LIST_ROWS);
    Rect frame = place(card, area_above_footer(screen, canvas),
                       fixed_rows + text_height(card, shown) + gap + list->count,
                       fixed_rows + text_height(card, min_int(shown, 1)) + min_int(least_list, 2));

    /* For the first two paragraphs, the list gives up all but two of its rows. */
    int text_room = frame.height - fixed_rows - least_list;
    int most_text_room = text_room + max_int(least_list - 2, 0);
    while (shown > 1 && text_height(card, shown) > (shown == 2 ? most_text_room : text_room))
        shown--;
    int text_rows = min_int(text_height(card, shown), most_text_room);
    gap = gap && text_rows < text_room;

    Rect inside = draw_box(canvas, frame, card->title);
    Rect text = {inside.x, inside.y, inside.width, text_rows};
    for (int i = 0; i < shown; i++) {
        Style style = {card->paragraphs[i].ink, INK_BLACK};
        int used = draw_wrapped(canvas, text, style, card->paragraphs[i].words.text);
        text = rows_after(text, max_int(used, 1));
    }
    Rect extra = {inside.x, inside.y + text_rows, inside.width, card->extra_rows};
    list_draw(list, canvas, rows_after(inside, text_rows + card->extra_rows + gap), true);
    return extra;
}
