/* What the editor looks like. */
#ifndef PROSPECTOR_UI_SCREENS_EDITOR_PICTURE_H
#define PROSPECTOR_UI_SCREENS_EDITOR_PICTURE_H

#include "store/map_document.h"

typedef struct {
    MapDocument *document;
    const char *name;
    int column, row, first_column;
    int brush;
    bool pen_down, unsaved;
    bool playable;
    int faulty_row;  /* or -1 */
    Problem verdict; /* why it is unplayable, or else how the bot fared, or nothing */
} EditorView;

/* Scrolls to keep the cursor in sight. */
void editor_view_draw(EditorView *editor_view, Canvas *canvas);

#endif
