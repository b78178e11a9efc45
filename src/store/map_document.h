/* A drawing that is being edited, with every change kept for undo. The lines of its file that are
 * not rows stay as they were. It may be unplayable at any moment. */
#ifndef PROSPECTOR_STORE_MAP_DOCUMENT_H
#define PROSPECTOR_STORE_MAP_DOCUMENT_H

#include "games/stages.h"

typedef struct {
    uint8_t column, row;
    char other; /* the cell's symbol on the far side of the change */
    bool begins_stroke;
} Dab;

typedef struct {
    const Game *game;
    const EditorInfo *editor_info;
    char cells[TEXT_MAP_ROWS][TEXT_MAP_COLUMNS];
    Text above, below; /* the file's other lines */
    Dab *dabs;
    size_t dab_count, dabs_done;
} Worksheet;

/* An empty file gives a blank drawing. The sheet must be freed even on failure. */
bool worksheet_read(Worksheet *sheet, const Game *game, const char *name, const Text *file,
                    Problem *problem);
void worksheet_write(const Worksheet *sheet, Text *out);
void worksheet_write_rows(const Worksheet *sheet, Text *out);
void worksheet_free(Worksheet *sheet);

/* These say whether anything changed. The wall takes no paint. */
bool worksheet_paint(Worksheet *sheet, const Brush *brush, int column, int row);
bool worksheet_undo(Worksheet *sheet);
bool worksheet_redo(Worksheet *sheet);

/* False if it cannot be played. Then *row is the one at fault, from 0, or -1. */
bool worksheet_settings(const Worksheet *sheet, Settings *settings, int *row, Problem *problem);

#endif
