/* A list of rows, of which one is selected. Every menu is one. */
#ifndef PROSPECTOR_UI_WIDGETS_LIST_H
#define PROSPECTOR_UI_WIDGETS_LIST_H

#include "gfx/canvas.h"
#include "ui/event.h"

typedef struct Screen Screen;

/* Only the label is needed. A row with no handler can still be selected, to read its help. */
typedef struct {
    const char *label;
    const char *help; /* a sentence that is shown while the row is selected; up to 76 characters */
    void (*choose)(Screen *screen, int id);         /* for Enter or a click */
    void (*change)(Screen *screen, int id, int by); /* for Left (-1) and Right (1) */
    const char *value; /* stands in a second column, between arrows if the row has `change` */
    int id;            /* passed to the handlers */
    Colour ink;        /* or 0 for the usual one */
    bool is_heading;   /* it cannot be selected; one with an empty label is a gap */
    bool is_default;   /* it is selected when the list first appears */
} Row;

typedef struct {
    Row row;
    char *strings; /* the copies that `row` points into */
} ListEntry;

/* A zeroed List is empty. */
typedef struct {
    ListEntry *entries;
    int count, selected;
    bool has_selection; /* clear this to have the default row selected again */
    int first_shown;
    Rect area; /* where it was last drawn */
} List;

/* Adds a row, and copies its strings. */
void list_add(List *list, Row row);
void list_add_gap(List *list);
/* Adds a gap and a heading. */
void list_add_section(List *list, const char *heading);
/* Frees the rows. The selection stays, for when the list is filled again. */
void list_clear(List *list);
/* Call after filling. It moves the selection to a row that can have it. */
void list_settle_selection(List *list);

const Row *list_selected_row(const List *list); /* or NULL */
int list_selectable_count(const List *list);
/* Selects the row with this id, if there is one. It may be called at the end of `fill`. */
void list_select_id(List *list, int id);
/* Selects the previous (-1) or next (1) row. The ends wrap round. */
void list_step(List *list, int by);
/* Moves the selection by so many rows, and stops at the ends. */
void list_scroll(List *list, int rows);

/* These run the selected row's handlers. Choosing a row that has only values takes the next. */
void list_choose(const List *list, Screen *screen);
void list_change(const List *list, Screen *screen, int by);
/* Returns false if the event is neither the wheel nor a click on the list. */
bool list_take_mouse(List *list, Screen *screen, const Event *event);

/* The width at which no row is cut. */
int list_width(const List *list);
/* Draws as many rows as fit. An active list marks its selection, and puts the cursor there. */
void list_draw(List *list, Canvas *canvas, Rect area, bool is_active);

#endif
