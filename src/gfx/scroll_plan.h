/* Plans how a display can move what it already shows of a scrolling picture, instead of being sent
 * it again: whole lines up or down, and then each row sideways if that is cheaper. */
#ifndef PROSPECTOR_GFX_SCROLL_PLAN_H
#define PROSPECTOR_GFX_SCROLL_PLAN_H

#include "gfx/canvas.h"

/* The ways in which the display can move its contents. */
typedef struct {
    bool sideways, lines;
    bool coloured_blanks; /* an inserted cell takes the pen's paper */
} ScrollAbilities;

typedef struct {
    int up;        /* lines, or down if negative */
    int by, count; /* characters, to the left if positive */
    int delete_at, insert_at;
    bool *rows; /* true for each row that moves sideways; the caller frees it */
    bool coloured_blanks;
    int cost; /* of the whole picture, roughly in bytes */
} ScrollPlan;

ScrollPlan plan_scroll(const Canvas *canvas, const Canvas *shown, ScrollAbilities can);

/* Returns the blank to insert in a shifted row. It has the style of the cell that belongs there, so
 * it often needs no redrawing. */
static inline Cell scroll_blank(const Canvas *canvas, const ScrollPlan *shift, int y)
{
    return (Cell){' ', canvas_cell(canvas, shift->insert_at, y)->style};
}

static inline int scroll_deleted_line(const Canvas *canvas, int up)
{
    return canvas->scrolling.y + (up > 0 ? 0 : canvas->scrolling.height + up);
}

static inline int scroll_inserted_line(const Canvas *canvas, int up)
{
    return scroll_deleted_line(canvas, -up);
}

#endif
