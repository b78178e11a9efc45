/* The file of a map that is being edited. Another program may change it at any time, and saving
 * loses neither those changes nor the editor's. */
#ifndef PROSPECTOR_STORE_MAP_FILE_H
#define PROSPECTOR_STORE_MAP_FILE_H

#include "store/files.h"
#include "store/map_document.h"

enum { MAP_FILE_SIZE_LIMIT = 256 * 1024 };

typedef struct {
    const char *path;
    MapDocument document;
    Path copy_path; /* Where the map was put when it could not be merged, or empty. */
    Text copy;      /* What was written there. */
} MapFile;

typedef enum {
    MAP_SAVED,
    MAP_MERGED, /* It is saved, and the document has taken in changes that were made elsewhere. */
    MAP_NOT_SAVED
} MapSaveResult;

/* A missing file gives a blank map. The path must outlast the MapFile, which must be closed even if
 * this fails. */
bool map_file_open(MapFile *file, const Game *game, const char *path, Problem *problem);
/* Takes in changes that were made elsewhere, and writes the file if cells have been painted. If the
 * two cannot be merged, the file is left alone, the map is written to PATH.unsaved-N, and the
 * problem says so. */
MapSaveResult map_file_save(MapFile *file, Problem *problem);
void map_file_close(MapFile *file);

#endif
