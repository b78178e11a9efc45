/* A drawing that is being edited, with every change kept for undo. The lines of its file that are
 * not rows stay as they were. It may be unplayable at any moment. */
#ifndef PROSPECTOR_STORE_MAP_DOCUMENT_H
#define PROSPECTOR_STORE_MAP_DOCUMENT_H

#include "games/stages.h"

typedef struct {
    uint8_t column, row;
    char other; /* the cell's symbol on the far side of the change */
    bool begins_stroke;
} CellChange;

typedef struct {
    const Game *game;
    const EditorInfo *editor_info;
    char cells[TEXT_MAP_ROWS][TEXT_MAP_COLUMNS];
    Text above, below; /* the file's other lines */
    CellChange *changes;
    size_t change_count, changes_done;
} MapDocument;

/* An empty file gives a blank drawing. The sheet must be freed even on failure. */
bool map_document_read(MapDocument *document, const Game *game, const char *name, const Text *file,
                       Problem *problem);
void map_document_write(const MapDocument *document, Text *out);
void map_document_write_rows(const MapDocument *document, Text *out);
void map_document_free(MapDocument *document);

/* These say whether anything changed. The wall takes no paint. */
bool map_document_paint(MapDocument *document, const Brush *brush, int column, int row);
bool map_document_undo(MapDocument *document);
bool map_document_redo(MapDocument *document);

/* False if it cannot be played. Then *row is the one at fault, from 0, or -1. */
bool map_document_settings(const MapDocument *document, Settings *settings, int *row,
                           Problem *problem);

#endif
