/* A map that is being edited, with every change kept for undo. It may be unplayable at any moment.
 * The lines of its file that are not rows keep their bytes and their places. */
#ifndef PROSPECTOR_STORE_MAP_DOCUMENT_H
#define PROSPECTOR_STORE_MAP_DOCUMENT_H

#include "games/editor_info.h"
#include "replay/meta.h"

typedef struct {
    uint8_t column, row;
    char other;         /* The symbol that undoing or redoing the change puts in the cell. */
    bool begins_stroke; /* One stroke of a brush is undone as a whole. */
} CellChange;

typedef struct {
    const Game *game;
    const EditorInfo *editor_info;
    char cells[TEXT_MAP_ROWS][TEXT_MAP_COLUMNS];

    Text source; /* The bytes of the file, as it was last read or written. */
    char source_cells[TEXT_MAP_ROWS][TEXT_MAP_COLUMNS];
    Text settings_text;     /* The source in UTF-8, with a blank line in place of each row. */
    MetaStage source_stage; /* What the source's `meta` lines say. */
    uint64_t row_lines[TEXT_MAP_ROWS]; /* The line of the source that has each row, or 0. */
    uint64_t new_rows_after; /* Rows that the source lacks go after this line; 0 is the top. */

    CellChange *changes;
    size_t change_count, changes_done;
} MapDocument;

/* An empty file gives a blank map. The document must be freed even on failure. */
bool map_document_read(MapDocument *document, const Game *game, const char *name, const Text *file,
                       Problem *problem);
/* Takes a newer version of the file as the source, and keeps the cells painted since the last one.
 * If it cannot be read, or has changed one of those cells in another way, nothing changes. */
bool map_document_merge(MapDocument *document, const char *name, const Text *file,
                        Problem *problem);
/* Says whether any cell differs from the source. */
bool map_document_is_changed(const MapDocument *document);
/* Writes the source with its rows brought up to date. */
void map_document_write(const MapDocument *document, Text *out);
void map_document_write_rows(const MapDocument *document, Text *out);
void map_document_free(MapDocument *document);

/* These return whether anything changed. The wall cannot be painted. */
bool map_document_paint(MapDocument *document, const Brush *brush, int column, int row);
/* Makes the last stroke a part of the one before, so that the two are undone together. */
void map_document_join_strokes(MapDocument *document);
bool map_document_undo(MapDocument *document);
bool map_document_redo(MapDocument *document);

/* Whether the map lacks every symbol of which its game needs one. */
bool map_document_is_empty(const MapDocument *document);
/* Returns false if the map cannot be played. *row is then the row at fault, from 0, or -1. The
 * settings are filled either way. */
bool map_document_settings(const MapDocument *document, Settings *settings, int *row,
                           Problem *problem);

#endif
